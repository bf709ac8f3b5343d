import { type Declaration, parseDeclarations, withoutComments } from "./css.ts";
import { parseHtml } from "./parse.ts";

export interface Rule {
  /** The tag, `.class`, `#id`, `[name]` and `[name=value]` that the element itself must have. */
  own: string[];
  /** Those that its ancestors must have. Their order and distance are not checked. */
  inherited: string[];
  /** Those of them that its parent must have. */
  parent: string[];
  specificity: number;
  order: number;
  declarations: Declaration[];
}

/** Some CSS, and whether it holds on every screen or only on wide ones. */
interface Sheet {
  css: string;
  isCertain: boolean;
}

const MAX_SELECTOR_LENGTH = 1000;
const CLASS_WEIGHT = 100;

const KEY = /[.#]?[\p{L}\d_-]+|\[[\w-]+(?:=[\w#%-]+)?\]/gu;
/** Conditions that are not followed: position, part of an attribute, and the sibling before. */
const UNFOLLOWED =
  /:(?:nth-|first-|last-|only-|not)[\w-]*(?:\([^()]*\))?|\[[\w-]+[*^$|~]=[^[\]]*\]|(?<![^\s>+~])[^\s>+~()[\]]+ ?[+~]/g;

/** Undefined for media that a person at a desk does not see: print, phones, dark mode. */
function sheetFor(media: string, css: string): Sheet | undefined {
  const conditions = media
    .toLowerCase()
    .split(",")
    .map((query) => query.replace(/\b(?:only|all|screen|and)\b|\s/g, ""));
  if (conditions.includes("")) return { css, isCertain: true };
  const isWide = conditions.some((each) => /^\(min-(?:device-)?width:\d{1,3}px\)$/.test(each));
  return isWide ? { css, isCertain: false } : undefined;
}

function styleElements(html: string): Sheet[] {
  let end = 0;
  for (const match of html.matchAll(/<\/style/gi)) end = match.index + "</style>".length;
  const sheets: Sheet[] = [];
  let media: string | undefined;
  parseHtml(html.slice(0, end), {
    open({ name, attributes }) {
      media = name === "style" ? (attributes.get("media") ?? "") : undefined;
    },
    close() {
      media = undefined;
    },
    text(text) {
      const sheet = media === undefined ? undefined : sheetFor(media, text);
      if (sheet) sheets.push(sheet);
    },
    comment() {},
  });
  return sheets;
}

/** The text before and inside each outermost pair of braces. */
function* blocksOf(source: string): Generator<[string, string]> {
  const css = withoutComments(source).replace(/<!--|-->/g, " ");
  let depth = 0;
  let start = 0;
  let prelude = "";
  for (const { 0: mark, index } of `${css}}`.matchAll(/[{};]|"[^"\n]*"|'[^'\n]*'/g)) {
    if (mark === "{" && depth++ === 0) {
      prelude = css.slice(start, index).trim();
      start = index + 1;
    } else if (mark === "}" && depth > 0 && --depth === 0) {
      yield [prelude, css.slice(start, index)];
      start = index + 1;
    } else if ((mark === ";" || mark === "}") && depth === 0) {
      start = index + 1;
    }
  }
}

/** Each list of selectors with its declarations, down to one level of `@media`. */
function* rulesets(sheet: Sheet, isNested = false): Generator<[string, Sheet]> {
  for (const [prelude, css] of blocksOf(sheet.css)) {
    if (!prelude.startsWith("@")) yield [prelude, { ...sheet, css }];
    if (isNested || !/^@media\b/i.test(prelude)) continue;
    const inner = sheetFor(prelude.slice("@media".length), css);
    if (inner) yield* rulesets({ css, isCertain: sheet.isCertain && inner.isCertain }, true);
  }
}

/** A rule that may or may not apply hides nothing, and leaves the colours that it sets unknown. */
function inDoubt(declarations: Declaration[]): Declaration[] {
  return declarations
    .filter(({ property }) => /^(?:background-)?color$|^background-image$/.test(property))
    .filter(({ value }) => !/^(?:none|transparent|inherit)$/.test(value))
    .map((declaration) => ({ ...declaration, value: "unknown" }));
}

function weight(key: string): number {
  if (key[0] === "#") return CLASS_WEIGHT ** 2;
  return key[0] === "." || key[0] === "[" ? CLASS_WEIGHT : 1;
}

type Selector = Omit<Rule, "order" | "declarations"> & { isExact: boolean };

function parseSelector(source: string): Selector | undefined {
  if (source.length > MAX_SELECTOR_LENGTH) return undefined;
  const written = source
    .toLowerCase()
    .replace(/["']|:link/g, "")
    .replace(/\[class~?=([\w-]+)\]/g, ".$1")
    .replace(/:root/g, "html")
    .replace(/\s+/g, " ")
    .trim();
  const selector = written.replace(UNFOLLOWED, "");
  if (selector === "" || /[^ >*]/.test(selector.replace(KEY, ""))) return undefined;
  const isExact = selector === written;
  const compounds = selector.split(/[ >]+/).map((part) => part.match(KEY) ?? []);
  const specificity = compounds.flat().reduce((sum, key) => sum + weight(key), 0);
  const own = compounds.pop() ?? [];
  // Every document has these two, written or not.
  const ancestors = compounds.map((keys) => keys.filter((key) => key !== "html" && key !== "body"));
  return {
    own,
    inherited: ancestors.flat(),
    parent: isExact && /> ?[^ >]+$/.test(selector) ? (ancestors.at(-1) ?? []) : [],
    specificity: isExact ? specificity : specificity + CLASS_WEIGHT,
    isExact,
  };
}

/** The rules of a document's style elements that bear on what a person sees. */
export function* rulesOf(html: string): Generator<Rule> {
  let order = 0;
  for (const sheet of styleElements(html)) {
    for (const [selectors, { css, isCertain }] of rulesets(sheet)) {
      const certain = parseDeclarations(css);
      if (certain.length === 0) continue;
      const doubtful = inDoubt(certain);
      for (const source of selectors.split(",")) {
        const selector = parseSelector(source);
        if (!selector) continue;
        const { own, inherited, parent, specificity, isExact } = selector;
        const declarations = isCertain && isExact ? certain : doubtful;
        if (declarations.length === 0) continue;
        yield { own, inherited, parent, specificity, order: order++, declarations };
      }
    }
  }
}
