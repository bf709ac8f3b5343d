import { createHash } from "node:crypto";
import { constants } from "node:fs";
import { lstat, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, Failure, invalidInput, orFailure } from "../base/failure.ts";
import type { OutgoingFile } from "../mail/compose/outgoing-file.ts";
import { numberOf } from "./file-name.ts";
import { isSecret } from "./files-dir.ts";

/** A file to attach: by its name in `--files-dir`, or with its bytes given. */
export interface FileRequest {
  filename: string;
  sha256?: string;
  bytes?: Uint8Array;
  mimeType?: string;
}

export const MAX_ATTACHED_BYTES = 25 * 2 ** 20;

export function checkAttachedSize(bytes: number): void {
  if (bytes <= MAX_ATTACHED_BYTES) return;
  throw invalidInput("The attachments pass Gmail's limit of 25 MB together. Share a link instead.");
}

/** Reads each file once, so the bytes that were checked are the bytes that are attached. */
export async function loadAttachments(
  requests: FileRequest[],
  filesDir: string | undefined,
  argument = "attachments",
): Promise<OutgoingFile[]> {
  const files: OutgoingFile[] = [];
  let total = 0;
  for (const [index, { filename, sha256, ...given }] of requests.entries()) {
    const place = `${argument}[${index}]`;
    const bytes = given.bytes ?? (await findInFolder(filesDir, { filename, sha256 }, place, total));
    total += bytes.length;
    checkAttachedSize(total);
    if (sha256 && sha256.toLowerCase() !== sha256Of(bytes)) {
      throw invalidInput(
        `${place} does not match its sha256. Check that it is the right file, or save it with save_attachments first.`,
      );
    }
    const { default: mime } = await import("mime");
    const mimeType = given.mimeType ?? mime.getType(filename) ?? "application/octet-stream";
    files.push({ filename, mimeType, bytes });
  }
  return files;
}

export function sha256Of(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** A file that was saved under a number, since another had its name, is known by its hash. */
async function findInFolder(
  folder: string | undefined,
  { filename, sha256 }: FileRequest,
  place: string,
  bytesSoFar: number,
): Promise<Buffer> {
  const isWanted = (found: Buffer | Failure): boolean =>
    !(found instanceof Failure) && sha256Of(found) === sha256?.toLowerCase();
  const named = await orFailure(readFromFolder(folder, filename, place, bytesSoFar));
  if (folder && sha256 && !isWanted(named)) {
    const names = await readdir(folder).catch((): string[] => []);
    const numbered = names.filter((name) => numberOf(name, filename) > 0);
    for (const name of numbered.sort((a, b) => numberOf(b, filename) - numberOf(a, filename))) {
      const found = await orFailure(readFromFolder(folder, name, place, bytesSoFar));
      if (!(found instanceof Failure) && isWanted(found)) return found;
    }
  }
  if (named instanceof Failure) throw named;
  return named;
}

async function readFromFolder(
  folder: string | undefined,
  filename: string,
  place: string,
  bytesSoFar: number,
): Promise<Buffer> {
  if (!folder) throw invalidInput(`${place} needs content: this server has no --files-dir.`);
  const notRegular = invalidInput(`${place} must be a regular file in --files-dir, not a link.`);
  try {
    const path = join(folder, filename);
    if (!(await lstat(path)).isFile()) throw notRegular;
    // The flags hold even if a link or a pipe has taken the file's place since that look.
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const stats = await file.stat();
      if (!stats.isFile() || stats.nlink > 1) throw notRegular;
      checkAttachedSize(bytesSoFar + stats.size);
      const bytes = await file.readFile();
      if (!isSecret(bytes)) return bytes;
      throw new Failure("policy_refused", `${place} is a credential or a journal, and stays here.`);
    } finally {
      await file.close();
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw invalidInput(
      `${place} cannot be read from --files-dir (${errorCode(error)}). Check the name. gmail-write's save_attachments or the person can put the file there.`,
    );
  }
}
