import type { EarlierText } from "../folding/earlier-text.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Message } from "../model.ts";
import type { Detail } from "./message-view.ts";
import type { Reading } from "./reading-options.ts";

/** Each reply repeats the history, so the latest few messages hold all of it. */
const MAX_COMPARED_MESSAGES = 10;

/** Folds only text that `earlier` holds, and adds this message's text to it. */
export async function detailInThread(
  message: Message,
  reading: Reading,
  earlier: EarlierText,
): Promise<Detail> {
  if (reading.depth !== "body") return reading.depth;
  const body = await message.readBody(reading);
  if (reading.includeQuoted) return body;
  const { foldInThread } = await import("../folding/fold.ts");
  const text = foldInThread(body, message.subject, earlier);
  earlier.add(body.text);
  return { ...body, text };
}

/** Fetches the message's thread only if its quotes cannot be told from its own words without. */
export async function detailAlone(
  message: Message,
  reading: Reading,
  mailbox: Pick<Mailbox, "getThread">,
): Promise<Detail> {
  if (reading.depth !== "body") return reading.depth;
  const body = await message.readBody(reading);
  if (reading.includeQuoted) return body;
  const { foldAlone } = await import("../folding/fold.ts");
  const text = await foldAlone(body, message.subject, () => textBefore(message, reading, mailbox));
  return { ...body, text };
}

async function textBefore(
  message: Message,
  reading: Reading,
  mailbox: Pick<Mailbox, "getThread">,
): Promise<EarlierText | undefined> {
  // Gmail gives a thread the id of its first message.
  if (message.id === message.threadId) return undefined;
  const { messages } = await mailbox.getThread(message.threadId, true);
  // A draft is not listed, and comes after them all.
  const position = messages.findIndex(({ id }) => id === message.id);
  const before = position < 0 ? messages : messages.slice(0, position);
  if (before.length === 0) return undefined;
  const { EarlierText } = await import("../folding/earlier-text.ts");
  const earlier = new EarlierText();
  for (const each of before.slice(-MAX_COMPARED_MESSAGES)) {
    earlier.add((await each.readBody(reading)).text);
  }
  return earlier;
}
