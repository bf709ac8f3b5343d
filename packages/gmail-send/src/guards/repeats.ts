import { Failure, shellWord } from "@triptych-mcp/core/base";
import { ageMs, type Entry, secondsLeft } from "../journal/entry.ts";
import { couldBeRetryOf, type Fingerprint, isSameMessage } from "./fingerprint.ts";
import { sentSearch } from "./sent-search.ts";

/** What the refusals need to know beside the entries. */
export interface RepeatRules {
  windowSeconds: number;
  journalFolder: string | undefined;
  stateOf(entry: Entry): Entry["state"];
}

/**
 * Refuses a send that repeats one in the journal. If it only resembles one in flight, that is
 * returned, since everything depends on how it ends.
 */
export function checkRepeat(
  entries: Entry[],
  print: Fingerprint,
  rules: RepeatRules,
): Entry | undefined {
  let inFlight: Entry | undefined;
  for (const entry of entries) {
    const state = rules.stateOf(entry);
    if (state === "sent" && isSameMessage(entry, print) && isWithin(entry, rules.windowSeconds)) {
      throw alreadySent(entry, print);
    }
    if (state === "sent" || state === "released" || !couldBeRetryOf(entry, print)) continue;
    if (state === "unknown") throw mayHaveBeenSent(entry, rules.journalFolder);
    if (isSameMessage(entry, print)) throw stillInFlight();
    inFlight ??= entry;
  }
  return inFlight;
}

/** By either clock, since one that was behind Google's may have been corrected meanwhile. */
function isWithin(entry: Entry, seconds: number): boolean {
  const age = ageMs(entry) / 1000;
  return age < seconds || Math.abs(age - (entry.clockOffset ?? 0)) < seconds;
}

export function stillInFlight(): Failure {
  return new Failure(
    "duplicate_send",
    "A send like this one is still in flight, so this one was not sent. Do not repeat it; ask the person to check Sent.",
  );
}

function alreadySent({ at, grant }: Entry, print: Fingerprint): Failure {
  const message =
    grant && grant !== print.grant
      ? `This message went at ${at} under another token that shares this journal. Do not send it again. If that token is another mailbox's, the operator must give each mailbox its own --journal.`
      : `This message was already sent at ${at}. Do not send it again.`;
  return new Failure("duplicate_send", message);
}

function mayHaveBeenSent(entry: Entry, journalFolder: string | undefined): Failure {
  const cause =
    "A send to one of these recipients, with this subject or this body, has an unknown outcome, so this one was not sent.";
  const report = { check: sentSearch(entry) };
  if (entry.lapsesAfter) {
    const retryAfterSeconds = secondsLeft(entry, Math.max(entry.lapsesAfter, entry.pausesFor ?? 0));
    const nextStep =
      "That one met Google's request quota, so this block ends by itself. Wait retryAfterSeconds.";
    return new Failure("duplicate_send", `${cause} ${nextStep}`, { retryAfterSeconds, report });
  }
  const way = journalFolder
    ? `run: ${releaseCommand(entry.ref, journalFolder)}`
    : "restart gmail-send.";
  const nextStep = `Do not reword it. Search for it with check, or ask the person to check Sent; if it is not there, the operator can ${way}`;
  return new Failure("duplicate_send", `${cause} ${nextStep}`, { report });
}

/** With whole paths, since the operator's shell has neither the client's folder nor its PATH. */
function releaseCommand(ref: string, folder: string): string {
  // PowerShell does not run a quoted path, and Node's has a space on Windows.
  const node = process.platform === "win32" ? "node" : process.execPath;
  const program = [node, String(process.argv[1])];
  return [...program, "journal", "release", ref, "--journal", folder].map(shellWord).join(" ");
}
