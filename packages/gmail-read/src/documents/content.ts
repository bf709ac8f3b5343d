/** Counted from 1, and both ends are included. */
export type PageRange = { first: number; last: number };

export type ReadOptions = {
  charset?: string | undefined;
  pages?: PageRange | undefined;
  /** Keeps, and marks, what the file's author hid through the format's own means. */
  includeHidden?: boolean | undefined;
};

export type DocumentFile = { bytes: Uint8Array; mimeType: string; filename: string };

export type Image = { bytes: Uint8Array; mimeType: string };

/** What a reader gives. The text may be empty when there are images. */
export type DocumentText = { text: string; warnings: string[]; images?: Image[] };

export type DocumentContent =
  ({ kind: "text" } & DocumentText) | { kind: "unreadable"; reason: string };

export type Format = "pdf" | "image" | "office" | "html" | "calendar" | "mail" | "plain";

/** What the worker is asked to read. */
export type Job = DocumentFile & ReadOptions;

/** The one kind of error whose message is ours, and so may be shown. */
export class UnreadableError extends Error {}

export function unreadable(reason: string): DocumentContent {
  return { kind: "unreadable", reason };
}
