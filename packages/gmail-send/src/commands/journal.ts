import { existsSync } from "node:fs";
import { invalidInput } from "@triptych-mcp/core/base";
import { type Invocation, say } from "@triptych-mcp/core/cli";
import type { Options } from "@triptych-mcp/core/server";
import { DiskJournal } from "../journal/disk.ts";
import { stateOf, stillMatters } from "../journal/entry.ts";
import { hasHeartbeat } from "../journal/heartbeat.ts";
import { type JOURNAL_FLAGS, journalFolder, otherJournalsFolder } from "../journal/location.ts";

export async function run({ options, operands }: Invocation<typeof JOURNAL_FLAGS>): Promise<void> {
  const [action, ref, ...more] = operands;
  if (action === "list" && !ref) return list(openJournal(options));
  if (action === "release" && ref && more.length === 0) return release(openJournal(options), ref);
  throw invalidInput("Use journal list, or journal release REF.");
}

/** A slip in a name must not pass for a journal with no sends. */
function openJournal(options: Options<typeof JOURNAL_FLAGS>): DiskJournal {
  const { credentialFile, credentialCommand, journal } = options;
  const folder = journalFolder(options);
  if (!folder) {
    throw invalidInput(
      `Say which journal: give the server's --account, --credential-file or credential variable, or else --journal DIR. Those of the variables are in ${otherJournalsFolder()}`,
    );
  }
  const source = credentialFile ?? credentialCommand;
  if (existsSync(folder) || journal || !source || existsSync(source))
    return new DiskJournal(folder);
  throw invalidInput(`There is no ${source}, and no journal of its sends. Check its spelling.`);
}

function list(journal: DiskJournal): void {
  const { folder } = journal;
  if (!existsSync(folder))
    return void say(`There is no ${folder}: nothing was sent with it, or its name is wrong.`);
  const entries = journal.read().entries.filter(stillMatters);
  if (entries.length === 0) return void say(`No recent sends are recorded in ${folder}`);
  say(`${"REF".padEnd(14)}${"STATE".padEnd(10)}TIME`);
  for (const entry of entries) say(`${entry.ref}  ${stateOf(entry).padEnd(10)}${entry.at}`);
  if (entries.some((entry) => stateOf(entry) === "unknown")) {
    say(
      "\nLook in Gmail's Sent folder around each unknown time. To allow it again: journal release REF",
    );
  }
}

async function release(journal: DiskJournal, ref: string): Promise<void> {
  const found = journal.read().entries.find((entry) => entry.ref === ref);
  if (!found) throw invalidInput("The journal has no such REF. See journal list.");
  const stillInFlight = invalidInput(
    "That send is still in flight, or has only just ended. Look at journal list again shortly.",
  );
  if (found.state === "sending" && (await hasHeartbeat(journal.folder))) throw stillInFlight;
  journal.update(({ entries }) => {
    const entry = entries.find((each) => each.ref === ref);
    if (!entry || entry.state === "released") return undefined;
    if (entry.state !== found.state) throw stillInFlight;
    return { put: [{ ...entry, state: "released", pid: undefined, pausesFor: undefined }] };
  });
  say(`Released ${ref}. That message can be sent again.`);
}
