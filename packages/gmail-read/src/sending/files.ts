import {
  checkAttachedSize,
  loadAttachments,
  MAX_ATTACHMENTS,
  numberedName,
  safeFileName,
  sha256Of,
  typedFileName,
} from "@triptych-mcp/core/attachments";
import { Failure, unlessEmpty } from "@triptych-mcp/core/base";
import type { Source } from "../model.ts";
import type { PreparedSend } from "./schemas.ts";

type Files = Pick<PreparedSend, "save"> & Pick<PreparedSend["arguments"], "attachments">;

/**
 * A message's files as the writer is to save them and as the sender will then find them, and after
 * those the ones that are in the folder already.
 */
export async function filesToSend(
  source: Source | undefined,
  names: string[] | undefined,
  filesDir: string | undefined,
): Promise<Files> {
  const { id: messageId = "", files = [] } = source ?? {};
  const requests = [...new Set(names)].map((filename) => ({ filename }));
  if (files.length + requests.length > MAX_ATTACHMENTS) {
    const message = `The message has over ${MAX_ATTACHMENTS} files. Give omitFiles, or forward it in Gmail.`;
    throw new Failure("unsupported", message);
  }
  const own = await loadAttachments(requests, filesDir, "attachFiles");
  const sizes = [...files.map(({ size }) => size), ...own.map(({ bytes }) => bytes.length)];
  checkAttachedSize(sizes.reduce((sum, size) => sum + size, 0));

  const taken = new Set(own.map(({ filename }) => filename.toLowerCase()));
  const typed = await Promise.all(
    files.map(async (file) => ({ ...file, filename: await typedFileName(file) })),
  );
  const named = typed.map((file) => ({ ...file, filename: claim(file.filename, taken) }));
  const passedOn = await Promise.all(
    named.map(async ({ filename, load }) => ({ filename, sha256: sha256Of(await load()) })),
  );
  const added = own.map(({ filename, bytes }) => ({ filename, sha256: sha256Of(bytes) }));
  const toSave = named.map(({ partId, filename }) => ({ messageId, partId, saveAs: filename }));
  return {
    attachments: unlessEmpty([...passedOn, ...added]),
    save: toSave.length > 0 ? { attachments: toSave } : undefined,
  };
}

/** Most folders outside Linux do not tell capitals apart. */
function claim(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = safeNumbered(wanted, number);
  taken.add(name.toLowerCase());
  return name;
}

/** Saving would cut the number off a name that is already as long as it may be. */
function safeNumbered(name: string, number: number): string {
  const numbered = numberedName(name, number);
  return safeFileName(numbered) === numbered ? numbered : safeFileName(`${number} ${name}`);
}
