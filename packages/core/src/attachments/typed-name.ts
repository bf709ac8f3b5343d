import { safeFileName } from "./file-name.ts";

/** Documents and pictures. A program must never gain the extension that would let it run. */
const HARMLESS_TYPE =
  /^(application\/(pdf$|vnd\.openxmlformats)|image\/(?!svg)|message\/rfc822$|text\/(calendar|csv)$)/;

/** A received file's safe name. In a folder only its extension tells its type, so it may gain one. */
export async function typedFileName(file: { filename: string; mimeType: string }): Promise<string> {
  const name = safeFileName(file.filename);
  if (!HARMLESS_TYPE.test(file.mimeType)) return name;
  const { default: mime } = await import("mime");
  const extension = mime.getExtension(file.mimeType);
  return extension && !mime.getType(name) ? safeFileName(`${name}.${extension}`) : name;
}
