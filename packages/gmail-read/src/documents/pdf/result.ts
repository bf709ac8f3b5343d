import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { type DocumentText, type Image, UnreadableError } from "../content.ts";
import { picturesOf } from "../images/pictures.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { type Page, shownSize } from "./page.ts";
import type { PageContent } from "./read-page.ts";
import type { XfaValue } from "./xfa.ts";

const PAGES_NAMED = 20;
/** Of a scanned page's longer side: small print is legible, at about 150 dots to the inch on A4. */
const SCAN_PIXELS = 1800;

/** Gathers pages under their markers, with their images and what must be said of them. */
export class PdfResult {
  readonly #total: number;
  readonly #sections: string[] = [];
  readonly #images: Image[] = [];
  readonly #warnings = new Set<string>();
  readonly #damaged: number[] = [];
  readonly #unshown: number[] = [];
  #length = 0;

  constructor(total: number) {
    this.#total = total;
  }

  get isFull(): boolean {
    return this.#length > LIMITS.textChars;
  }

  add(number: number, page: Page, { text, hadHiddenText, needsPicture }: PageContent): void {
    if (hadHiddenText) this.warn(HIDDEN_TEXT_WARNING);
    const remark = needsPicture ? this.#show(number, page) : text ? "" : ": blank";
    const isMarked = this.#total > 1 || needsPicture;
    this.#sections.push(isMarked ? `[Page ${number}${remark}]\n${text}`.trimEnd() : text);
    this.#length += text.length;
  }

  addDamaged(number: number): void {
    this.#damaged.push(number);
  }

  /** An XFA form's values, unless the pages show them all. Undefined stands for damaged data. */
  addFormData(values: XfaValue[] | undefined): void {
    if (!values) this.warn("The form's data is damaged, and was skipped.");
    const words = new Set(this.#sections.join(" ").split(/\s+/));
    const isShown = ({ value }: XfaValue): boolean =>
      value.split(" ").every((word) => words.has(word));
    if (!values || values.every(isShown)) return;
    const text = values.map(({ label, value }) => `${label}: ${value}`).join("\n");
    this.#sections.push(`[Form data]\n${text}`);
    this.#length += text.length;
  }

  warn(warning: string): void {
    this.#warnings.add(warning);
  }

  finish(pagesRead: number): DocumentText {
    const [damaged, unshown, images] = [this.#damaged, this.#unshown, this.#images];
    if (damaged.length === pagesRead) throw new UnreadableError(REASONS.damaged);
    if (damaged.length > 0) this.warn(`Damaged pages were skipped: ${list(damaged)}.`);
    if (unshown.length > 0) {
      this.warn(
        `These pages are pictures, and one result has no room for them: ${list(unshown)}. Call again with pages "${unshown[0]}-${unshown.at(-1)}".`,
      );
    }
    const isBlank = this.#length + images.length + this.#warnings.size === 0;
    if (isBlank && pagesRead === this.#total) throw new UnreadableError(REASONS.noText);
    const text = this.#sections.join("\n\n");
    return { text, warnings: [...this.#warnings], ...(images[0] && { images }) };
  }

  /** Adds the page's picture if there is room, and gives the words for its marker. */
  #show(number: number, page: Page): string {
    const before = this.#images.length;
    const room = LIMITS.imageBytes - this.#images.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const hasRoom = !this.#unshown[0] && before < LIMITS.images && room > LIMITS.imageBytes / 5;
    const { width, height } = shownSize(page);
    const side = Math.min(Math.max(width, height), 2 * Math.min(width, height));
    const pictures = hasRoom ? picturesOf(page, SCAN_PIXELS / side, room) : [];
    const after = before + pictures.length;
    if (after === before || after > LIMITS.images) {
      this.#unshown.push(number);
      return ": a picture, not shown";
    }
    this.#images.push(...pictures);
    return pictures[1] ? `: see images ${before + 1} to ${after}` : `: see image ${after}`;
  }
}

function list(numbers: number[]): string {
  const more = numbers.length > PAGES_NAMED ? ` and ${numbers.length - PAGES_NAMED} more` : "";
  return numbers.slice(0, PAGES_NAMED).join(", ") + more;
}
