import { altText, describeImage, isPixel } from "../images.ts";
import type { Box, Step } from "../page.ts";
import { BLOCKS } from "../tags.ts";
import { showsImages } from "../visibility.ts";

/** `harmless` is a preview line, or a repeat of visible words such as a layout for phones. */
export type HiddenText = "none" | "harmless" | "suspect";

const MAX_PREVIEW_LENGTH = 300;
/** Hidden text past this is suspect unread, and visible text past it excuses none. */
const MAX_COMPARED_LENGTH = 300_000;
/** The alt text of an unseen picture is a label, such as "open tracker", up to this many words. */
const MAX_LABEL_WORDS = 3;

/** Scripts written without spaces are compared by their characters. */
const WORD = /[\u0e00-\u0eff\u3040-\u9fff]|[\p{L}\p{N}]{1,100}/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Each word with the one before it, so that visible words in a new order are no repeat. */
function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

/** Follows a page's steps, and judges what was hidden in it. */
export class HiddenTextJudge {
  readonly #passages: { text: string; isPreview: boolean }[] = [];
  #isInPassage = false;
  #hiddenLength = 0;
  #hadHiddenCharacters = false;
  #visible = "";
  #hasVisibleWord: boolean;
  #showsAnything = false;

  constructor(followsText: boolean) {
    this.#hasVisibleWord = followsText;
  }

  add(step: Step): void {
    const { box } = step;
    const { name } = box.element;
    if (step.kind === "text") {
      if (box.showsText) this.#shown(step.text);
      else this.#hidden(step.text);
    } else if (BLOCKS.has(name) || name === "br" || name === "a") {
      this.#isInPassage = false;
      this.#addVisible(" ");
    } else if (name === "img" && step.kind === "open") this.#image(box);
  }

  verdict(): HiddenText {
    if (this.#hadHiddenCharacters || this.#hiddenLength > MAX_COMPARED_LENGTH) return "suspect";
    if (this.#passages.length === 0) return "none";
    const visible = wordsOf(this.#visible);
    const seen = new Set([...visible, ...pairsOf(visible)]);
    const news = this.#passages.filter(({ text }) => {
      const words = wordsOf(text);
      return !(words.length > 2 ? pairsOf(words) : words).every((each) => seen.has(each));
    });
    const preview = news
      .map(({ text }) => text)
      .join(" ")
      .replace(/[\s\u2800]+/g, " ")
      .trim();
    const isPreview =
      this.#showsAnything &&
      news.every((passage) => passage.isPreview) &&
      preview.length <= MAX_PREVIEW_LENGTH;
    return news.length === 0 || isPreview ? "harmless" : "suspect";
  }

  #shown(text: string): void {
    this.#addVisible(text);
    if (!WORD_CHARACTER.test(text)) return;
    this.#hasVisibleWord = true;
    this.#showsAnything = true;
    this.#isInPassage = false;
  }

  #addVisible(text: string): void {
    if (this.#visible.length < MAX_COMPARED_LENGTH) this.#visible += text.replace(/\s+/g, " ");
  }

  #hidden(text: string): void {
    const last = this.#isInPassage ? this.#passages.at(-1) : undefined;
    if (this.#hiddenLength > MAX_COMPARED_LENGTH || !(last || WORD_CHARACTER.test(text))) return;
    const words = text.replace(/\s+/g, " ");
    this.#hiddenLength += words.length;
    this.#isInPassage = true;
    if (last) last.text += words;
    else this.#passages.push({ text: words, isPreview: !this.#hasVisibleWord });
  }

  #image({ element, style, appearance }: Box): void {
    const { text, hadHiddenText } = altText(element);
    this.#hadHiddenCharacters ||= hadHiddenText;
    if (showsImages(appearance) && !isPixel(element, style)) {
      this.#showsAnything = true;
      this.#addVisible(` ${text} `);
    } else if (describeImage(element) !== "" && text.split(" ").length > MAX_LABEL_WORDS) {
      this.#isInPassage = false;
      this.#hidden(text);
    }
  }
}
