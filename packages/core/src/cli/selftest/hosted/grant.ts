import { Failure, invalidInput } from "../../../base/failure.ts";
import type { Answer } from "../../../google/hosted/answer.ts";
import type { Roster } from "../../../server/roster.ts";
import { say } from "../../command.ts";
import { tell } from "../terminal.ts";
import { type Cost, Trial } from "../trial.ts";
import { Verdict } from "../verdict.ts";
import { ALWAYS, answerTo, decide, type ToolCall } from "./calls.ts";

/** Makes a call, and puts its prompt to the person if there is one. */
type Offer = (call: ToolCall) => Promise<{ asked: boolean; answer: Answer }>;

export interface GrantPlan {
  most: Cost;
  /** Finds a call of each tool that Google asks about, and hands it to `offer`. */
  bringUp(trial: Trial, offer: Offer): Promise<void>;
}

const ADVICE = `To let a client that cannot ask do this, choose ${ALWAYS}.`;

/** Brings up Google's prompts, and says for each tool whether it will ask again. */
export async function runGrant(roster: Roster, { most, bringUp }: GrantPlan): Promise<void> {
  if (roster.options.upstream !== "hosted") {
    throw invalidInput("Only Google's MCP server has prompts. Add --upstream hosted.");
  }
  const trial = await Trial.begin(roster, most);
  if (!trial.terminal) {
    throw invalidInput("Only a person can answer Google. Run grant in a terminal.");
  }
  tell('Google keeps an "always" for 90 days, and it cannot be taken back. None covers sending.');
  const outcomes = new Map<string, string>();

  function fallShort(tool: string, outcome: string): void {
    outcomes.set(tool, outcome);
    process.exitCode = 1;
  }

  const offer: Offer = async (call) => {
    const [tool] = call;
    const first = await answerTo(trial, call);
    if (first.kind !== "prompt") {
      if (first.kind === "done") outcomes.set(tool, "Google did not ask.");
      else fallShort(tool, "Google refused the call. Run selftest.");
      return { asked: false, answer: first };
    }
    if (!first.prompt.choices.includes(ALWAYS)) {
      fallShort(tool, 'Google offers no "always".');
      return { asked: true, answer: first };
    }
    const { choice, answer } = await decide(trial, call, first.prompt, ADVICE);
    if (choice === ALWAYS && answer.kind === "done") outcomes.set(tool, "Always allowed.");
    else fallShort(tool, "Google will ask again.");
    return { asked: true, answer };
  };

  try {
    await bringUp(trial, offer);
  } catch (error) {
    if (!(error instanceof Verdict)) throw error;
    throw new Failure("rejected", `${error.message} Nothing more was asked.`);
  } finally {
    await trial.tidyUp();
    for (const [tool, outcome] of outcomes) say(`${tool}: ${outcome}`);
  }
}
