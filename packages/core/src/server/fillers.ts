import type { JsonSchema } from "@valibot/to-json-schema";
import { isRecord } from "../base/json.ts";

/** An argument is never deeper than a list of drafts, each with a list of files. */
const DEEPEST = 6;

/**
 * Some clients make every optional argument required, so their models send something for each.
 * A filler is such a value: an empty one of any type, or a list or object that holds nothing else.
 */
function isFiller(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return !value;
  return depth < DEEPEST && Object.values(value).every((each) => isFiller(each, depth + 1));
}

/** The fields that were meant. With `onlyOptional`, a required field is not even looked into. */
export function withoutFillers(
  given: Record<string, unknown>,
  { properties = {}, required = [] }: JsonSchema,
  onlyOptional = false,
): Record<string, unknown> {
  const meant = Object.entries(given).flatMap(([name, value]) => {
    // A name that the tool does not have is a mistake, and is left for the check to refuse.
    if (!Object.hasOwn(properties, name)) return [[name, value]];
    const isRequired = required.includes(name);
    if (!isRequired && isFiller(value)) return [];
    return [[name, isRequired && onlyOptional ? value : cleaned(value, properties[name])]];
  });
  return Object.fromEntries(meant);
}

function cleaned(value: unknown, schema: JsonSchema["items"]): unknown {
  if (typeof schema !== "object" || Array.isArray(schema)) return value;
  if (!Array.isArray(value)) return isRecord(value) ? withoutFillers(value, schema) : value;
  // Beside real items, 0 is one too.
  const items = value.filter((item) => item === 0 || !isFiller(item));
  return items.map((item) => cleaned(item, schema.items));
}
