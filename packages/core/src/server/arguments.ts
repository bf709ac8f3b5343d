import type { JsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { invalidInput } from "../base/failure.ts";
import { isRecord, parseJson } from "../base/json.ts";
import { withoutFillers } from "./fillers.ts";
import { jsonSchema } from "./listing.ts";
import type { Tool } from "./tool.ts";

type Arguments = Record<string, unknown>;

/** Checks a call's arguments against the schema that this server advertised for the tool. */
export function parseArguments(tool: Tool, advertised: JsonSchema, given: Arguments): Arguments {
  const input = intendedArguments(tool, given);
  checkOffered(input, advertised, tool.name, tool.remedies);
  const parsed = v.safeParse(tool.input, input, { abortEarly: true, message: ruleBroken });
  if (parsed.success) {
    checkNarrowed(input, advertised, tool.remedies);
    return parsed.output;
  }

  const [{ path = [], message }] = parsed.issues;
  const place = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${safeName(key)}`));
  throw invalidInput(`${place.join("").slice(1)} ${message}.`);
}

/** Goes by the tool's whole schema, so a filler is harmless in what this set-up leaves out, too. */
function intendedArguments({ input, exactArguments }: Tool, given: Arguments): Arguments {
  const schema = jsonSchema(input);
  if (exactArguments) return withoutFillers(given, schema, true);
  // Twice, since converting turns 0 into "0", and "[]" into [].
  return withoutFillers(convertAll(withoutFillers(given, schema), schema), schema);
}

function checkOffered(
  input: Arguments,
  { properties = {} }: JsonSchema,
  owner: string,
  remedies?: Tool["remedies"],
): void {
  const known = Object.keys(properties);
  const unknown = Object.keys(input).filter((name) => !known.includes(name));
  if (unknown.length === 0) return;
  const names = unknown.slice(0, 5).map(safeName).join(", ");
  throw invalidInput(
    `Unknown argument: ${names}. ${owner} takes ${known.join(", ") || "no arguments"}.${remediesFor(unknown, remedies)}`,
  );
}

/** An upstream or a flag may advertise less than the tool itself can take. */
function checkNarrowed(
  input: Arguments,
  { properties = {} }: JsonSchema,
  remedies?: Tool["remedies"],
): void {
  for (const [name, value] of Object.entries(input)) {
    const schema = properties[name];
    const { maxItems: most, enum: choices } = typeof schema === "object" ? schema : {};
    // The choices are not quoted, since they may be addresses.
    if (choices?.every((choice) => choice !== value)) {
      throw invalidInput(
        `${name} must be one of the values in its schema.${remediesFor([name], remedies)}`,
      );
    }
    if (most && Array.isArray(value) && value.length > most) {
      throw invalidInput(`${name} must have at most ${most} items.`);
    }
  }
}

function remediesFor(names: string[], remedies: Tool["remedies"] = {}): string {
  return Object.entries(remedies)
    .map(([name, remedy]) => (names.includes(name) ? ` ${remedy}` : ""))
    .join("");
}

/** An error names an argument only if the name cannot be an address or a piece of mail. */
function safeName(name: unknown): string {
  return /^[\w-]{1,40}$/.test(String(name)) ? String(name) : "(unprintable name)";
}

/** Stands in for valibot's messages, which quote the value. */
function ruleBroken({ type, expected, input, requirement }: v.BaseIssue<unknown>): string {
  if (type === "strict_object" && expected === "never") return "is not a known field";
  if (input === undefined) return "is required";
  const rules: Record<string, string> = {
    array: 'must be a list, such as ["first", "second"] or []',
    strict_object: "must be an object",
    integer: "must be a whole number",
    max_length: `must have at most ${requirement} items`,
    min_length: `must have at least ${requirement} item`,
    max_value: `must be at most ${requirement}`,
    min_value: `must be at least ${requirement}`,
    picklist: `must be one of ${expected}`,
  };
  return rules[type] ?? `must be a ${expected}`;
}

function convertAll(given: Arguments, { properties = {} }: JsonSchema): Arguments {
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, convert(value, properties[name])]),
  );
}

/** Reads a value as clients really send it: a lone item for a list, or JSON inside a string. */
function convert(value: unknown, schema: JsonSchema["items"]): unknown {
  if (typeof schema !== "object" || Array.isArray(schema)) return value;
  if (schema.type === "string") return Number.isSafeInteger(value) ? String(value) : value;

  if (value === "null") return null;
  const decoded = typeof value === "string" ? (parseJson(value) ?? value) : value;
  if (schema.type === "array") {
    const items: unknown[] = Array.isArray(decoded) ? decoded : [value];
    return items.map((item) => convert(item, schema.items));
  }
  return schema.type === "object" && isRecord(decoded) ? convertAll(decoded, schema) : decoded;
}
