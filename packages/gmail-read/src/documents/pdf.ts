import "./pdf-polyfills.ts";
import { getDocument, PasswordException } from "unpdf/pdfjs";
import * as v from "valibot";
import { type DocumentText, UnreadableError } from "./content.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

type Pdf = Awaited<ReturnType<typeof getDocument>["promise"]>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;

const PAGES_NAMED = 20;
/** A gap this many times the height of the text separates columns, not words. */
const COLUMN_GAP = 1.5;

export async function readPdf(bytes: Uint8Array): Promise<DocumentText> {
  let lacksFontTables = false;
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    useWasm: false,
    useWorkerFetch: false,
    useSystemFonts: false,
    // Adobe's character maps are too large to ship, and PDF.js silently drops text that needs one.
    BinaryDataFactory: class {
      async fetch({ kind }: { kind: string }): Promise<never> {
        lacksFontTables ||= kind === "cMapUrl";
        throw new Error("No data files are shipped");
      }
    },
  });
  try {
    const pdf = await task.promise;
    const pages = await readPages(pdf);
    if (!pages.some(Boolean)) {
      if (lacksFontTables) throw new UnreadableError(REASONS.missingFonts);
      throw new UnreadableError(pages.includes("") ? REASONS.scanned : REASONS.damaged);
    }
    const warnings = pageWarnings(pages, pdf.numPages);
    if (lacksFontTables) {
      warnings.push("Some Chinese, Japanese or Korean text was skipped: its font is not embedded.");
    }
    const label = (index: number): string => (pdf.numPages > 1 ? `[Page ${index + 1}]\n` : "");
    const text = pages.flatMap((page, index) => (page ? label(index) + page : [])).join("\n\n");
    return { text, warnings };
  } catch (error) {
    throw error instanceof PasswordException ? new UnreadableError(REASONS.encrypted) : error;
  } finally {
    await task.destroy();
  }
}

/** The text of each page, or undefined for one that is damaged. */
async function readPages(pdf: Pdf): Promise<(string | undefined)[]> {
  const pages: (string | undefined)[] = [];
  let length = 0;
  while (pages.length < Math.min(pdf.numPages, LIMITS.pdfPages) && length <= LIMITS.textChars) {
    const text = await pdf
      .getPage(pages.length + 1)
      .then(pageText)
      .catch(() => undefined);
    pages.push(text);
    length += text?.length ?? 0;
  }
  return pages;
}

async function pageText(page: Page): Promise<string> {
  let text = "";
  let height = 0;
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item)) continue;
    text += item.str === " " && item.width > COLUMN_GAP * height ? "\t" : item.str;
    if (item.hasEOL) text += "\n";
    height = item.height || height;
  }
  const annotations = await page.getAnnotations().catch(() => []);
  page.cleanup();
  return [text.trim(), ...annotations.flatMap(annotationText)].join("\n").trim();
}

const Annotation = v.object({
  subtype: v.string(),
  hidden: v.optional(v.boolean()),
  fieldName: v.optional(v.string()),
  alternativeText: v.optional(v.string()),
  fieldValue: v.nullish(v.union([v.string(), v.array(v.string())])),
  contentsObj: v.optional(v.object({ str: v.string() })),
});

/** What was typed into a form or onto a page is not part of the page's own text. */
function annotationText(annotation: unknown): string[] {
  const parsed = v.safeParse(Annotation, annotation);
  if (!parsed.success || parsed.output.hidden) return [];
  const { subtype, fieldName, alternativeText, fieldValue, contentsObj } = parsed.output;
  const value = [fieldValue ?? []].flat().join(", ");
  if (value) return [`[Field ${alternativeText || fieldName}: ${value}]`];
  const isNote = ["FreeText", "Text", "Highlight"].includes(subtype);
  return isNote && contentsObj?.str ? [`[Note: ${contentsObj.str}]`] : [];
}

function pageWarnings(pages: (string | undefined)[], total: number): string[] {
  const list = (wanted: string | undefined): string => {
    const numbers = pages.flatMap((page, index) => (page === wanted ? index + 1 : []));
    const more = numbers.length > PAGES_NAMED ? ` and ${numbers.length - PAGES_NAMED} more` : "";
    return numbers.slice(0, PAGES_NAMED).join(", ") + more;
  };
  const [blank, damaged] = [list(""), list(undefined)];
  const warnings: string[] = [];
  if (blank) warnings.push(`Pages with no text (scanned or blank) were skipped: ${blank}.`);
  if (damaged) warnings.push(`Damaged pages were skipped: ${damaged}.`);
  if (pages.length < total) {
    warnings.push(`Only the first ${pages.length} of ${total} pages were read.`);
  }
  return warnings;
}
