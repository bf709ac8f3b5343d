import { HIDDEN_TEXT_WARNING, stripInvisible } from "@triptych-mcp/core/mail";
import {
  type DocumentContent,
  type DocumentFile,
  type DocumentText,
  type FileSummary,
  type InnerFile,
  type Job,
  type ReadEmbedded,
  UnreadableError,
  unreadable,
} from "./content.ts";
import { type Format, identify } from "./identify.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

type Reader = (
  bytes: Uint8Array,
  job: Job,
  readEmbedded: ReadEmbedded,
) => Promise<DocumentText> | DocumentText;

const READERS: Record<Format, () => Promise<Reader>> = {
  pdf: async () => (await import("./pdf/read-pdf.ts")).readPdf,
  image: async () => (await import("./images/read-image.ts")).readImage,
  zip: async () => (await import("./office/read-zip.ts")).readZip,
  gzip: async () => (await import("./containers/gzip.ts")).readGzip,
  mail: async () => (await import("./containers/mail.ts")).readMail,
  signed: async () => (await import("./containers/signed.ts")).readSigned,
  tnef: async () => (await import("./containers/tnef.ts")).readTnef,
  html: async () => (await import("./html.ts")).readHtml,
  calendar: async () => (await import("./calendar/calendar.ts")).readCalendar,
  vcard: async () => (await import("./vcard.ts")).readVcard,
  plain: async () => (await import("./plain.ts")).readPlain,
};

const NO_PAGES =
  "Only a PDF or slides have pages, so this is the whole file. Pass find to get a part of it.";

/** Finds the file that a job names, and runs its format's reader. */
export async function extractText({ path = [], ...outermost }: Job): Promise<DocumentContent> {
  let job: Job = outermost;
  let found: { inner?: FileSummary } = {};
  try {
    for (const [depth, place] of path.entries()) {
      const file = (await read(job, depth)).files?.[place - 1];
      if (!file) return { kind: "absent" };
      found = { inner: summary(file) };
      job = { ...job, ...(await unpack(file)) };
    }
    const document = await withOnlyFile(await read(job, path.length), job, path.length);
    return { ...tidy(document, job), ...found };
  } catch (error) {
    return { ...unreadable(reasonFor(error)), ...found };
  }
}

async function read(job: Job, depth: number): Promise<DocumentText> {
  if (depth > LIMITS.fileDepth) throw new UnreadableError(REASONS.packedTooDeep);
  const reader = await READERS[identify(job)]().catch(() => undefined);
  if (!reader) throw new UnreadableError(REASONS.readerFailed);
  return reader(job.bytes, job, (file) =>
    read({ ...job, declaredCharset: undefined, ...file }, depth + 1),
  );
}

/** A wrapper around a single file is read through, which saves the caller a turn. */
async function withOnlyFile(wrapper: DocumentText, job: Job, depth: number): Promise<DocumentText> {
  const [file, another] = wrapper.files ?? [];
  if (!file || another || wrapper.text) return wrapper;
  try {
    const { files, ...document } = await read({ ...job, ...(await unpack(file)) }, depth + 1);
    if (files?.length) return wrapper;
    return { ...wrapper, ...document, warnings: [...wrapper.warnings, ...document.warnings] };
  } catch (error) {
    if (wrapper.warnings.length > 0) return wrapper;
    throw new UnreadableError(`It holds one file, which cannot be read. ${reasonFor(error)}`);
  }
}

async function unpack(file: InnerFile): Promise<DocumentFile> {
  const { filename, mimeType, declaredCharset } = file;
  return { filename, mimeType, declaredCharset, bytes: await file.load() };
}

function summary({ filename, mimeType, size }: InnerFile): FileSummary {
  return { filename, mimeType, size };
}

/** A library's error may quote the file, so none gets past here. */
function reasonFor(error: unknown): string {
  return error instanceof UnreadableError ? error.message : REASONS.damaged;
}

function tidy(document: DocumentText, { pages }: Job): DocumentContent {
  const { text: whole, warnings: given, images, files } = document;
  const warnings = new Set(given.map((warning) => stripInvisible(warning).text));
  if (whole.length > LIMITS.textChars) {
    const limit = LIMITS.textChars.toLocaleString("en");
    warnings.add(
      `Only the first ${limit} characters were read. Open the file in Gmail for the rest.`,
    );
  }
  const kept = whole.slice(0, LIMITS.textChars).toWellFormed();
  const visible = stripInvisible(kept.replace(/\r\n?/g, "\n"));
  if (visible.hadHiddenText) warnings.add(HIDDEN_TEXT_WARNING);
  const start = visible.text.search(/\S/);
  if (start < 0 && warnings.size === 0 && !images?.length && !files?.length) {
    return unreadable(REASONS.noText);
  }
  if (pages && document.lastPage === undefined) warnings.add(NO_PAGES);
  // The first line keeps its indent: in a table, a leading tab is an empty cell.
  const text = visible.text.slice(visible.text.lastIndexOf("\n", start) + 1).trimEnd();
  return { ...document, kind: "text", text, warnings: [...warnings], files: files?.map(summary) };
}
