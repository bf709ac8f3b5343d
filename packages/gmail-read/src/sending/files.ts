import {
  checkAttachedSize,
  MAX_ATTACHMENTS,
  numberedName,
  safeFileName,
  sha256Of,
} from "@triptych-mcp/core/attachments";
import { Failure } from "@triptych-mcp/core/base";
import type { Source } from "../model.ts";
import type { PreparedSend } from "./schemas.ts";

type Files = Pick<PreparedSend, "save"> & Pick<PreparedSend["arguments"], "attachments">;

/** A message's files as the writer is to save them and as the sender will then find them. */
export async function filesToSend({ id: messageId, files }: Source): Promise<Files> {
  if (files.length === 0) return {};
  if (files.length > MAX_ATTACHMENTS) {
    const message = `The message has over ${MAX_ATTACHMENTS} files. Give omitFiles, or forward it in Gmail.`;
    throw new Failure("unsupported", message);
  }
  checkAttachedSize(files.reduce((sum, { size }) => sum + size, 0));
  const taken = new Set<string>();
  const named = files.map((file) => ({
    ...file,
    filename: claim(safeFileName(file.filename), taken),
  }));
  return {
    attachments: await Promise.all(
      named.map(async ({ filename, load }) => ({ filename, sha256: sha256Of(await load()) })),
    ),
    save: {
      attachments: named.map(({ partId, filename }) => ({ messageId, partId, saveAs: filename })),
    },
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
