import type { Element } from "../tree.ts";
import { atRuleVerdict, mediaVerdict } from "./conditions.ts";
import { type Declaration, declarationsIn } from "./declarations.ts";
import { normalised, statementsOf } from "./syntax.ts";

export interface Ruleset {
  selectors: string;
  declarations: Declaration[];
  /** Rules in a `@layer` give way to all others. */
  isLayered: boolean;
  /** The condition that was tested to reach the block, if any. */
  condition: string;
}

/** What the rules around a block say of it. */
interface Context {
  selectors: string;
  isCertain: boolean;
  isLayered: boolean;
  condition: string;
  depth: number;
}

const MAX_NESTING = 8;
const MAX_NESTED_SELECTOR_LENGTH = 2000;

/** A rule that may or may not apply hides nothing, and leaves the colours that it sets unknown. */
function inDoubt(declaration: Declaration): Declaration[] {
  const { property, value } = declaration;
  if (/^(?:none|transparent|inherit|hidden|collapse)$/.test(value)) return [];
  if (/^(?:background|background-color|background-image|color)$/.test(property)) {
    return [{ ...declaration, value: "unknown()" }];
  }
  return property === "display" || property === "visibility" ? [declaration] : [];
}

function nested(selectors: string, outer: string): string {
  if (outer === "") return selectors;
  if (outer.length + selectors.length > MAX_NESTED_SELECTOR_LENGTH) return ":not(*)";
  return (selectors.includes("&") ? selectors : `& ${selectors}`).replaceAll(
    "&",
    () => `:is(${outer})`,
  );
}

/** Yields for every block, even an empty one, so that the caller can pace the work. */
function* rulesetsIn(css: string, context: Context): Generator<Ruleset> {
  const { selectors, isCertain, isLayered, condition } = context;
  const statements = statementsOf(css, selectors === "" ? "rules" : "declarations");
  const own = selectors === "" ? [] : declarationsIn(statements);
  yield { selectors, isLayered, condition, declarations: isCertain ? own : own.flatMap(inDoubt) };
  if (context.depth === MAX_NESTING) return;
  const inner = { ...context, condition: "", depth: context.depth + 1 };
  for (const { head, block } of statements) {
    if (block === undefined) continue;
    if (!head.startsWith("@")) {
      yield* rulesetsIn(block, { ...inner, selectors: nested(head, selectors) });
      continue;
    }
    const atRule = normalised(head);
    const verdict = atRuleVerdict(atRule);
    yield* rulesetsIn(verdict === "fails" ? "" : block, {
      ...inner,
      isCertain: isCertain && verdict === "holds",
      isLayered: isLayered || atRule.startsWith("@layer"),
      condition: atRule,
    });
  }
}

/** Inline images and fonts can be far longer than all the rules around them. */
export function withoutInlineData(css: string): string {
  return css.replace(/;base64,[\w+/=]+/g, "");
}

export function cssOf({ attributes, children }: Element): string {
  const isCss = /^\s*(?:text\/css)?\s*$/i.test(attributes.get("type") ?? "");
  return isCss ? withoutInlineData(children.join("")) : "";
}

export function rulesetsOf(css: string, media = ""): Generator<Ruleset> {
  const verdict = mediaVerdict(media);
  const context = {
    selectors: "",
    isCertain: verdict === "holds",
    isLayered: false,
    condition: media,
    depth: 0,
  };
  return rulesetsIn(verdict === "fails" ? "" : css, context);
}
