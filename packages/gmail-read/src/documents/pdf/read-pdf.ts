import { type DocumentText, type ReadOptions, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { noSuchPage, REASONS } from "../reasons.ts";
import { hasBrokenStream } from "./damage.ts";
import { Engine, type Handle } from "./engine.ts";
import { type Page, pageOf } from "./page.ts";
import { readPage } from "./read-page.ts";
import { PdfResult } from "./result.ts";

const NEEDS_PASSWORD = 4;
const UNKNOWN_ENCRYPTION = 5;
/**
 * Stopping early gives the pages read so far, where a time limit would give none. The rest of the
 * time is for a slower process, which must read the same pages to go on from a page token.
 */
const SHARE_OF_TIME = 2 / 3;

type Pdf = { engine: Engine; document: Handle; form: Handle };

export async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<DocumentText> {
  const { pages, lastPage, seconds = LIMITS.seconds } = options;
  const allowedMs = Math.min(seconds, LIMITS.seconds) * SHARE_OF_TIME * 1000;
  const deadline = lastPage ? Infinity : performance.now() + allowedMs;
  const pdf = await open(bytes);
  const total = pdf.engine.call.FPDF_GetPageCount(pdf.document);
  if (total < 1) throw new UnreadableError(REASONS.damaged);
  const first = pages?.first ?? 1;
  if (first > total) throw new UnreadableError(noSuchPage(total));
  const last = Math.min(pages?.last ?? total, total);

  const result = new PdfResult(total);
  const end = Math.min(last, lastPage ?? last, first + LIMITS.pdfPages - 1);
  let next = first;
  do {
    if (!withPage(pdf, next, (page) => result.add(next, page, readPage(page)))) {
      result.addDamaged(next);
    }
    next++;
  } while (next <= end && !result.isFull && performance.now() < deadline);

  if (first === 1 && pdf.engine.call.FPDF_GetXFAPacketCount(pdf.document) > 0) {
    const { readXfa } = await import("./xfa.ts");
    result.addFormData(readXfa(pdf.engine, pdf.document));
  }
  if (hasBrokenStream(bytes)) {
    result.warn(
      "Part of the file is damaged, so text may be missing. Ask the sender to attach it again.",
    );
  }
  if (next <= last) {
    result.warn(
      `Only pages ${first} to ${next - 1} of ${total} were read. Call again with pages "${next}-${last}".`,
    );
  }
  return { ...result.finish(next - first), lastPage: next - 1 };
}

async function open(bytes: Uint8Array): Promise<Pdf> {
  const engine = await Engine.start();
  const { call } = engine;
  const document = call.FPDF_LoadMemDocument(engine.copyIn(bytes), bytes.length, "");
  if (!document) {
    const isEncrypted = [NEEDS_PASSWORD, UNKNOWN_ENCRYPTION].includes(call.FPDF_GetLastError());
    throw new UnreadableError(isEncrypted ? REASONS.encrypted : REASONS.damaged);
  }
  const form = call.PDFiumExt_InitFormFillEnvironment(document, call.PDFiumExt_OpenFormFillInfo());
  return { engine, document, form };
}

/** False when the page cannot be opened. */
function withPage(pdf: Pdf, number: number, use: (page: Page) => void): boolean {
  const { engine, document, form } = pdf;
  const handle = engine.call.FPDF_LoadPage(document, number - 1);
  if (!handle) return false;
  engine.call.FORM_OnAfterLoadPage(handle, form);
  use(pageOf(engine, handle, form));
  engine.call.FORM_OnBeforeClosePage(handle, form);
  engine.call.FPDF_ClosePage(handle);
  return true;
}
