/** Counted from 1, and both ends are included. */
export type PageRange = { first: number; last: number };

export type ReadOptions = {
  /** The caller's word, which overrules the sender's. */
  charset?: string | undefined;
  pages?: PageRange | undefined;
  /** Keeps, and marks, what the file's author hid through the format's own means. */
  includeHidden?: boolean | undefined;
  /** How long the call can wait. A PDF gives the pages that it has read by then. */
  seconds?: number | undefined;
  /** Where an earlier read of a PDF ended. This one ends there too, whatever the clock says. */
  lastPage?: number | undefined;
};

type FileLabels = {
  filename: string;
  mimeType: string;
  declaredCharset?: string | undefined;
};

export type DocumentFile = FileLabels & { bytes: Uint8Array };

export type FileSummary = { filename: string; mimeType: string; size: number };

/** A file in a zip, a mail or the like. It stays packed until it is asked for. */
export type InnerFile = FileLabels & { size: number; load(): Promise<Uint8Array> | Uint8Array };

export type Image = { bytes: Uint8Array; mimeType: string };

/** What a reader gives. The text may be empty when there are images or files. */
export type DocumentText = {
  text: string;
  warnings: string[];
  images?: Image[];
  files?: InnerFile[];
  /** The last page or slide that was read, in a format that has them. */
  lastPage?: number;
};

/** Reads a file that is a piece of another's text. */
export type ReadEmbedded = (file: DocumentFile) => Promise<DocumentText>;

/** What the worker is asked to read. `path` leads to a file inside, by places counted from 1. */
export type Job = DocumentFile & ReadOptions & { path?: number[] };

/** What the worker answers. `inner` is the file that the job's path led to. */
export type DocumentContent = { inner?: FileSummary } & (
  | ({ kind: "text"; files?: FileSummary[] } & Omit<DocumentText, "files">)
  | { kind: "unreadable"; reason: string }
  | { kind: "absent" }
);

/** The one kind of error whose message is ours, and so may be shown. */
export class UnreadableError extends Error {}

export function unreadable(reason: string): DocumentContent {
  return { kind: "unreadable", reason };
}
