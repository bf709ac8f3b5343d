import { cascade, type Declaration, parseDeclarations, type Style } from "./css.ts";
import type { Element } from "./parse.ts";
import { type Rule, rulesOf } from "./rules.ts";

/** Steps of rule matching for one document. A large newsletter takes a few thousand. */
const MAX_WORK = 20_000_000;

const NO_STYLE: Style = new Map();

function selectorKeys({ name, attributes }: Element, selected: ReadonlySet<string>): Set<string> {
  const keys = new Set(["*", name]);
  for (const [attribute, value] of attributes) {
    if (attribute === "id") keys.add(`#${value.toLowerCase()}`);
    if (attribute === "class") {
      for (const each of value.toLowerCase().match(/\S+/g) ?? []) keys.add(`.${each}`);
    }
    if (selected.has(attribute))
      keys.add(`[${attribute}]`).add(`[${attribute}=${value.toLowerCase()}]`);
  }
  return keys;
}

/** A document's styles. It follows the walk, with `enter` and `leave`, to know the ancestors. */
export class Stylesheet {
  readonly #rules = new Map<string, Rule[]>();
  /** For each key that a rule asks of an ancestor, how many open elements have it. */
  readonly #openCounts = new Map<string, number>();
  readonly #openKeys: Set<string>[] = [];
  /** The attributes that some rule selects by. */
  readonly #attributes = new Set<string>();
  /** Mail repeats the same few inline styles hundreds of times. */
  readonly #inline = new Map<string, { declarations: Declaration[]; style: Style }>();
  #work = 0;

  constructor(html: string) {
    for (const rule of rulesOf(html)) this.#add(rule);
  }

  /** Whether the rules were too many to apply to the whole document. */
  get isExhausted(): boolean {
    return this.#work > MAX_WORK;
  }

  enter(element: Element): Style {
    const inline = this.#inlineStyle(element.attributes.get("style"));
    if (this.#rules.size === 0) return inline?.style ?? NO_STYLE;
    const keys = selectorKeys(element, this.#attributes);
    const matched = this.#matchingRules(keys).map((rule) => rule.declarations);
    const counted = new Set([...keys].filter((key) => this.#openCounts.has(key)));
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
    for (const each of [...rule.own, ...rule.inherited]) {
      if (each.startsWith("[")) this.#attributes.add(each.slice(1, each.search(/[=\]]/)));
    }
  }

  #count(keys: Iterable<string>, change: number): void {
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
          rule.parent.every((each) => this.#openKeys.at(-1)?.has(each)) &&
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
