import type { Call } from "../../base/call.ts";
import { escapeHtml } from "../compose/escape-html.ts";
import { linkTarget } from "../links/targets.ts";
import { Pace } from "../pace.ts";
import { altText, isPixel } from "./images.ts";
import { isSetApart, marksAround } from "./notation.ts";
import { type Box, readPage, type Step } from "./page.ts";
import { queued } from "./queue.ts";
import { legibleColour, safeStyle } from "./safe-styles.ts";
import { gapLeftBy } from "./spacing.ts";
import { BLOCKS, CONTROLS, HEADINGS, LISTS, NOT_PROSE, TABLE_PARTS, tags, VOID } from "./tags.ts";
import type { Element } from "./tree.ts";
import { blendsIn, showsImages } from "./visibility.ts";

export interface VisibleHtml {
  /** Well formed, with its styles inline and no class or id. */
  html: string;

  /** False if a limit cut it, or kept its style rules from applying so that hidden text may remain. */
  isWhole: boolean;
}

const KEPT_TAGS =
  tags(`a abbr address b bdi bdo big blockquote br caption center cite code dd del div dl
  dt em font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp small span strike strong
  sub sup table tbody td tfoot th thead tr tt u ul var wbr`);
const RENAMED_TAGS = new Map(Object.entries({ menu: "ul", dir: "ul", xmp: "pre", body: "div" }));
const KEPT_ATTRIBUTES = tags(`align bgcolor border cellpadding cellspacing color colspan dir face
  height lang nowrap reversed rowspan size start type valign value width`);
const PLAIN_ATTRIBUTE = /^[\p{L}\d\s#%.,'"()+-]{0,200}$/u;

const LINK = /^(?:https?|mailto|tel|sms|ftp|webcal):$/;
const PICTURE = /^(?:https?:\/\/|cid:|data:image\/(?:png|gif|jpeg|webp);base64,)/i;

/** Styles from rules are repeated on each element, so the result can outgrow its source. */
const MAX_LENGTH = 20_000_000;

/**
 * Out of place, these would end an element around them, whose end tag a browser could then take
 * for the container's.
 */
function isOutOfPlace({ name, parent }: Element): boolean {
  const around = parent?.name ?? "";
  if (name === "li") return !LISTS.has(around);
  if (name === "dd" || name === "dt") return around !== "dl";
  return HEADINGS.has(name) && HEADINGS.has(around);
}

function tagOf({ element }: Box): string {
  const { name } = element;
  if (isOutOfPlace(element)) return "div";
  if (KEPT_TAGS.has(name)) return name;
  return RENAMED_TAGS.get(name) ?? (BLOCKS.has(name) || name === "html" ? "div" : "span");
}

/** A picture's address, or "" if it is not one that a forward can keep. */
function keptPicture(source = ""): string {
  const address = source.trim().replace(/^\/\//, "https://");
  return PICTURE.test(address) ? address : "";
}

class HtmlWriter {
  readonly pieces: string[] = [];

  length = 0;
  readonly #endTags: string[] = [];

  add(step: Step): void {
    if (step.kind === "close") this.#write(this.#endTags.pop() ?? "");
    else if (step.kind === "text") this.#text(step.text, step.box);
    else if (this.#keeps(step.box)) this.#open(step.box);
    else this.#endTags.push("");
  }

  #keeps({ element, style, appearance }: Box): boolean {
    const { name } = element;
    if (this.length > MAX_LENGTH || appearance.removed || NOT_PROSE.has(name)) return false;
    if (name === "img") return showsImages(appearance) && !isPixel(element, style);
    return VOID.has(name) ? KEPT_TAGS.has(name) || name === "input" : name !== "head";
  }

  #open(box: Box): void {
    const tag = tagOf(box);

    const attributes = this.#attributes(box)
      .filter(([name, value]) => value !== "" || name === "reversed" || name === "nowrap")
      .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
    const gap = CONTROLS.has(box.element.name) || isSetApart(box.element) ? " " : "";
    const [before, after] = marksAround(box) ?? ["", ""];
    this.#write(`${gap}<${tag}${attributes.join("")}>${before}`);
    this.#endTags.push(after + (VOID.has(tag) ? "" : `</${tag}>`) + gap);
  }

  #attributes(box: Box): [string, string][] {
    const { element } = box;
    const { name, attributes } = element;
    // The container holds floats and wide tables in.
    if (name === "html")
      return [
        ["style", `${safeStyle(box)};display:block;float:none;overflow:auto`.replace(/^;/, "")],
      ];
    const kept = [...attributes].filter(
      ([key, value]) =>
        (KEPT_TAGS.has(name) ? KEPT_ATTRIBUTES.has(key) : key === "dir") &&
        PLAIN_ATTRIBUTE.test(value) &&
        !(key === "face" && box.appearance.symbolFont),
    );
    if (name === "a") {
      const url = linkTarget(attributes.get("href") ?? "");
      if (url && LINK.test(url.protocol)) kept.push(["href", url.href]);
    } else if (name === "img") {
      kept.push(["src", keptPicture(attributes.get("src"))], ["alt", altText(element).text]);
    } else if (TABLE_PARTS.has(name)) {
      kept.push(["background", keptPicture(attributes.get("background"))]);
    }

    const bullet = name === "li" && isOutOfPlace(element) ? "display:list-item;" : "";
    return [...kept, ["style", bullet + safeStyle(box)]];
  }

  #text(text: string, box: Box): void {
    if (this.length > MAX_LENGTH) return;
    const words = box.showsText ? escapeHtml(text) : gapLeftBy(text, box);
    const needsColour = /\S/.test(words) && blendsIn(box.appearance);
    this.#write(needsColour ? `<span style="color:${legibleColour(box)}">${words}</span>` : words);
  }

  #write(piece: string): void {
    this.pieces.push(piece);
    this.length += piece.length;
  }
}

/**
 * A received body as HTML that is fit to embed in another mail. It keeps what a person sees, by
 * the rules of `htmlToText`, and holds nothing that runs, submits or styles the mail around it.
 */
export function visibleHtml(
  html: string,
  options: { call?: Pick<Call, "yieldToOthers"> } = {},
): Promise<VisibleHtml> {
  return queued(html, () => convert(html, new Pace(options.call)));
}

async function convert(html: string, pace: Pace): Promise<VisibleHtml> {
  const page = await readPage(html, pace);
  const writer = new HtmlWriter();
  await pace.each(page.steps, (step) => writer.add(step));
  return {
    html: writer.pieces.join(""),

    isWhole: !page.isCut && !page.skippedStyles && writer.length <= MAX_LENGTH,
  };
}
