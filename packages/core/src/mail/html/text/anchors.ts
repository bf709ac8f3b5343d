import { type Claim, claimOf } from "../../links/claims.ts";
import { isLong, keptWhole, type LongLink } from "../../links/long-links.ts";
import { describeTarget, linkTarget, SHORTENED } from "../../links/targets.ts";
import { unwrap } from "../../links/wrappers.ts";
import type { Pace } from "../../pace.ts";
import { vanishesOn } from "../css/colour.ts";
import { describeImage, isPixel } from "../images.ts";
import type { Box, Page, Step } from "../page.ts";
import { isQuote } from "../spacing.ts";
import { showsImages } from "../visibility.ts";

/** What a link shows. */
interface Anchor {
  box: Box;
  label: string;
  hasImage: boolean;
  /** The description of its pictures, which stands in for a label. */
  pictured: string;
  isQuoted: boolean;
}

export interface Links {
  /** What follows each link's contents. */
  endings: Map<Box, { text: string; followsLabel: boolean }>;
  claims: Claim[];
  hasShortenedLinks: boolean;
}

const MAX_LABEL_LENGTH = 4000;
const MAX_BUTTON_WRAPPERS = 3;

/** Gives each text and picture to the innermost link around it. */
class AnchorFinder {
  readonly anchors: Anchor[] = [];
  readonly #open: Anchor[] = [];
  #quoteDepth = 0;

  add(step: Step): void {
    const { box } = step;
    const { element, style, appearance } = box;
    const anchor = this.#open.at(-1);
    if (appearance.removed) return;
    if (step.kind === "text") {
      if (anchor && box.showsText && anchor.label.length < MAX_LABEL_LENGTH)
        anchor.label += step.text;
    } else if (step.kind === "close") {
      if (isQuote(element)) this.#quoteDepth--;
      if (anchor?.box === box) this.#open.pop();
    } else if (isQuote(element)) this.#quoteDepth++;
    else if (element.name === "a" && element.attributes.has("href")) {
      const inner = {
        box,
        label: "",
        hasImage: false,
        pictured: "",
        isQuoted: this.#quoteDepth > 0,
      };
      this.anchors.push(inner);
      this.#open.push(inner);
    } else if (
      anchor &&
      element.name === "img" &&
      showsImages(appearance) &&
      !isPixel(element, style)
    ) {
      anchor.hasImage = true;
      anchor.pictured ||= describeImage(element);
    }
  }
}

/** A link with a background of its own, or alone in a cell that has one. */
function isButton(link: Box): boolean {
  const own = link.appearance.background;
  let box = link;
  for (let wrappers = 0; box.parent && wrappers <= MAX_BUTTON_WRAPPERS; wrappers++) {
    const around = box.parent.appearance.background;
    if (own && around && !vanishesOn(own, around)) return true;
    const { children } = box.parent.element;
    const isBlank = (node: unknown): boolean =>
      node === box.element || (typeof node === "string" && !/\S/.test(node));
    if (children.length > 3 || !children.every(isBlank)) return false;
    box = box.parent;
  }
  return false;
}

/** Decides what is written for each link. Which are shortened depends on all the others. */
export async function linksOf(page: Page, fullLinks: boolean, pace: Pace): Promise<Links> {
  const finder = new AnchorFinder();
  await pace.each(page.steps, (step) => finder.add(step));
  const links: Links = { endings: new Map(), claims: [], hasShortenedLinks: false };
  const long: (LongLink & { box: Box; isBarePicture: boolean })[] = [];
  await pace.each(finder.anchors, ({ box, hasImage, pictured, isQuoted, ...anchor }) => {
    const label = anchor.label.replace(/\s+/g, " ").trim();
    const url = linkTarget(box.element.attributes.get("href") ?? "");
    if (!url || (label === "" && !hasImage)) return;
    const claim = claimOf(url, label);
    if (claim) links.claims.push(claim);
    const target = describeTarget(url, label, fullLinks);
    if (target === undefined) return;
    const isBarePicture = label === "" && pictured === "";
    const text = isBarePicture ? ` [image] (${target}) ` : ` (${target})`;
    links.endings.set(box, { text, followsLabel: !isBarePicture });
    if (fullLinks || !isLong(unwrap(url))) return;
    long.push({
      box,
      target,
      label: label || pictured,
      isButton: label !== "" && isButton(box),
      isQuoted,
      isBarePicture,
    });
  });
  const kept = keptWhole(long);
  for (const link of long.filter((each) => !kept.has(each))) {
    if (link.isBarePicture) links.endings.delete(link.box);
    else links.endings.set(link.box, { text: ` ${SHORTENED}`, followsLabel: true });
    links.hasShortenedLinks = true;
  }
  return links;
}
