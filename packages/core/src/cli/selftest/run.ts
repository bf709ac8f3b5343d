import { CannotAsk } from "../../base/call.ts";
import { type Category, Failure } from "../../base/failure.ts";
import type { Invocation } from "../command.ts";
import { probe } from "../probe.ts";
import type { SELFTEST_FLAGS } from "./declarations.ts";
import { type Line, printReport } from "./report.ts";
import { type Cost, Trial } from "./trial.ts";
import { need, Verdict } from "./verdict.ts";

/** Assumptions by name. One holds if its function returns, with a detail or without. */
export type Checks = Record<string, (trial: Trial) => Promise<string | undefined> | Promise<void>>;

export interface Plan {
  most: Cost;
  reads: Checks;
  changes?: {
    /** The flag that asks for these. */
    flag: string;
    /** What they will do, for the person to agree to. Undefined without the flag. */
    offer: string | undefined;
    checks: Checks;
  };
}

const CREDENTIAL = "Google accepts this credential";

/** These say nothing about an assumption, and asking on would only prolong them. */
const ENDS_THE_RUN: Category[] = [
  "rate_limited",
  "unavailable",
  "write_unknown_outcome",
  "send_unknown_outcome",
];

const UNAPPROVED = "It needs an approval, which only a person at a terminal can give.";

const NOT_TRIED: Partial<Record<Category, string>> = {
  declined: UNAPPROVED,
  policy_refused: "One of the server's guards refused it.",
  duplicate_send: "The journal holds a like message. See journal list.",
};

/** Tests each assumption in turn and prints the report. A run that was cut short then fails. */
export async function runSelftest(
  invocation: Invocation<typeof SELFTEST_FLAGS>,
  { most, reads, changes }: Plan,
): Promise<void> {
  const trial = await Trial.begin(invocation, most);
  const whyNoChanges = changes && (await withheldConsent(trial, changes));
  const checks: Checks = { [CREDENTIAL]: checkCredential, ...reads, ...changes?.checks };
  const lines: Line[] = [];
  let cutShort: Failure | undefined;

  for (const [name, check] of Object.entries(checks)) {
    const excuse = cutShort ? "The run ended above." : changes?.checks[name] && whyNoChanges;
    try {
      need(!excuse, excuse ?? "");
      lines.push({ name, result: "holds", detail: (await check(trial)) ?? undefined });
    } catch (error) {
      lines.push({ name, ...outcomeOf(error) });
      if (!(error instanceof Failure)) continue;
      if (name === CREDENTIAL || ENDS_THE_RUN.includes(error.category)) cutShort = error;
    }
  }
  await trial.tidyUp();
  printReport(trial, lines, invocation.options.json);
  if (cutShort) throw cutShort;
  if (lines.some(({ result }) => result === "differs")) process.exitCode = 1;
}

async function withheldConsent(
  trial: Trial,
  { flag, offer }: NonNullable<Plan["changes"]>,
): Promise<string | undefined> {
  if (!offer) return `It needs ${flag}.`;
  if (await trial.askToChange(offer)) return undefined;
  return trial.terminal ? "The answer was not yes." : `${flag} needs a terminal.`;
}

async function checkCredential({ roster, account }: Trial): Promise<void> {
  await account.tokens.get();
  const canRead = "probe" in (await roster.loadOperations());
  need(canRead || account.tokens.refreshes, "Only a send can try a bearer.");
  await probe(roster, account);
}

/** A failure's own message can name a file or an account, so the report has only its category. */
function outcomeOf(error: unknown): Omit<Line, "name"> {
  if (error instanceof Verdict) return { result: error.result, detail: error.message };
  if (!(error instanceof Failure)) {
    const kind = error instanceof Error ? error.constructor.name : "error";
    return { result: "differs", detail: `The check met an unexpected ${kind}.` };
  }
  const { category, details } = error;
  const notTried = error instanceof CannotAsk ? UNAPPROVED : NOT_TRIED[category];
  if (notTried) return { result: "not tested", detail: notTried };
  return {
    result: ENDS_THE_RUN.includes(category) ? "not tested" : "differs",
    detail: `It failed as ${category}${details.httpStatus ? `, HTTP ${details.httpStatus}` : ""}.`,
  };
}
