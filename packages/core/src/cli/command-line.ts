import { isAbsolute } from "node:path";
import { parseArgs } from "node:util";
import { invalidInput } from "../base/failure.ts";
import type { FlagTable, FlagValues } from "../base/flags.ts";
import { withHome } from "../base/flags.ts";

/** The flags as they were typed, by field. A switch has no values. */
export type GivenFlags = Map<string, string[]>;

export function flagName(field: string): string {
  return `--${field.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** Node's strict mode quotes values in its errors, and a value may be an address. */
export function splitArguments(
  table: FlagTable,
  args: string[],
): { given: GivenFlags; positionals: string[] } {
  const known = new Map(
    Object.entries(table).map(([field, flag]) => [flagName(field), { field, flag }]),
  );
  const types = [...known].map(([name, { flag }]) => [
    name.slice(2),
    { type: flag.valueName ? "string" : "boolean" },
  ]);
  const options = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } };
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });

  const given: GivenFlags = new Map();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { value } = token;
    const name = `--${token.name}`;
    const { field, flag } = known.get(name) ?? {};
    if (!field || !flag) {
      throw invalidInput(`Unknown flag ${/^[\w-]*/.exec(token.rawName)?.[0]}. See --help.`);
    }
    if (flag.valueName && (!value?.trim() || value.startsWith("--"))) {
      throw invalidInput(`${name} needs a value: ${name} ${flag.valueName}.`);
    }
    if (!flag.valueName && value !== undefined) throw invalidInput(`${name} takes no value.`);
    if (given.has(field) && !flag.repeatable) throw invalidInput(`Give ${name} only once.`);
    given.set(field, [...(given.get(field) ?? []), ...(value ? [value] : [])]);
  }
  return { given, positionals };
}

export function readFlags<Table extends FlagTable>(
  table: Table,
  given: GivenFlags,
): FlagValues<Table> {
  const values = Object.entries(table).map(([field, flag]) => [
    field,
    flag.read(given.get(field), flagName(field)),
  ]);
  return Object.fromEntries(values);
}

export function refuseRelativePaths(table: FlagTable, given: GivenFlags): void {
  for (const [field, [path = ""]] of given) {
    const reason = table[field]?.whyWholePath;
    if (!reason || isAbsolute(withHome(path))) continue;
    throw invalidInput(`${flagName(field)} needs a whole path, with no variable in it: ${reason}.`);
  }
}

/** The given flags of this table as arguments again. Paths become absolute, to work from any folder. */
export function spellFlags(table: FlagTable, given: GivenFlags): string[] {
  return [...given].flatMap(([field, values]) => {
    const flag = table[field];
    const name = flagName(field);
    if (!flag) return [];
    if (!flag.valueName) return [name];
    return values.flatMap((value) => [
      name,
      flag.isPath ? String(flag.read([value], name)) : value,
    ]);
  });
}
