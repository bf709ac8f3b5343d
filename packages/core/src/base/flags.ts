import { homedir } from "node:os";
import { resolve } from "node:path";
import { invalidInput } from "./failure.ts";

/** A command-line flag. Its parsing, its type, `--help` and the reference page all come from this. */
export interface Flag<Value = unknown> {
  description: string;
  /** What its value is called in help. A flag without one is a switch. */
  valueName?: string;
  repeatable?: boolean;
  isPath?: boolean;
  /** Why a server refuses a relative path here, if it does. */
  whyWholePath?: string;
  /** `given` is undefined if the flag is absent, and empty for a switch. `name` is for errors. */
  read(given: string[] | undefined, name: string): Value;
}

/** Flags by the field that each is read as. The field `repeatWindow` is `--repeat-window`. */
export type FlagTable = Record<string, Flag>;
export type NoFlags = Record<never, Flag>;
export type FlagValues<Table extends FlagTable> = {
  [Field in keyof Table]: ReturnType<Table[Field]["read"]>;
};

type Parse<Value> = (text: string, name: string) => Value;

export function switchFlag(description: string): Flag<boolean> {
  return { description, read: (given) => given !== undefined };
}

/** `parse` throws a `Failure` for a value that will not do. */
export function valueFlag<Value>(
  valueName: string,
  description: string,
  parse: Parse<Value>,
): Flag<Value | undefined> {
  return {
    valueName,
    description,
    read: (given, name) => (given?.[0] === undefined ? undefined : parse(given[0], name)),
  };
}

export function listFlag<Value>(
  valueName: string,
  description: string,
  parse: Parse<Value>,
): Flag<Value[]> {
  return {
    valueName,
    description: `${description} Repeatable.`,
    repeatable: true,
    read: (given = [], name) => given.map((text) => parse(text, name)),
  };
}

export function textFlag(valueName: string, description: string): Flag<string | undefined> {
  return valueFlag(valueName, description, (text) => text);
}

export function pathFlag(valueName: "PATH" | "DIR", description: string): Flag<string | undefined> {
  return { ...valueFlag(valueName, description, (text) => resolve(withHome(text))), isPath: true };
}

/** No shell stands between a client's JSON and the server, so a leading ~ is expanded here. */
export function withHome(path: string): string {
  return path.replace(/^~(?=[\\/]|$)/, homedir);
}

/** It takes whole numbers only, unless a bound is a fraction. */
export function numberFlag(
  valueName: string,
  description: string,
  [least, most]: [number, number],
): Flag<number | undefined> {
  const whole = Number.isInteger(least) && Number.isInteger(most);
  return valueFlag(valueName, description, (text, name) => {
    const number = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw invalidInput(
      `${name} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`,
    );
  });
}

export function choiceFlag<const Choice extends string>(
  description: string,
  choices: readonly Choice[],
): Flag<Choice | undefined> {
  return valueFlag("NAME", description, (text, name) => {
    const choice = choices.find((each) => each === text);
    if (choice) return choice;
    throw invalidInput(`${name} must be one of: ${choices.join(", ")}.`);
  });
}

export function withDefault<Value>(
  fallback: NoInfer<Value>,
  flag: Flag<Value | undefined>,
): Flag<Value> {
  return {
    ...flag,
    description: `${flag.description} Default: ${fallback}.`,
    read: (given, name) => flag.read(given, name) ?? fallback,
  };
}
