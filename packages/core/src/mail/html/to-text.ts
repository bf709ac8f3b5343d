import type { Mismatch } from "./links.ts";
import { parseHtml } from "./parse.ts";
import { Renderer } from "./renderer.ts";
import { Stylesheet } from "./stylesheet.ts";

export interface HtmlText {
  text: string;
  hadHiddenText: boolean;
  /** The style rules were too many to apply, so hidden text may remain. */
  skippedStyles: boolean;
  /** The text stops where the tags nest too deeply. */
  isCut: boolean;
  mismatches: Mismatch[];
}

/** What a person would see of an HTML body. Nothing is fetched. */
export function htmlToText(html: string, options: { fullLinks?: boolean } = {}): HtmlText {
  const styles = new Stylesheet(html);
  const renderer = new Renderer(styles, options.fullLinks ?? false);
  const isWhole = parseHtml(html, renderer);
  const { writer } = renderer;
  writer.endLine();
  return {
    text: writer.toString() || (renderer.hadImage ? "[image]" : ""),
    hadHiddenText: renderer.hadHiddenText || writer.hadHiddenText,
    skippedStyles: styles.isExhausted,
    isCut: !isWhole,
    mismatches: renderer.mismatches,
  };
}
