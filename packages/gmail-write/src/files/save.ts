import { sha256Of, typedFileName } from "@triptych-mcp/core/attachments";
import { type Call, Failure, orFailure } from "@triptych-mcp/core/base";
import { inChunks } from "@triptych-mcp/core/google/rest";
import type { Mailbox } from "../mailbox.ts";
import { type FileAddress, fileFinder } from "./received.ts";
import { removeUnfinished, saveInFolder } from "./save-dir.ts";

/** Each may be 25 MB, and is held in memory until it is saved. */
const FETCHED_AT_ONCE = 4;

/** A failure of any other kind would meet the next file too. */
const ABOUT_ONE_FILE = ["invalid_input", "not_found", "unsupported", "rejected"];

interface Wanted extends FileAddress {
  saveAs?: string;
}

interface Saving {
  files: { filename: string; sha256: string }[];
  failed: (FileAddress & { category: string; message: string })[];
}

export async function saveFiles(
  mailbox: Pick<Mailbox, "getMessageWithFiles">,
  wanted: Wanted[],
  folder: string,
  call: Call,
): Promise<Saving> {
  const find = fileFinder(mailbox.getMessageWithFiles);
  async function fetchFile(address: Wanted): Promise<{ name: string; bytes: Uint8Array }> {
    const file = await find(address);
    const name = address.saveAs?.trim() || (await typedFileName(file));
    return { name, bytes: await file.load(file.part) };
  }

  await removeUnfinished(folder);
  const saving: Saving = { files: [], failed: [] };
  const fail = ({ messageId, partId }: Wanted, { category, message }: Failure): void =>
    void saving.failed.push({ messageId, partId, category, message });
  let stop: Failure | undefined;
  for (const chunk of inChunks(wanted, FETCHED_AT_ONCE)) {
    const fetched = await Promise.all(
      chunk.map(async (each) => ({ each, file: stop ?? (await orFailure(fetchFile(each))) })),
    );
    for (const { each, file } of fetched) {
      if (file instanceof Failure) {
        if (!ABOUT_ONE_FILE.includes(file.category)) stop ??= file;
        fail(each, file);
        continue;
      }
      const filename = await orFailure(saveInFolder(folder, file.name, file.bytes));
      if (filename instanceof Failure) fail(each, filename);
      else saving.files.push({ filename, sha256: sha256Of(file.bytes) });
      call.usage.mayHaveChanged ||= saving.files.length > 0;
    }
    call.progress(saving.files.length + saving.failed.length, wanted.length);
  }
  if (stop && saving.files.length === 0) throw stop;
  return saving;
}
