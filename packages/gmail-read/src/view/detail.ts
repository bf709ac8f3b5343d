import type { Call } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Content, Message } from "../model.ts";
import type { Keep } from "../paging/shelf.ts";
import type { Detail } from "./message-view.ts";
import type { Reading } from "./reading-options.ts";

/** What a call has for reading bodies. */
export interface Reader<Operations extends keyof Mailbox = never> {
  mailbox: Pick<Mailbox, "readBody" | Operations>;
  call: Call;
  reading: Reading;
  keep: Keep;
}

export function bodyOf(
  message: Message,
  { mailbox, call, reading, keep }: Reader,
): Promise<Content> {
  return keep(`body ${message.id}`, async () => {
    await call.yieldToOthers();
    return mailbox.readBody(message, reading);
  });
}

/** Fetches the message's thread only if the body seems to quote something. */
export async function detailAlone(
  message: Message,
  reader: Reader<"getQuotable">,
): Promise<Detail> {
  const { depth, includeQuoted } = reader.reading;
  if (depth !== "body") return depth;
  const body = await bodyOf(message, reader);
  // Gmail gives a thread the id of its first message.
  if (includeQuoted || message.id === message.threadId) return body;
  const { Folding, mayQuote } = await import("../folding/fold.ts");
  if (!mayQuote(message.subject, body.text)) return body;
  const messages = await reader.mailbox.getQuotable(message.threadId);
  // A draft is not listed, and comes after them all.
  const position = messages.findIndex(({ id }) => id === message.id);
  const before = position < 0 ? messages : messages.slice(0, position);
  const folding = new Folding(
    [...before, message],
    async (each) => (await bodyOf(each, reader)).text,
  );
  return { ...body, text: await folding.withoutQuotes(message) };
}
