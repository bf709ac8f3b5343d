import { decodeInFull, HIDDEN_TEXT_WARNING, stripInvisible } from "@triptych-mcp/core/mail";
import {
  type DocumentContent,
  type DocumentText,
  type Format,
  type Job,
  type ReadOptions,
  UnreadableError,
  unreadable,
} from "./content.ts";
import { identify } from "./identify.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

type Reader = (bytes: Uint8Array, options: ReadOptions) => Promise<DocumentText> | DocumentText;

const READERS: Record<Format, () => Promise<Reader>> = {
  pdf: async () => (await import("./pdf/read-pdf.ts")).readPdf,
  image: async () => (await import("./images/read-image.ts")).readImage,
  office: async () => (await import("./office/read-office.ts")).readOffice,
  html: async () => (await import("./html.ts")).readHtml,
  mail: async () => (await import("./mail.ts")).readMail,
  calendar: async () => (await import("./calendar.ts")).readCalendar,
  plain:
    async () =>
    async (bytes, { charset }) => ({
      text: await decodeInFull(bytes, charset),
      warnings: [],
    }),
};

/** Runs a format's reader. A library's error may quote the file, so none gets past here. */
export async function extractText(job: Job): Promise<DocumentContent> {
  const format = identify(job);
  if (typeof format !== "string") return format;
  const read = await READERS[format]().catch(() => undefined);
  if (!read) return unreadable(REASONS.readerFailed);
  try {
    return tidy(await read(job.bytes, job));
  } catch (error) {
    return unreadable(error instanceof UnreadableError ? error.message : REASONS.damaged);
  }
}

function tidy(document: DocumentText): DocumentContent {
  const warnings = new Set(document.warnings);
  let { text } = document;
  if (text.length > LIMITS.textChars) {
    text = text.slice(0, LIMITS.textChars).toWellFormed();
    const limit = LIMITS.textChars.toLocaleString("en");
    warnings.add(
      `Only the first ${limit} characters were read. Open the file in Gmail for the rest.`,
    );
  }
  const visible = stripInvisible(text.replace(/\r\n?/g, "\n"));
  if (visible.hadHiddenText) warnings.add(HIDDEN_TEXT_WARNING);
  const start = visible.text.search(/\S/);
  if (start < 0 && warnings.size === 0 && !document.images?.length)
    return unreadable(REASONS.noText);
  // The first line keeps its indent: in a table, a leading tab is an empty cell.
  const firstLine = visible.text.lastIndexOf("\n", start) + 1;
  return {
    ...document,
    kind: "text",
    text: visible.text.slice(firstLine).trimEnd(),
    warnings: [...warnings],
  };
}
