import { Failure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { FROM_THE_START, type Progress } from "../paging/message.ts";
import { Offset, tokenKind } from "../paging/token.ts";
import type { READING_INPUT } from "./schemas.ts";

export type ReadingInput = v.InferOutput<v.ObjectSchema<typeof READING_INPUT, undefined>>;

/** `format` is Gmail's REST word, in which "minimal" is less than "metadata". */
const FORMAT_MEANS = { minimal: "METADATA_ONLY", metadata: "MINIMAL", full: "PLAIN_TEXT" } as const;
const DEPTHS = {
  METADATA_ONLY: "metadata",
  MINIMAL: "snippet",
  PLAIN_TEXT: "body",
  FULL_CONTENT: "body",
} as const;

/** Where a page token resumes: in which message, and how far in. */
export interface Bookmark {
  messageId: string;
  progress: Progress;
  /** The oldest of the `last` messages. */
  oldestId?: string;
}

export interface Reading {
  depth: "metadata" | "snippet" | "body";
  includeQuoted: boolean;
  fullLinks: boolean;
  /** Only so many of a thread's newest messages. */
  last?: number;
  /** Of several threads, the index of the one that a page token resumes in. */
  thread?: number;
  from?: Bookmark;
}

const ReadingToken = tokenKind({
  depth: v.picklist(Object.values(DEPTHS)),
  includeQuoted: v.boolean(),
  fullLinks: v.boolean(),
  messageId: v.optional(v.string()),
  characters: v.optional(Offset, 0),
  entries: v.optional(Offset, 0),
  length: v.optional(Offset),
  last: v.optional(v.number()),
  oldestId: v.optional(v.string()),
  thread: v.optional(Offset),
});

/** A token carries the options it was made under, since its offsets mean nothing under others. */
export function readingOf(scope: unknown, input: ReadingInput & { last?: number }): Reading {
  if (input.pageToken) {
    const { messageId, oldestId, characters, entries, length, ...options } = ReadingToken.read(
      scope,
      input.pageToken,
    );
    const progress = { characters, entries, length };
    return { ...options, from: messageId ? { messageId, progress, oldestId } : undefined };
  }
  // A client that must fill both arguments leaves one at its default.
  const { messageFormat = "PLAIN_TEXT" } = input;
  const format =
    messageFormat === "PLAIN_TEXT" ? FORMAT_MEANS[input.format ?? "full"] : messageFormat;
  if (format === "RAW") throw new Failure("unsupported", "RAW is not offered. Use PLAIN_TEXT.");
  // Raw HTML would bring back the hidden text, so "full" means that nothing visible is shortened.
  const { includeQuoted = format === "FULL_CONTENT", fullLinks = format === "FULL_CONTENT" } =
    input;
  return { depth: DEPTHS[format], includeQuoted, fullLinks, last: input.last };
}

export function resumeToken(scope: unknown, reading: Reading, next?: Bookmark): string {
  return ReadingToken.write(scope, {
    ...reading,
    ...(next?.progress ?? FROM_THE_START),
    messageId: next?.messageId,
    oldestId: reading.last ? next?.oldestId : undefined,
  });
}

/** Names a result, so that one read under other options does not pass for it. */
export function resultKey(
  scope: unknown,
  { depth, includeQuoted, fullLinks, last }: Reading,
): unknown {
  return [scope, depth, includeQuoted, fullLinks, last];
}
