import type { DocumentContent, DocumentFile } from "./content.ts";
import { identify } from "./identify.ts";
import { WorkerQueue } from "./worker-queue.ts";

export type { DocumentContent } from "./content.ts";

// The build emits worker.ts under this name, beside every other chunk.
const queue = new WorkerQueue(new URL("./document-worker.js", import.meta.url));

/** Gives a file's text, or says that it is an image, or why it is neither. Rejects only on abort. */
export async function readDocument(
  file: DocumentFile,
  signal: AbortSignal,
): Promise<DocumentContent> {
  signal.throwIfAborted();
  const format = identify(file);
  if (typeof format !== "string") return format;
  return queue.read({ format, bytes: file.bytes, charset: file.charset }, signal);
}
