import { Failure } from "@triptych-mcp/core/base";
import type { MessageView } from "../view/schemas.ts";
import { fitItems, fitText, jsonSize } from "./fit.ts";

const LISTS = ["toRecipients", "ccRecipients", "bccRecipients", "attachments"] as const;

/** How much of a message has been shown: characters of its body, and entries of its lists. */
export interface Progress {
  characters: number;
  entries: number;
  /** Of the whole body. Folding gives another if an earlier message is deleted meanwhile. */
  length?: number;
}

export const FROM_THE_START: Progress = { characters: 0, entries: 0 };

export function changedMeanwhile(): Failure {
  return new Failure("conflict", "The conversation has changed. Read it again without pageToken.");
}

/**
 * As much of a message as fits, from a position on. The lists are paged as well as the body,
 * since a message can have hundreds of recipients or attachments.
 */
export function sliceMessage(
  message: MessageView,
  { characters, entries, length }: Progress,
  room: number,
): { slice: MessageView; rest?: Progress } {
  const whole = message.plaintextBody ?? "";
  if (length !== undefined && length !== whole.length) throw changedMeanwhile();
  const body = whole.slice(characters);
  const isWhole =
    characters === 0 && entries === 0 && body.length < room && jsonSize(message) <= room;
  if (isWhole) return { slice: message };

  const head = {
    ...message,
    plaintextBody: "",
    toRecipients: [],
    ccRecipients: [],
    bccRecipients: [],
    attachments: [],
  };
  const free = room - jsonSize(head);
  const waiting = LISTS.flatMap((list): unknown[] => message[list] ?? []).slice(entries);
  const listRoom = body ? free / 2 : free;
  const taken = waiting.slice(0, Math.max(body ? 0 : 1, fitItems(waiting, listRoom).length));
  const text = fitText(body, Math.max(free - jsonSize(taken), 100));

  let position = 0;
  const within = <T>(list: T[] = []): T[] | undefined => {
    const kept = list.slice(
      Math.max(0, entries - position),
      Math.max(0, entries + taken.length - position),
    );
    position += list.length;
    return kept.length > 0 ? kept : undefined;
  };
  const slice = {
    ...message,
    toRecipients: within(message.toRecipients),
    ccRecipients: within(message.ccRecipients),
    bccRecipients: within(message.bccRecipients),
    attachments: within(message.attachments),
    plaintextBody: text || undefined,
  };
  const isLast = text.length === body.length && taken.length === waiting.length;
  return {
    slice,
    rest: isLast
      ? undefined
      : {
          characters: characters + text.length,
          entries: entries + taken.length,
          length: whole.length,
        },
  };
}
