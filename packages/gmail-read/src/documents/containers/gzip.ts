import { gunzipSync } from "node:zlib";
import { type DocumentText, type Job, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { unpackedFile } from "./unpacked-file.ts";

export function readGzip(bytes: Uint8Array, { filename }: Job): DocumentText {
  try {
    const content = gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes });
    return {
      text: "",
      warnings: [],
      files: [unpackedFile(filename.replace(/\.gz$/i, ""), content)],
    };
  } catch (error) {
    throw error instanceof RangeError ? new UnreadableError(REASONS.fileTooLarge) : error;
  }
}
