// The parts of results that recipes go on from.
import * as v from "valibot";

export const Arguments = v.record(v.string(), v.unknown());

export const Prepared = v.object({
  arguments: Arguments,
  save: v.optional(Arguments, {}),
  discard: v.optional(Arguments, {}),
});

const Row = v.object({
  id: v.string(),
  subject: v.string(),
  addressed: v.string(),
  waitingOn: v.optional(v.string()),
  bounced: v.optional(v.boolean()),
});
export const Rows = v.object({ asOf: v.string(), threads: v.array(Row) });

export const status = (value: string): v.GenericSchema => v.object({ status: v.literal(value) });
export const holding = (words: string): v.GenericSchema => v.pipe(v.string(), v.includes(words));
