import type { Body } from "@triptych-mcp/core/mail/body";
import type { Mailbox, Message } from "../mailbox.ts";
import type { Detail } from "./message-view.ts";
import type { Reading } from "./reading-options.ts";

/** Reads each body at most once. */
function bodyReader(reading: Reading): (message: Message) => Promise<Body> {
  const bodies = new Map<string, Body>();
  return async (message) => {
    const body = bodies.get(message.id) ?? (await message.readBody(reading));
    bodies.set(message.id, body);
    return body;
  };
}

/** Gives the detail of any of a thread's messages, without what it repeats of earlier ones. */
export async function detailsInThread(
  messages: Message[],
  reading: Reading,
): Promise<(message: Message) => Promise<Detail>> {
  const { depth } = reading;
  if (depth !== "body") return async () => depth;
  const readBody = bodyReader(reading);
  if (reading.includeQuoted) return readBody;
  const { Folder } = await import("../folding/fold.ts");
  const folder = new Folder(messages, async (message) => (await readBody(message)).text);
  return async (message) => ({
    ...(await readBody(message)),
    text: await folder.withoutRepeats(message),
  });
}

/** Fetches the message's thread only if the body seems to quote something. */
export async function detailAlone(
  message: Message,
  reading: Reading,
  mailbox: Mailbox,
): Promise<Detail> {
  if (reading.depth !== "body") return reading.depth;
  const readBody = bodyReader(reading);
  const body = await readBody(message);
  // Gmail gives a thread the id of its first message.
  if (reading.includeQuoted || message.id === message.threadId) return body;
  const { Folder, mayQuote } = await import("../folding/fold.ts");
  if (!mayQuote(message.subject, body.text)) return body;
  const { messages } = await mailbox.getThread(message.threadId, true);
  // A draft is not listed, and comes after them all.
  const position = messages.findIndex(({ id }) => id === message.id);
  const before = position < 0 ? messages : messages.slice(0, position);
  const folder = new Folder([...before, message], async (each) => (await readBody(each)).text);
  return { ...body, text: await folder.withoutQuotes(message) };
}
