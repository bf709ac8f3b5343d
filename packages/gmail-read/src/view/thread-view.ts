import { unlessEmpty } from "@triptych-mcp/core/base";
import { withoutReplyPrefixes } from "@triptych-mcp/core/mail/replies";
import { passagesOf } from "../find/argument.ts";
import { QUOTE_MARKER, REPEAT_MARKER } from "../folding/render.ts";
import type { Message } from "../model.ts";
import type { Pager } from "../paging/pager.ts";
import { bodyOf, type Reader } from "./detail.ts";
import { type Detail, subjectText, viewMessage } from "./message-view.ts";
import type { MessageView } from "./schemas.ts";

/** A thread's messages as a model sees them. A body is read only when its view is asked for. */
export interface ThreadView {
  subject?: string;
  /** Those that may be shown, oldest first. */
  messages: Message[];
  /** Undefined for a message with nothing to show. */
  viewOf(message: Message): Promise<MessageView | undefined>;
}

/** Marks of one message, which the labels of its thread would hide. */
const OWN_LABELS = new Set(["UNREAD", "SPAM", "TRASH"]);

/** What every message shares is said once. */
export async function viewThread(
  all: Message[],
  reader: Reader,
  pager: Pager,
): Promise<ThreadView> {
  const { depth, last, from } = reader.reading;
  const detailOf = await detailsInThread(all, reader);
  const subject = depth === "metadata" ? undefined : subjectText(all[0]?.subject, pager);
  const topic = withoutReplyPrefixes(subject ?? "");
  // Later pages end where the first would have, whatever has arrived since.
  const start = from?.oldestId ? all.findIndex(({ id }) => id === from.oldestId) : -(last ?? 0);
  return {
    subject,
    messages: from?.oldestId && start < 0 ? [] : all.slice(start),
    async viewOf(message) {
      const view = viewMessage(message, await detailOf(message), pager);
      const isOnTopic = withoutReplyPrefixes(view.subject ?? "") === topic;
      const subject = isOnTopic ? undefined : view.subject;
      return { ...view, subject, threadId: undefined, viewUrl: undefined };
    },
  };
}

async function detailsInThread(
  messages: Message[],
  reader: Reader,
): Promise<(message: Message) => Promise<Detail>> {
  const { depth, includeQuoted } = reader.reading;
  if (depth !== "body") return async () => depth;
  if (includeQuoted) return (message) => bodyOf(message, reader);
  const { foldedBodies } = await import("./thread-bodies.ts");
  return foldedBodies(messages, reader);
}

/** Only the passages that hold the words of `find`, each with who said it and when. */
export function onlyPassages(thread: ThreadView, find: string): ThreadView {
  return {
    ...thread,
    async viewOf(message) {
      const view = await thread.viewOf(message);
      if (!view?.plaintextBody) return undefined;
      const { id, sender, senderName, date, warnings, note } = view;
      const text = view.plaintextBody.replaceAll(QUOTE_MARKER, "").replaceAll(REPEAT_MARKER, "");
      const plaintextBody = await passagesOf(text, find);
      return plaintextBody
        ? { id, sender, senderName, date, plaintextBody, warnings, note }
        : undefined;
    },
  };
}

function peopleOf({ sender, to, cc, bcc }: Message): string {
  const addresses = [sender ?? [], to, cc, bcc].flat().map(({ address }) => address.toLowerCase());
  return [...new Set(addresses)].sort().join();
}

/** For many threads at once: a name is said once, and recipients only when the people change. */
export function inBrief(thread: ThreadView): ThreadView {
  return {
    ...thread,
    async viewOf(message) {
      const view = await thread.viewOf(message);
      if (!view) return undefined;
      const before = thread.messages.slice(0, thread.messages.indexOf(message));
      const previous = before.at(-1);
      const sameSender = before.findLast(
        ({ sender }) => sender?.address === message.sender?.address,
      );
      const hasSamePeople = previous && peopleOf(previous) === peopleOf(message);
      const body = view.plaintextBody;
      return {
        ...view,
        ...(sameSender?.sender?.name === message.sender?.name && { senderName: undefined }),
        ...(hasSamePeople && {
          toRecipients: undefined,
          ccRecipients: undefined,
          bccRecipients: undefined,
        }),
        labels: unlessEmpty(message.labels.filter((label) => OWN_LABELS.has(label))),
        // Nearly every reply ends in its history, and the tool's description says that it is gone.
        plaintextBody: body?.endsWith(`\n${QUOTE_MARKER}`)
          ? body.slice(0, -QUOTE_MARKER.length).trimEnd()
          : body,
      };
    },
  };
}
