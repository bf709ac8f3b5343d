import { type Declaration, longhands, MAX_VALUE_LENGTH, type Style } from "./declarations.ts";
import { holdsSum, solved } from "./lengths.ts";

export type Variables = ReadonlyMap<string, string>;

export interface Cascaded {
  style: Style;
  /** The very map that was given, unless the declarations change a variable. */
  variables: Variables;
  /** Roughly what it took, in declarations. */
  cost: number;
}

const MAX_SUBSTITUTIONS = 20;
const COST_OF_A_SUM = 30;
const LAST_VARIABLE = /var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/y;

/** A variable that has no value, or refers to itself, unsets the property. */
function substituted(value: string, variables: Variables): string {
  let text = value;
  for (let round = 0; round < MAX_SUBSTITUTIONS && text.length <= MAX_VALUE_LENGTH; round++) {
    const at = text.lastIndexOf("var(");
    if (at < 0) return text.includes("\0") ? "unset" : text;
    LAST_VARIABLE.lastIndex = at;
    const [use, name = "", fallback = "\0"] = LAST_VARIABLE.exec(text) ?? [];
    if (!use) break;
    text =
      text.slice(0, at) + (variables.get(name) ?? fallback.trim()) + text.slice(at + use.length);
  }
  return "unset";
}

/** Resolves declarations, given from the weakest to the strongest. */
export function cascade(declarations: Declaration[], inherited: Variables): Cascaded {
  const ordered = declarations.toSorted((a, b) => Number(a.important) - Number(b.important));
  const changed = ordered.filter(({ property }) => property.startsWith("--"));
  const variables = changed.every(({ property, value }) => inherited.get(property) === value)
    ? inherited
    : new Map([...inherited, ...changed.map(({ property, value }) => [property, value] as const)]);
  let cost = ordered.length + (variables === inherited ? 0 : variables.size);
  const style = new Map<string, string>();
  for (const { property, value } of ordered) {
    if (property.startsWith("--")) continue;
    if (property === "all") style.clear();
    const written = substituted(value, variables);
    const isSum = holdsSum(written);
    cost += (isSum ? COST_OF_A_SUM : 0) + written.length / 20;
    for (const [name, each] of longhands(property, isSum ? solved(written, property) : written)) {
      style.delete(name);
      style.set(name, each);
    }
  }
  return { style, variables, cost };
}
