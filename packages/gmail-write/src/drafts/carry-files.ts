import { checkAttachedSize } from "@triptych-mcp/core/attachments";
import { type Attachment, type LoadPart, onOneLine, typeParameter } from "@triptych-mcp/core/mail";
import type { OutgoingFile } from "@triptych-mcp/core/mail/compose";
import { isMediaType } from "./schemas.ts";

/** Fetches a message's files to attach them again, followed by those being `added`. */
export async function carryFiles(
  load: LoadPart,
  files: Attachment[],
  added: OutgoingFile[],
): Promise<OutgoingFile[]> {
  const sizes = [...files.map(({ size }) => size), ...added.map(({ bytes }) => bytes.length)];
  checkAttachedSize(sizes.reduce((sum, size) => sum + size, 0));
  const carried = files.map(async ({ part, filename, mimeType, contentId = "" }) => ({
    filename: onOneLine(filename).slice(0, 255).toWellFormed() || "attachment",
    mimeType: isMediaType(mimeType) ? mimeType : "application/octet-stream",
    charset: typeParameter(part, "charset"),
    method: typeParameter(part, "method"),
    contentId: /^[!-;=?-~]{1,900}$/.test(contentId) ? contentId : undefined,
    bytes: await load(part),
  }));
  return [...(await Promise.all(carried)), ...added];
}
