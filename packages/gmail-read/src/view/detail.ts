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

function bodyOf(message: Message, { mailbox, call, reading, keep }: Reader): Promise<Content> {
  return keep(`body ${message.id}`, async () => {
    await call.yieldToOthers();
    return mailbox.readBody(message, reading);
  });
}

/** Gives the detail of any of a thread's messages, without what it repeats of earlier ones. */
export async function detailsInThread(
  messages: Message[],
  reader: Reader,
): Promise<(message: Message) => Promise<Detail>> {
  const { depth, includeQuoted } = reader.reading;
  if (depth !== "body") return async () => depth;
  if (includeQuoted) return (message) => bodyOf(message, reader);
  const { Folder } = await import("../folding/fold.ts");
  const folder = new Folder(messages, async (message) => (await bodyOf(message, reader)).text);
  return async (message) => ({
    ...(await bodyOf(message, reader)),
    text: await folder.withoutRepeats(message),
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
  const { Folder, mayQuote } = await import("../folding/fold.ts");
  if (!mayQuote(message.subject, body.text)) return body;
  const messages = await reader.mailbox.getQuotable(message.threadId);
  // A draft is not listed, and comes after them all.
  const position = messages.findIndex(({ id }) => id === message.id);
  const before = position < 0 ? messages : messages.slice(0, position);
  const folder = new Folder(
    [...before, message],
    async (each) => (await bodyOf(each, reader)).text,
  );
  return { ...body, text: await folder.withoutQuotes(message) };
}
