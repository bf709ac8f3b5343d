import { compile, type Options } from "css-select";
import { parse, type Selector, SelectorType } from "css-what";
import nthCheck from "nth-check";
import { type Element, isElement, type Node } from "../tree.ts";

/** One selector of a list. */
export interface Pattern {
  /** A tag, `.class` or `#id` in lower case that every match has, or else `*`. */
  key: string;
  specificity: number;
  matches(element: Element): boolean;
}

/** Steps of matching for one document. A large newsletter takes some hundred thousand. */
const MAX_STEPS = 20_000_000;
const MAX_SELECTOR_LENGTH = 20_000;
const CLASS_WEIGHT = 1000;

/** States that a page at rest is not in. */
const PASSING_STATES =
  "focus focus-within focus-visible target host placeholder-shown invalid indeterminate".split(" ");
/** The library also knows jQuery's pseudo-classes, for which a browser drops the whole rule. */
const STANDARD_PSEUDO = new RegExp(
  `^(?:(?:nth-last|nth|first|last|only)-(?:child|of-type)|not|is|where|has|root|empty|link|any-link|visited|hover|active|checked|disabled|enabled|required|optional|lang|${PASSING_STATES.join("|")})$`,
);

export class TooManySteps extends Error {}

function isStandard(part: Selector): boolean {
  if (part.type === SelectorType.Attribute) return part.action !== "not";
  if (part.type === SelectorType.PseudoElement) return !/^-(?!webkit-)/.test(part.name);
  if (part.type !== SelectorType.Pseudo) return part.type !== SelectorType.Parent;
  if (!STANDARD_PSEUDO.test(part.name)) return false;
  return !Array.isArray(part.data) || part.data.flat().every(isStandard);
}

function keyOf(part: Selector): string | undefined {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase();
  // The parser marks `.a` and `#a` in this way, and not their spellings in brackets.
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== "quirks") return undefined;
  return (part.name === "id" ? "#" : ".") + part.value.toLowerCase();
}

function specificityOf(parts: Selector[]): number {
  const weigh = (part: Selector): number => {
    if (part.type === SelectorType.Tag) return 1;
    if (part.type === SelectorType.Attribute) {
      return keyOf(part)?.startsWith("#") ? CLASS_WEIGHT ** 2 : CLASS_WEIGHT;
    }
    if (part.type !== SelectorType.Pseudo || part.name === "where") return 0;
    return Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : CLASS_WEIGHT;
  };
  return parts.reduce((sum, part) => sum + weigh(part), 0);
}

const COMBINATORS = new Set(["descendant", "child", "adjacent", "sibling"]);

function subjectKey(parts: Selector[]): string {
  const subject = parts.slice(parts.findLastIndex(({ type }) => COMBINATORS.has(type)) + 1);
  return subject.flatMap((part) => keyOf(part) ?? []).at(-1) ?? "*";
}

/** The keys under which an element's patterns are found. */
export function keysOf({ name, attributes }: Element): Set<string> {
  const keys = new Set(["*", name]);
  const id = attributes.get("id");
  if (id) keys.add(`#${id.toLowerCase()}`);
  const classes = attributes.get("class")?.slice(0, MAX_SELECTOR_LENGTH).toLowerCase();
  for (const each of classes?.match(/\S+/g) ?? []) keys.add(`.${each}`);
  return keys;
}

/** Matches selectors in one document. Each look at the tree is counted, so none can run away. */
export class Matcher {
  readonly #options: Options<Node, Element>;
  readonly #formulas = new Map<string, (position: number) => boolean>();
  #steps = 0;

  constructor(isQuirky: boolean) {
    const counted = <Value>(value: Value, steps = 1): Value => {
      this.spend(steps);
      return value;
    };
    const isTag = (node: Node): node is Element => counted(isElement(node));
    const childrenOf = (node: Node | undefined): Node[] =>
      node !== undefined && isElement(node) ? counted(node.children) : [];
    const fromEnd = ({ parent, position }: Element): number =>
      (parent?.children.findLast(isTag)?.position ?? 0) - position;
    this.#options = {
      quirksMode: isQuirky,
      relativeSelector: false,
      cacheResults: false,
      pseudos: {
        ...Object.fromEntries(PASSING_STATES.map((name) => [name, ":not(*)"])),
        // The library would count the siblings anew for each row of a striped table.
        "nth-child": (element, formula) => this.#isNth(element.position, formula),
        "nth-last-child": (element, formula) => this.#isNth(fromEnd(element), formula),
      },
      adapter: {
        isTag,
        getName: ({ name }) => counted(name),
        getParent: ({ parent }) => counted(parent ?? null),
        getChildren: childrenOf,
        getSiblings: (node) => (isElement(node) && node.parent ? childrenOf(node.parent) : [node]),
        prevElementSibling: (node) => counted((isElement(node) && node.previous) || null),
        getText: (node) => (isElement(node) ? "" : counted(node, 1 + node.length / 16)),
        hasAttrib: ({ attributes }, name) => counted(attributes.has(name)),
        getAttributeValue({ attributes }, name) {
          const value = attributes.get(name);
          return counted(value, 1 + (value?.length ?? 0) / 16);
        },
        removeSubsets: (nodes) => nodes,
      },
    };
  }

  /** Throws `TooManySteps` once the document's allowance is used up. */
  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new TooManySteps();
  }

  /** Empty for a list that a browser would drop. */
  patterns(selectors: string): Pattern[] {
    this.spend(
      selectors.length > MAX_SELECTOR_LENGTH ? Number.POSITIVE_INFINITY : selectors.length * 20,
    );
    try {
      const list = parse(selectors);
      if (!list.flat().every(isStandard)) return [];
      return list
        .filter((parts) => parts.every(({ type }) => type !== SelectorType.PseudoElement))
        .map((parts) => ({
          key: subjectKey(parts),
          specificity: specificityOf(parts),
          matches: compile([parts], this.#options),
        }));
    } catch {
      return [];
    }
  }

  #isNth(position: number, formula?: string | null): boolean {
    this.spend(1);
    const source = formula ?? "";
    let check = this.#formulas.get(source);
    if (!check) {
      try {
        check = nthCheck(source);
      } catch {
        check = () => false;
      }
      this.#formulas.set(source, check);
    }
    return check(position);
  }
}
