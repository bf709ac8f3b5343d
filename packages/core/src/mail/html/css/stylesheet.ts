import type { Pace } from "../../pace.ts";
import type { Document } from "../parse.ts";
import type { Element } from "../tree.ts";
import { type Cascaded, cascade, type Variables } from "./cascade.ts";
import { type Declaration, declarationsIn } from "./declarations.ts";
import { cssOf, type Ruleset, rulesetsOf, withoutInlineData } from "./rules.ts";
import { keysOf, Matcher, type Pattern, TooManySteps } from "./selectors.ts";
import { statementsOf } from "./syntax.ts";

interface Rule extends Pattern {
  order: number;
  isLayered: boolean;
  declarations: Declaration[];
}

/** Characters of style sheets. Gmail itself reads 16 KB. */
const MAX_SHEETS_LENGTH = 1_000_000;
const MAX_INLINE_LENGTH = 50_000;
/** Declarations resolved for one document. An element styled like an earlier one costs none. */
const MAX_COST = 500_000;
const STEPS_PER_RULE = 4;
const STEPS_PER_DECLARATION = 100;
const STEPS_PER_BLOCK = 100;
const STEPS_PER_CONDITION_CHARACTER = 200;

function byStrength(a: Rule, b: Rule): number {
  return (
    Number(b.isLayered) - Number(a.isLayered) || a.specificity - b.specificity || a.order - b.order
  );
}

/** A document's styles. */
export class Stylesheet {
  /** Some rules were too many to apply. */
  skippedRules = false;
  readonly #rules = new Map<string, Rule[]>();
  readonly #matcher: Matcher;
  /** Mail repeats the same few styles hundreds of times. */
  readonly #known = new Map<Variables, Map<string, Cascaded>>();
  #ruleCount = 0;
  #cost = 0;
  #isSpent = false;

  private constructor(isQuirky: boolean) {
    this.#matcher = new Matcher(isQuirky);
  }

  static async of({ styleElements, isQuirky }: Document, pace: Pace): Promise<Stylesheet> {
    const sheet = new Stylesheet(isQuirky);
    await pace.each(sheet.#rulesets(styleElements), (ruleset) => sheet.#add(ruleset));
    return sheet;
  }

  /** Undefined once the inline styles are too many, since nothing then tells what is hidden. */
  styleOf(element: Element, variables: Variables): Cascaded | undefined {
    const written = element.attributes.get("style");
    const inline = written ? withoutInlineData(written) : "";
    if (inline.length > MAX_INLINE_LENGTH || this.#cost > MAX_COST) return undefined;
    const rules = this.#rules.size > 0 ? this.#matching(element) : [];
    const key = rules.length > 0 ? `${rules.map(({ order }) => order)}@${inline}` : `@${inline}`;
    const known = this.#known.get(variables) ?? new Map<string, Cascaded>();
    let cascaded = known.get(key);
    if (!cascaded) {
      const fromRules = this.#withinSteps(() => this.#declarationsOf(rules)) ?? [];
      cascaded = cascade(
        [...fromRules, ...declarationsIn(statementsOf(inline, "declarations"))],
        variables,
      );
      this.#cost += cascaded.cost + inline.length / 20;
      this.#known.set(variables, known.set(key, cascaded));
    }
    return cascaded;
  }

  *#rulesets(styleElements: Element[]): Generator<Ruleset> {
    let room = MAX_SHEETS_LENGTH;
    for (const element of styleElements) {
      const css = cssOf(element);
      this.skippedRules ||= css.length > room;
      if (css.length > room) continue;
      room -= css.length;
      for (const ruleset of rulesetsOf(css, element.attributes.get("media"))) {
        if (this.#isSpent) return;
        yield ruleset;
      }
    }
  }

  #add({ selectors, declarations, isLayered, condition }: Ruleset): void {
    const steps = STEPS_PER_BLOCK + condition.length * STEPS_PER_CONDITION_CHARACTER;
    this.#withinSteps(() => this.#matcher.spend(steps));
    if (declarations.length === 0) return;
    for (const pattern of this.#withinSteps(() => this.#matcher.patterns(selectors)) ?? []) {
      const rules = this.#rules.get(pattern.key) ?? [];
      rules.push({ ...pattern, declarations, isLayered, order: this.#ruleCount++ });
      this.#rules.set(pattern.key, rules);
    }
  }

  #matching(element: Element): Rule[] {
    const matched: Rule[] = [];
    this.#withinSteps(() => {
      for (const key of keysOf(element)) {
        const rules = this.#rules.get(key) ?? [];
        this.#matcher.spend(rules.length * STEPS_PER_RULE);
        for (const rule of rules) if (rule.matches(element)) matched.push(rule);
      }
    });
    return matched.sort(byStrength);
  }

  #declarationsOf(rules: Rule[]): Declaration[] {
    return rules.flatMap(({ declarations }) => {
      this.#matcher.spend(declarations.length * STEPS_PER_DECLARATION);
      return declarations;
    });
  }

  #withinSteps<Result>(work: () => Result): Result | undefined {
    if (this.#isSpent) return undefined;
    try {
      return work();
    } catch (error) {
      // A selector of thousands of parts overflows the stack.
      if (!(error instanceof TooManySteps || error instanceof RangeError)) throw error;
      this.skippedRules = true;
      this.#isSpent = true;
      this.#rules.clear();
      return undefined;
    }
  }
}
