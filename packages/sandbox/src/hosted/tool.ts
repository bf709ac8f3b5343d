import * as v from "valibot";
import type { Call } from "./call.ts";
import { describeIssue } from "./envelope.ts";
import { ToolError } from "./errors.ts";
import type { Fields } from "./fields.ts";

type Facts = {
  name: string;
  /** Quota units. */
  cost: number;
  /** How many of the day's requests a call counts as; 1 by default. */
  dailyCost?: number;
  /** The scopes that will do besides `gmail.modify`, without `gmail.`. */
  scopes: string[];
  /** Whether `gmail.modify` will not do. */
  onlyScopes?: true;
  readOnly?: true;
};

type Definition<Entries extends v.ObjectEntries> = Facts & {
  input: Entries;
  run(
    input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
    call: Call,
  ): object | Promise<object>;
};

export type Tool = Facts & {
  schema: v.GenericSchema;
  run(args: Fields, call: Call): object | Promise<object>;
};

export const Id = v.pipe(v.string(), v.nonEmpty());

export function defineTool<Entries extends v.ObjectEntries>(definition: Definition<Entries>): Tool {
  const { input, run, ...facts } = definition;
  const schema = v.strictObject(input);
  return {
    ...facts,
    schema,
    run(args, call): object | Promise<object> {
      const parsed = v.safeParse(schema, args);
      if (!parsed.success) throw new ToolError(describeIssue(parsed.issues[0]));
      return run(parsed.output, call);
    },
  };
}
