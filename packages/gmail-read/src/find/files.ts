import { attachableFiles, type FolderFile } from "@triptych-mcp/core/attachments";
import { LooseText } from "./loose-text.ts";

/** The files whose names hold every word. A name half remembered may match none, so then all come. */
export function findFiles(folder: string, find: string): { files: FolderFile[]; note?: string } {
  const words = (find.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(loose);
  const files = attachableFiles(folder, (name) =>
    words.every((word) => loose(name).includes(word)),
  );
  if (files.length > 0 || words.length === 0) return { files };
  return {
    files: attachableFiles(folder, () => true),
    note: "No name holds those words, so these are all the files.",
  };
}

function loose(text: string): string {
  return new LooseText(text).text;
}
