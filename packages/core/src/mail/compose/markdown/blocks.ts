import type { Token } from "markdown-it";
import { directionOf, quoteStyle, startsWithAmount } from "../literal.ts";

const CELL_STYLE = "border:1px solid #ccc;padding:4px 8px";
const STYLES: Record<string, string> = {
  table: "border-collapse:collapse",
  th: CELL_STYLE,
  td: CELL_STYLE,
};
const HAS_DIRECTION = /^(p|h\d|ul|ol|li|blockquote|table|th|td)$/;

/** A block, its text, and the blocks directly inside it. */
interface Block {
  open: Token;
  close?: Token;
  firstInline?: Token;
  children: Block[];
}

/** Gives each block its direction and looks, and keeps the list marks that HTML would change. */
export function dressBlocks(tokens: Token[]): void {
  const open: Block[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      const block = { open: token, children: [] };
      open.at(-1)?.children.push(block);
      open.push(block);
    } else if (token.nesting === -1) {
      const block = open.pop();
      if (block) dress(Object.assign(block, { close: token }));
    } else if (token.type === "inline") {
      for (const block of open) block.firstInline ??= token;
    }
  }
}

function dress(block: Block): void {
  const { open, firstInline } = block;
  if (!HAS_DIRECTION.test(open.tag)) return;
  const direction = directionOf(firstInline?.content ?? "");
  open.attrSet("dir", direction);
  const style = open.tag === "blockquote" ? quoteStyle(direction) : STYLES[open.tag];
  if (style) open.attrSet("style", [style, open.attrGet("style") ?? []].flat().join(";"));
  if (open.type.endsWith("_list_open") && !survivesAsList(block)) keepMarks(block);
}

/** HTML counts its items itself, and draws a dot where `- 40` and `+ 15` had their signs. */
function survivesAsList({ open, children: items }: Block): boolean {
  if (open.tag === "ol") {
    const first = Number(items[0]?.open.info);
    return first < 100 && items.every((item, index) => item.open.info === String(first + index));
  }
  const isBullet = ({ firstInline }: Block): boolean =>
    firstInline !== undefined && !startsWithAmount(firstInline.content);
  return open.markup !== "+" && items.every(isBullet);
}

function keepMarks(list: Block): void {
  for (const block of [list, ...list.children]) {
    for (const token of [block.open, block.close]) if (token) token.tag = "div";
  }
  list.open.attrs = [["style", list.open.level === 0 ? "margin:1em" : "margin:0 1em"]];
  for (const { open, children } of list.children) {
    open.meta = { typedMark: `${open.info}${open.markup} ` };
    // The mark stands on the line of the item's first paragraph.
    const [first] = children;
    if (first?.open.tag !== "p" || !first.close) continue;
    first.open.hidden = true;
    first.close.hidden = true;
  }
}
