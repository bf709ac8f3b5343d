import markdownIt, { type Env, type MarkdownIt, type StateBlock, type Token } from "markdown-it";
import { type Failure, invalidInput } from "../../../base/failure.ts";
import { withLinks } from "../bare-links.ts";
import { escapeHtml } from "../escape-html.ts";
import { linesOf, plainToHtml } from "../literal.ts";
import { dressBlocks } from "./blocks.ts";
import { isFaithful } from "./faithful.ts";
import { readMarksStrictly } from "./marks.ts";

// Short rows are padded to their table's width, and each use of a reference repeats its link, so
// a small source can ask for gigabytes. No body of the allowed length needs this much otherwise.
const MAX_TOKENS = 300_000;
const MAX_LINK_CHARS = 1_000_000;

/**
 * Renders the Markdown of one body, in as many passages as it has, without images or raw HTML.
 * A block whose HTML would say less than its source is shown as it was typed.
 */
export function markdownRenderer(): (markdown: string) => string {
  const parser = strictParser();
  let tokenCount = 0;
  let linkChars = 0;
  parser.block.ruler.before("table", "limit", ({ tokens }) => {
    if (tokenCount + tokens.length > MAX_TOKENS) throw tooLarge();
    return false;
  });
  return (markdown) => {
    const tokens = parse(parser, markdown);
    tokenCount += tokens.length;
    for (const { attrs } of tokens.flatMap(({ children }) => children ?? [])) {
      for (const [, value] of attrs ?? []) linkChars += String(value).length;
    }
    if (tokenCount > MAX_TOKENS || linkChars > MAX_LINK_CHARS) throw tooLarge();
    return render(parser, tokens, linesOf(markdown));
  };
}

function strictParser(): MarkdownIt {
  // In mail a line break is meant as one, and a line of dashes under a sign-off makes no heading.
  const parser = markdownIt({ html: false, breaks: true }).disable(["image", "entity", "lheading"]);
  parser.validateLink = (url) => /^(https?:\/\/|mailto:|tel:)/i.test(url);
  parser.normalizeLink = (url) => url;
  parser.normalizeLinkText = (text) => text;
  readMarksStrictly(parser);
  parser.block.ruler.before("paragraph", "unmarked", endsBlock, { alt: ["blockquote"] });

  const { rules } = parser.renderer;
  rules.list_item_open = (tokens, index, options, _, renderer) =>
    renderer.renderToken(tokens, index, options) + (tokens[index]?.meta?.typedMark ?? "");
  rules.text = (tokens, index) => {
    const { content = "", meta } = tokens[index] ?? {};
    return meta?.isLinked ? escapeHtml(content) : withLinks(content);
  };
  rules.fence = (tokens, index) => codeHtml(tokens[index]);
  rules.code_block = rules.fence;
  return parser;
}

/** Markdown would draw an answer into the quote above it, and a sign-off into a table. */
function endsBlock(state: StateBlock, line: number, _end: number, isAsked: boolean): boolean {
  if (!isAsked) return false;
  const text = state.src.slice(state.bMarks[line], state.eMarks[line]);
  return state.parentType === "blockquote" || !text.includes("|");
}

function codeHtml({ info = "", content = "" }: Partial<Token> = {}): string {
  const label = info.trim() && `<div style="color:#666">${escapeHtml(info)}</div>`;
  return `${label}<pre dir="ltr" style="white-space:pre-wrap"><code>${escapeHtml(content)}</code></pre>`;
}

/** The lines that define references are read first, and then shown like any other. */
function parse(parser: MarkdownIt, markdown: string): Token[] {
  const env: Env = {};
  if (markdown.includes("]:")) parser.enable("reference").parse(markdown, env);
  return parser.disable("reference").parse(markdown, env);
}

function render(parser: MarkdownIt, tokens: Token[], lines: string[]): string {
  const blocks: Token[][] = [];
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0) blocks.push([]);
    blocks.at(-1)?.push(token);
  }
  const html = blocks.map((block, index) => {
    const source = lines.slice(block[0]?.map?.[0], blocks[index + 1]?.[0]?.map?.[0]).join("\n");
    if (!isFaithful(block, lines, source)) {
      return `<div style="margin:1em 0">${plainToHtml(source.trimEnd(), withLinks)}</div>`;
    }
    dressBlocks(block);
    for (const { children } of block) markLinked(children ?? []);
    if (index === 0) withoutMargin(block[0], "top");
    if (index === blocks.length - 1) withoutMargin(block[0], "bottom");
    return parser.renderer.render(block, parser.options, {});
  });
  return html.join("");
}

/** A link's own text may be an address, and links cannot nest. */
function markLinked(inline: Token[]): void {
  let isLinked = false;
  for (const token of inline) {
    if (token.tag === "a") isLinked = token.nesting === 1;
    else token.meta = { isLinked };
  }
}

/** Mail that is typed in Gmail starts at the top, and has one empty line above its signature. */
function withoutMargin(token: Token | undefined, side: "top" | "bottom"): void {
  token?.attrSet("style", [token.attrGet("style") ?? [], `margin-${side}:0`].flat().join(";"));
}

function tooLarge(): Failure {
  return invalidInput("body has too many table cells or links for Markdown. Use bodyFormat text.");
}
