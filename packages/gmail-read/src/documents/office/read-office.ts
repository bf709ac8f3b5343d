import { type DocumentText, UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";
import { Archive } from "./archive.ts";
import { readDocx } from "./docx.ts";
import { readXlsx } from "./xlsx.ts";

/** Reads a zip file as whatever its main part says that it is. */
export async function readOffice(bytes: Uint8Array): Promise<DocumentText> {
  const archive = await Archive.open(bytes);
  const main = archive.related("", "officeDocument") ?? "";
  if (/\/document\d*\.xml$/i.test(main) && !main.startsWith("/visio"))
    return readDocx(archive, main);
  if (/\/workbook\d*\.xml$/i.test(main)) return readXlsx(archive, main);
  throw new UnreadableError(REASONS.archive);
}
