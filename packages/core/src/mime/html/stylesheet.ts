import {
  cascade,
  type Declaration,
  parseDeclarations,
  type Style,
  withoutComments,
} from "./css.ts";
import { type Element, parseHtml } from "./parse.ts";

interface Rule {
  /** The tag, `.class` and `#id` that the element itself must have. */
  own: string[];
  /** Those that its ancestors must have. Their order and distance are not checked. */
  inherited: string[];
  specificity: number;
  order: number;
  declarations: Declaration[];
}

/** Steps of rule matching for one document. A large newsletter takes a few thousand. */
const MAX_WORK = 20_000_000;

const NO_STYLE: Style = new Map();
const UNKNOWN_BACKGROUND = { property: "background-image", value: "unknown", important: false };
const STRUCTURAL = /:(?:nth-|first-|last-|only-|not)[\w-]*(?:\([^()]*\))?/g;

/** The contents of the style elements that apply on a screen. */
function styleTexts(html: string): string[] {
  let end = 0;
  for (const match of html.matchAll(/<\/style/gi)) end = match.index + "</style>".length;
  const texts: string[] = [];
  let isStyle = false;
  parseHtml(html.slice(0, end), {
    open({ name, attributes }) {
      isStyle = name === "style" && /^(?:all|screen|)$/i.test(attributes.get("media") ?? "");
    },
    close() {
      isStyle = false;
    },
    text(text) {
      if (isStyle) texts.push(text);
    },
    comment() {},
  });
  return texts;
}

/** Selectors and declarations of each rule outside `@media` and the other at-rules. */
function* topLevelRules(source: string): Generator<[string, string]> {
  const css = withoutComments(source).replace(/<!--|-->/g, " ");
  let depth = 0;
  let start = 0;
  let selectors = "";
  for (const { 0: mark, index } of `${css}}`.matchAll(/[{};]|"[^"\n]*"|'[^'\n]*'/g)) {
    if (mark === "{" && depth++ === 0) {
      selectors = css.slice(start, index).trim();
      start = index + 1;
    } else if (mark === "}" && depth > 0 && --depth === 0) {
      if (!selectors.startsWith("@")) yield [selectors, css.slice(start, index)];
      start = index + 1;
    } else if ((mark === ";" || mark === "}") && depth === 0) {
      start = index + 1;
    }
  }
}

function parseRule(source: string, declarations: Declaration[], order: number): Rule | undefined {
  const written = source
    .trim()
    .toLowerCase()
    .replace(/\[class~?=["']?([\w-]+)["']?\]/g, ".$1")
    .replace(/:root/g, "html")
    .replace(/:link/g, "");
  const selector = written.replace(STRUCTURAL, "");
  if (!/^[\p{L}\d_.#*>\s-]{1,1000}$/u.test(selector)) return undefined;
  const compounds = selector.split(/[\s>]+/).map((part) => part.match(/[.#]?[^.#*]+/g) ?? []);
  const all = compounds.flat();
  const specificity = all.reduce(
    (sum, key) => sum + (key[0] === "#" ? 10_000 : key[0] === "." ? 100 : 1),
    0,
  );
  const own = compounds.pop() ?? [];
  // Every document has these two, written or not.
  const inherited = compounds.flat().filter((key) => key !== "html" && key !== "body");
  if (selector === written) return { own, inherited, specificity, order, declarations };
  // Whether a rule such as `tr:nth-child(odd)` applies is unknown, and so is its background.
  return declarations.some(({ property }) => property === "background-color")
    ? { own, inherited, specificity, order, declarations: [UNKNOWN_BACKGROUND] }
    : undefined;
}

function selectorKeys({ name, attributes }: Element): Set<string> {
  const keys = new Set(["*", name]);
  for (const each of attributes.get("class")?.match(/\S+/g) ?? []) {
    keys.add(`.${each.toLowerCase()}`);
  }
  const id = attributes.get("id");
  return id ? keys.add(`#${id.toLowerCase()}`) : keys;
}

/** A document's styles. It follows the walk, with `enter` and `leave`, to know the ancestors. */
export class Stylesheet {
  readonly #rules = new Map<string, Rule[]>();
  /** For each key that a rule asks of an ancestor, how many open elements have it. */
  readonly #openCounts = new Map<string, number>();
  readonly #openKeys: string[][] = [];
  /** Mail repeats the same few inline styles hundreds of times. */
  readonly #inline = new Map<string, { declarations: Declaration[]; style: Style }>();
  #work = 0;

  constructor(html: string) {
    let order = 0;
    for (const css of styleTexts(html)) {
      for (const [selectors, block] of topLevelRules(css)) {
        const declarations = parseDeclarations(block);
        if (declarations.length === 0) continue;
        for (const selector of selectors.split(",")) {
          const rule = parseRule(selector, declarations, order++);
          if (rule) this.#add(rule);
        }
      }
    }
  }

  /** Whether the rules were too many to apply to the whole document. */
  get isExhausted(): boolean {
    return this.#work > MAX_WORK;
  }

  enter(element: Element): Style {
    const inline = this.#inlineStyle(element.attributes.get("style"));
    if (this.#rules.size === 0) return inline?.style ?? NO_STYLE;
    const keys = selectorKeys(element);
    const matched = this.#matchingRules(keys).map((rule) => rule.declarations);
    const counted = [...keys].filter((key) => this.#openCounts.has(key));
    this.#count(counted, 1);
    this.#openKeys.push(counted);
    if (matched.length === 0) return inline?.style ?? NO_STYLE;
    return cascade(inline ? [...matched, inline.declarations] : matched);
  }

  leave(): void {
    this.#count(this.#openKeys.pop() ?? [], -1);
  }

  #add(rule: Rule): void {
    const key = rule.own.at(-1) ?? "*";
    const rules = this.#rules.get(key);
    if (rules) rules.push(rule);
    else this.#rules.set(key, [rule]);
    for (const each of rule.inherited) this.#openCounts.set(each, 0);
  }

  #count(keys: string[], change: number): void {
    for (const key of keys) this.#openCounts.set(key, (this.#openCounts.get(key) ?? 0) + change);
  }

  #matchingRules(keys: Set<string>): Rule[] {
    const matched: Rule[] = [];
    for (const key of keys) {
      for (const rule of this.#rules.get(key) ?? []) {
        if (this.isExhausted) return [];
        this.#work += 1 + rule.own.length + rule.inherited.length + rule.declarations.length;
        const applies =
          rule.own.every((each) => keys.has(each)) &&
          rule.inherited.every((each) => this.#openCounts.get(each));
        if (applies) matched.push(rule);
      }
    }
    return matched.sort((a, b) => a.specificity - b.specificity || a.order - b.order);
  }

  #inlineStyle(css?: string): { declarations: Declaration[]; style: Style } | undefined {
    if (!css) return undefined;
    let inline = this.#inline.get(css);
    if (!inline) {
      const declarations = parseDeclarations(css);
      inline = { declarations, style: cascade([declarations]) };
      if (this.#inline.size < 1000 && css.length < 2000) this.#inline.set(css, inline);
    }
    return inline;
  }
}
