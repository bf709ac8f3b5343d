import { type Failure, invalidInput } from "../base/failure.ts";
import type { Command } from "./command.ts";
import { flagName, type GivenFlags } from "./command-line.ts";

/** Explains an unknown command, a `misplaced` flag of another command, or else a word too many. */
export function misuse(
  commands: Map<string, Command>,
  name: string,
  given: GivenFlags,
  misplaced: string | undefined,
): Failure {
  if (!commands.has(name)) {
    return invalidInput(`Unknown command. The commands are ${[...commands.keys()].join(", ")}.`);
  }
  if (misplaced) {
    const [owner] = [...commands].find(([, each]) => each.flags?.[misplaced]) ?? [];
    return invalidInput(`${flagName(misplaced)} belongs to the ${owner} command.`);
  }
  const nextStep = given.has("clientFile")
    ? "If a * after --client-file has matched several files, name one of them."
    : "See --help.";
  return invalidInput(`${name} takes only flags. ${nextStep}`);
}
