import * as v from "valibot";
import type { Call } from "./call.ts";
import { describeIssue } from "./envelope.ts";
import { ToolError } from "./errors.ts";

type Facts = {
  name: string;
  /** Quota units. */
  cost: number;
  /** The scopes that will do besides `gmail.modify`, without `gmail.`. */
  scopes: string[];
  readOnly?: true;
};

type Definition<Entries extends v.ObjectEntries> = Facts & {
  input: Entries;
  run(
    input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
    call: Call,
  ): object | Promise<object>;
};

export type Tool = Facts & { schema: v.GenericSchema; run(call: Call): object | Promise<object> };

export const Id = v.pipe(v.string(), v.nonEmpty());

export function defineTool<Entries extends v.ObjectEntries>(definition: Definition<Entries>): Tool {
  const { input, run, ...facts } = definition;
  const schema = v.strictObject(input);
  return {
    ...facts,
    schema,
    run(call): object | Promise<object> {
      const parsed = v.safeParse(schema, call.params.arguments);
      if (!parsed.success) throw new ToolError(describeIssue(parsed.issues[0]));
      return run(parsed.output, call);
    },
  };
}
