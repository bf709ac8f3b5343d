import { type CSSToken, TokenType, tokenizer } from "@csstools/css-tokenizer";

/** A declaration, or a rule with the source between its braces. */
export interface Statement {
  /** Without comments. */
  head: string;
  block?: string;
}

const CLOSERS = new Map([
  [TokenType.Function, TokenType.CloseParen],
  [TokenType.OpenParen, TokenType.CloseParen],
  [TokenType.OpenSquare, TokenType.CloseSquare],
  [TokenType.OpenCurly, TokenType.CloseCurly],
]);
const IGNORED = new Set([TokenType.Comment, TokenType.CDO, TokenType.CDC]);

/** Each token with the number of brackets around it. A bracket is not inside itself. */
function eachToken(css: string, visit: (token: CSSToken, depth: number) => void): void {
  const tokens = tokenizer({ css });
  const awaited: TokenType[] = [];
  while (!tokens.endOfFile()) {
    const token = tokens.nextToken();
    if (token[0] === awaited.at(-1)) awaited.pop();
    visit(token, awaited.length);
    const closer = CLOSERS.get(token[0]);
    if (closer) awaited.push(closer);
  }
}

/**
 * The outermost statements of a style sheet or a block. The parsers that build a whole tree recurse
 * and take more than linear time on hostile input.
 */
export function statementsOf(css: string, holds: "rules" | "declarations"): Statement[] {
  const statements: Statement[] = [];
  let head = "";
  let blockStart: number | undefined;
  let opening: TokenType | undefined;
  // Between rules, a stray semicolon spoils the next one.
  const endsAtSemicolon = (): boolean =>
    holds === "declarations" || opening === TokenType.AtKeyword;
  const finish = (end: number): void => {
    const block = blockStart === undefined ? undefined : css.slice(blockStart, end);
    if (head.trim() !== "") statements.push({ head: head.trim(), block });
    head = "";
    blockStart = undefined;
    opening = undefined;
  };
  eachToken(css, ([type, source, start], depth) => {
    if (blockStart !== undefined) {
      if (depth === 0) finish(start);
    } else if (depth === 0 && type === TokenType.OpenCurly) blockStart = start + 1;
    else if (depth === 0 && type === TokenType.Semicolon && endsAtSemicolon()) finish(start);
    else if (!IGNORED.has(type)) {
      if (type !== TokenType.Whitespace) opening ??= type;
      head += source;
    }
  });
  finish(css.length);
  return statements;
}

/** The parts of a list such as `a, :is(b, c)` or `0 calc(1px + 2px)`. */
export function split(list: string, at: "Comma" | "Whitespace"): string[] {
  const parts: string[] = [];
  let from = 0;
  eachToken(list, ([type, source, start], depth) => {
    if (type !== TokenType[at] || depth > 0) return;
    parts.push(list.slice(from, start).trim());
    from = start + source.length;
  });
  return [...parts, list.slice(from).trim()];
}

function plainly(token: CSSToken): string {
  const [type, source] = token;
  if (type === TokenType.String || source.startsWith("--")) return source;
  // `none\9` is meant to be invalid in all but old browsers.
  if (/\\[09]$/.test(source)) return source;
  if (token[0] === TokenType.URL) return `url(${token[4].value})`;
  if (token[0] === TokenType.Ident) return token[4].value.toLowerCase();
  if (token[0] === TokenType.Function) return `${token[4].value.toLowerCase()}(`;
  if (token[0] === TokenType.AtKeyword) return `@${token[4].value.toLowerCase()}`;
  if (token[0] === TokenType.Hash) return `#${token[4].value.toLowerCase()}`;
  if (token[0] === TokenType.Dimension) return token[4].value + token[4].unit.toLowerCase();
  return source;
}

/** Without escapes, and in lower case but for addresses, strings and the names of variables. */
export function normalised(css: string): string {
  if (!/[A-Z\\]/.test(css)) return css;
  let text = "";
  eachToken(css, (token) => {
    text += plainly(token);
  });
  return text;
}
