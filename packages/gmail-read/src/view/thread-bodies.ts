import { Folding } from "../folding/fold.ts";
import { type Markup, markupOf, withoutKnownHistory } from "../folding/known-history.ts";
import { QUOTE_MARKER } from "../folding/render.ts";
import type { Content, Message } from "../model.ts";
import { bodyOf, type Reader } from "./detail.ts";

/**
 * Gives the body of any of a thread's messages, without what it repeats of earlier ones. Every reply
 * holds all those before it, so its older history is converted only if the rest leaves a doubt.
 */
export function foldedBodies(
  messages: Message[],
  reader: Reader,
): (message: Message) => Promise<Content> {
  const { mailbox, call, reading, keep } = reader;
  const whole = (message: Message): Promise<Content> => bodyOf(message, reader);
  const markups = new Map<Message, Markup | undefined>();
  const markup = (message?: Message): Markup | undefined => {
    if (message?.payload && !markups.has(message)) markups.set(message, markupOf(message.payload));
    return message && markups.get(message);
  };
  const recent = (message: Message): Promise<Content | undefined> =>
    keep(`recent ${message.id}`, async () => {
      const [own, earlier] = [message, messages[messages.indexOf(message) - 1]].map(markup);
      const payload = own && earlier && withoutKnownHistory(own, earlier);
      if (!payload) return undefined;
      await call.yieldToOthers();
      return mailbox.readBody(message, { fullLinks: reading.fullLinks, payload });
    });
  const quick = new Folding(
    messages,
    async (message) => ((await recent(message)) ?? (await whole(message))).text,
  );
  const thorough = new Folding(messages, async (message) => (await whole(message)).text);

  return async (message) => {
    const body = await recent(message);
    const text = body && (await quick.withoutRepeats(message));
    // What was left unread must fall inside the quote that is folded.
    if (body && text?.endsWith(QUOTE_MARKER)) return { ...body, text };
    return { ...(await whole(message)), text: await thorough.withoutRepeats(message) };
  };
}
