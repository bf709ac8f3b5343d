export type DocumentFile = {
  bytes: Uint8Array;
  mimeType: string;
  filename: string;
  charset?: string;
};

export type DocumentText = { text: string; warnings: string[] };

export type DocumentContent =
  | { kind: "text"; text: string; warnings: string[] }
  | { kind: "image"; mimeType: string }
  | { kind: "unreadable"; reason: string };

export type TextFormat = "pdf" | "office" | "html" | "calendar" | "mail" | "plain";

/** What the worker is asked to read. */
export type Job = { format: TextFormat; bytes: Uint8Array; charset: string | undefined };

/** The one kind of error whose message is ours, and so may be shown. */
export class UnreadableError extends Error {}

export function unreadable(reason: string): DocumentContent {
  return { kind: "unreadable", reason };
}
