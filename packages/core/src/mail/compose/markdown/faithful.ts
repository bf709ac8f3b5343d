import type { Token } from "markdown-it";
import { startsWithAmount } from "../literal.ts";
import { SPACED_WORD } from "./marks.ts";

/** A word or a number, or else one letter or one sign that Markdown has no use for. */
const UNIT = new RegExp(`${SPACED_WORD.source}+|[\\p{L}\\p{Sc}\\p{So}%=]`, "gu");

/** Whether a block's HTML says all that its source says. `lines` are those of the whole source. */
export function isFaithful(tokens: Token[], lines: string[], source: string): boolean {
  return (
    !tokens.some((token) => dropsSigns(token, tokens[0], lines) || misreadsLink(token)) &&
    isWithin(unitsOf(source), unitsOf(tokens.map(shownBy).join(" ")))
  );
}

function dropsSigns(
  { type, map, markup }: Token,
  block: Token | undefined,
  lines: string[],
): boolean {
  const [start = 0] = map ?? [];
  const line = lines[start] ?? "";
  if (type === "blockquote_open") {
    return startsWithAmount(line.slice(line.indexOf(">") + 1));
  }
  if (type === "heading_open")
    return markup === "#" && /^# (of |\d+\b(?![.)] | \p{L}))/u.test(line);
  // A row's cells past the width of its table are dropped.
  if (type !== "tr_open" || block?.type !== "table_open") return false;
  return cellCount(line) > cellCount(lines[block.map?.[0] ?? 0] ?? "");
}

function cellCount(row: string): number {
  return row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/).length;
}

/** In the order of the source, where a link's target follows its text. */
function shownBy({ children, info, content }: Token): string {
  if (!children) return `${info} ${content}`;
  let target = "";
  const shown = children.map((token) => {
    if (token.type === "link_open") target = ` ${token.meta?.label ?? token.attrGet("href")} `;
    if (token.tag === "br") return " ";
    return token.type === "link_close" ? target : token.content;
  });
  return shown.join("");
}

/** A link's title is not seen, nor is a link without text, and `[5](…)3` would read as 53. */
function misreadsLink({ children }: Token): boolean {
  const shown = (children ?? []).filter(({ tag, content }) => content || /^(a|br)$/.test(tag));
  return shown.some(({ type, attrs }, index) => {
    const next = shown[index + 1];
    if (type === "link_open") return attrs?.length !== 1 || next?.type === "link_close";
    return (
      type === "link_close" && (next?.tag === "a" || SPACED_WORD.test(next?.content[0] ?? " "))
    );
  });
}

function unitsOf(text: string): string[] {
  return text.toUpperCase().match(UNIT) ?? [];
}

function isWithin(wanted: string[], shown: string[]): boolean {
  let at = 0;
  for (const unit of shown) if (unit === wanted[at]) at++;
  return at === wanted.length;
}
