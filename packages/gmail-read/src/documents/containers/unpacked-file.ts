import type { InnerFile } from "../content.ts";

/** A file whose container gives it a name and no type. */
export function unpackedFile(filename: string, bytes: Uint8Array): InnerFile {
  return { filename, mimeType: "", size: bytes.length, load: () => bytes };
}
