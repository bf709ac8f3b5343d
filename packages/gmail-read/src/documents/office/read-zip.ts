import { zipEntries } from "../containers/zip.ts";
import { type DocumentText, type Job, type ReadEmbedded, UnreadableError } from "../content.ts";
import { notRead, REASONS } from "../reasons.ts";
import { Archive } from "./archive.ts";

/** Reads a zip as the document that it says it is, and otherwise lists its files. */
export async function readZip(
  bytes: Uint8Array,
  job: Job,
  readEmbedded: ReadEmbedded,
): Promise<DocumentText> {
  const files = await zipEntries(bytes);
  const has = (name: string): boolean => files.some(({ filename }) => filename === name);
  if (has("mimetype") && has("META-INF/manifest.xml")) {
    const archive = await Archive.open(files);
    if (archive.part("META-INF/manifest.xml").includes("encryption-data")) {
      throw new UnreadableError(REASONS.encrypted);
    }
    if (has("content.xml")) return (await import("./odf/odf.ts")).readOdf(archive, job);
  }
  if (has("_rels/.rels")) {
    const archive = await Archive.open(files);
    const main = archive.related("", "officeDocument") ?? "";
    if (/\/document\d*\.xml$/i.test(main) && !main.startsWith("/visio")) {
      return (await import("./docx/docx.ts")).readDocx(archive, main, readEmbedded);
    }
    if (/\/workbook\d*\.xml$/i.test(main)) {
      return (await import("./xlsx/xlsx.ts")).readXlsx(archive, main, job);
    }
    if (/\/presentation\d*\.xml$/i.test(main)) {
      return (await import("./pptx/pptx.ts")).readPptx(archive, main, job);
    }
    if (/\/workbook\.bin$/i.test(main)) throw new UnreadableError(notRead("xlsb"));
  }
  return { text: "", warnings: [], files };
}
