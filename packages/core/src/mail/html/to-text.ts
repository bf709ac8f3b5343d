import type { Claim } from "../links/claims.ts";
import { Pace } from "../pace.ts";
import { IMAGE_ALONE } from "./images.ts";
import { readPage } from "./page.ts";
import { queued } from "./queue.ts";
import { linksOf } from "./text/anchors.ts";
import { type HiddenText, HiddenTextJudge } from "./text/hidden-text.ts";
import { Renderer } from "./text/renderer.ts";

export interface HtmlText {
  text: string;
  hidden: HiddenText;
  /** The style rules were too many to apply, so hidden text may remain. */
  skippedStyles: boolean;
  /** The text stops at a limit on its markup or its lines. */
  isCut: boolean;
  claims: Claim[];
  hasShortenedLinks: boolean;
}

interface Options {
  fullLinks?: boolean;
  forMail?: boolean;
  /** An earlier part of the body had text, so this one cannot open with a preview line. */
  followsText?: boolean;
  pace?: Pace;
}

/** What a person would see of an HTML body. Nothing is fetched. */
export function htmlToText(html: string, options: Options = {}): Promise<HtmlText> {
  return queued(html, () => convert(html, options));
}

async function convert(html: string, options: Options): Promise<HtmlText> {
  const { fullLinks = false, followsText = false, pace = new Pace() } = options;
  const page = await readPage(html, pace);
  const links = await linksOf(page, fullLinks, pace);
  const renderer = new Renderer(links, !options.forMail);
  const judge = new HiddenTextJudge(followsText);
  const { writer } = renderer;
  await pace.each(page.steps, (step) => {
    judge.add(step);
    if (step.kind !== "text" || !writer.isFull) renderer.add(step);
  });
  writer.endLine();
  return {
    text: writer.toString() || (renderer.hadImage ? IMAGE_ALONE : ""),
    hidden: page.hadHiddenCharacters ? "suspect" : judge.verdict(),
    skippedStyles: page.skippedStyles,
    isCut: page.isCut || writer.isFull,
    claims: links.claims,
    hasShortenedLinks: links.hasShortenedLinks,
  };
}
