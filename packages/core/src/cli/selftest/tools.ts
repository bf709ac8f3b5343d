import * as v from "valibot";
import { Failure } from "../../base/failure.ts";
import { ToolRunner } from "../../server/runner.ts";
import type { Trial } from "./trial.ts";
import { need } from "./verdict.ts";

/** Calls one of the server's own tools as a client would, with every guard in its way. */
export async function callTool<T>(
  trial: Trial,
  name: string,
  args: Record<string, unknown>,
  result: v.GenericSchema<unknown, T>,
): Promise<T> {
  const running = new ToolRunner(trial.roster, trial.account).run(name, args, trial.caller());
  const outcome = need(await running, `With these flags the server does not offer ${name}.`);
  if (outcome instanceof Failure) throw outcome;
  return v.parse(result, JSON.parse(outcome.text));
}
