import { type FileRequest, loadAttachments, sha256Of } from "@triptych-mcp/core/attachments";
import type { Email, Summary } from "../email.ts";

/** A message that is waiting to go. Its files stay on disk until they are needed. */
export class PendingEmail {
  readonly fields: Omit<Email, "attachments">;
  readonly hasFiles: boolean;
  readonly #filesDir: string | undefined;
  #files: FileRequest[];

  constructor(
    fields: Omit<Email, "attachments">,
    files: FileRequest[],
    filesDir: string | undefined,
  ) {
    this.fields = fields;
    this.hasFiles = files.length > 0;
    this.#files = files;
    this.#filesDir = filesDir;
  }

  /** The first reading fixes each file's hash, so that what was approved is what leaves. */
  async load(): Promise<[Email, Summary]> {
    const attachments = await loadAttachments(this.#files, this.#filesDir);
    const files = attachments.map(({ filename, bytes }) => ({
      filename,
      size: bytes.length,
      sha256: sha256Of(bytes),
    }));
    this.#files = files;
    return [
      { ...this.fields, attachments },
      { ...this.fields, attachments: files },
    ];
  }
}
