import { invalidInput } from "@triptych-mcp/core/base";
import { isKnownCharset } from "@triptych-mcp/core/mail";
import type { DocumentContent, Job } from "./content.ts";
import { WorkerQueue } from "./worker-queue.ts";

// The build emits worker.ts under this name, beside every other chunk.
const queue = new WorkerQueue(new URL("./document-worker.js", import.meta.url));

/** Gives a file's text and images, or why it has none. Rejects only on abort. */
export function readDocument(job: Job, signal: AbortSignal): Promise<DocumentContent> {
  return queue.read(job, signal);
}

export function checkCharset(charset: string | undefined): void {
  if (charset === undefined || isKnownCharset(charset)) return;
  throw invalidInput('charset must name an encoding, such as "shift_jis" or "windows-1251".');
}
