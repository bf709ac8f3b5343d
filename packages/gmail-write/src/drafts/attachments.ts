import {
  checkAttachedSize,
  type FileRequest,
  loadAttachments,
} from "@triptych-mcp/core/attachments";
import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { type Attachment, type LoadPart, onOneLine, typeParameter } from "@triptych-mcp/core/mail";
import type { OutgoingFile } from "@triptych-mcp/core/mail/compose";
import { type FileAddress, fileFinder } from "../files/received.ts";
import type { Mailbox } from "../mailbox.ts";
import { type DraftInput, isMediaType } from "./schemas.ts";

const MAX_INLINE_BYTES = 5 * 2 ** 20;

type GivenFile = NonNullable<DraftInput["attachments"]>[number];

/** The files that a caller named: inline, in `--files-dir`, or in the mailbox. */
export async function givenFiles(
  { getMessageWithFiles }: Partial<Pick<Mailbox, "getMessageWithFiles">>,
  given: GivenFile[] = [],
  filesDir?: string,
): Promise<OutgoingFile[]> {
  const sources = given.map((file, index) => sourceOf(file, `attachments[${index}]`));
  if (
    totalBytes(sources.flatMap((each) => ("bytes" in each && each.bytes) || [])) > MAX_INLINE_BYTES
  ) {
    throw invalidInput(
      "Inline attachments hold 5 MB together. Larger files go through --files-dir.",
    );
  }

  const find = getMessageWithFiles && fileFinder(getMessageWithFiles);
  const requests: (FileRequest & Partial<OutgoingFile>)[] = [];
  let fetched = 0;
  for (const [index, source] of sources.entries()) {
    if (!("messageId" in source)) {
      requests.push(source);
      continue;
    }
    if (!find) throw new Failure("unsupported", "Received files cannot be attached here.");
    const stored = await find(source);
    checkAttachedSize(fetched + stored.size);
    const file = await fetchFile(stored, stored.load);
    fetched += file.bytes.length;
    const { filename = file.filename, mimeType = file.mimeType, sha256 } = given[index] ?? {};
    requests.push({ ...file, filename, mimeType, sha256 });
  }
  const files = await loadAttachments(requests, filesDir);
  return files.map((file, index) => {
    const { charset, method } = requests[index] ?? {};
    return { ...file, charset, method };
  });
}

/** Fetches a message's files to attach them again, followed by those being `added`. */
export async function carryFiles(
  load: LoadPart,
  files: Attachment[],
  added: OutgoingFile[],
): Promise<OutgoingFile[]> {
  const addedBytes = totalBytes(added.map(({ bytes }) => bytes));
  checkAttachedSize(files.reduce((sum, { size }) => sum + size, addedBytes));
  return [...(await Promise.all(files.map((file) => fetchFile(file, load)))), ...added];
}

async function fetchFile(
  { part, filename, mimeType, contentId = "" }: Attachment,
  load: LoadPart,
): Promise<OutgoingFile> {
  return {
    filename: onOneLine(filename).slice(0, 255).toWellFormed() || "attachment",
    mimeType: isMediaType(mimeType) ? mimeType : "application/octet-stream",
    charset: typeParameter(part, "charset"),
    method: typeParameter(part, "method"),
    contentId: /^[!-;=?-~]{1,900}$/.test(contentId) ? contentId : undefined,
    bytes: await load(part),
  };
}

function sourceOf(given: GivenFile, place: string): FileRequest | FileAddress {
  const { messageId, partId, content, filename, ...about } = given;
  if (messageId && partId && content === undefined) return { messageId, partId };
  if (messageId || partId || !filename) {
    throw invalidInput(
      `${place} needs either filename, with or without content, or both messageId and partId.`,
    );
  }
  if (content === undefined) return { ...about, filename };
  const bytes = Buffer.from(content, "base64");
  // Node decodes anything, skipping what it does not know, so the round trip is the check.
  const normalised = content.replace(/[\s=]/g, "").replaceAll("+", "-").replaceAll("/", "_");
  if (bytes.toString("base64url") === normalised) return { ...about, filename, bytes };
  throw invalidInput(`${place}.content must be the file's bytes in base64.`);
}

function totalBytes(files: Uint8Array[]): number {
  return files.reduce((sum, { length }) => sum + length, 0);
}
