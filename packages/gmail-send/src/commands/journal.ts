import { invalidInput } from "@triptych-mcp/core/base";
import { type Invocation, say } from "@triptych-mcp/core/cli";
import { diskJournal } from "../journal/disk.ts";
import { type Journal, stateOf } from "../journal/journal.ts";
import { type FLAGS, journalFolder } from "../settings.ts";

export async function run({ options, operands }: Invocation<typeof FLAGS>): Promise<void> {
  const folder = journalFolder(options);
  if (!folder) throw invalidInput("Say which journal: --account NAME or --journal DIR.");
  const [action, ref, ...more] = operands;
  if (action === "list" && !ref) return list(diskJournal(folder), folder);
  if (action === "release" && ref && more.length === 0) return release(diskJournal(folder), ref);
  throw invalidInput("Use journal list, or journal release REF.");
}

function list(journal: Journal, folder: string): void {
  const { entries } = journal.read();
  if (entries.length === 0) return void say(`No sends are recorded in ${folder}`);
  say(`${"REF".padEnd(14)}${"STATE".padEnd(10)}TIME`);
  for (const entry of entries) say(`${entry.ref}  ${stateOf(entry).padEnd(10)}${entry.at}`);
  if (entries.some((entry) => stateOf(entry) === "unknown")) {
    say(
      "\nLook in Gmail's Sent folder around each unknown time. To allow it again: journal release REF",
    );
  }
}

function release(journal: Journal, ref: string): void {
  const found = journal.read().entries.find((entry) => entry.ref === ref);
  if (!found) throw invalidInput("The journal has no such REF. See journal list.");
  if (stateOf(found) === "sending") {
    throw invalidInput(
      `That send is still in flight, in process ${found.pid}. Wait until journal list shows its outcome, an hour at most.`,
    );
  }
  journal.update(({ entries }) => {
    if (!entries.some((entry) => entry.ref === ref && entry.state !== "released")) return undefined;
    return entries.map((entry) =>
      entry.ref === ref ? { ...entry, state: "released", pid: undefined } : entry,
    );
  });
  say(`Released ${ref}. That message can be sent again.`);
}
