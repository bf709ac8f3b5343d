import { existsSync, unlinkSync } from "node:fs";
import { errorCode, invalidInput } from "../../base/failure.ts";
import { refuseOtherFile } from "../../credentials/credential-file.ts";
import type { Roster } from "../../server/roster.ts";
import { say } from "../command.ts";

export async function run({ options }: Roster): Promise<void> {
  const file = options.credentialFile;
  if (!file) throw invalidInput("Say which to remove: --account NAME or --credential-file PATH.");
  if (existsSync(file)) remove(file);
  else say(`There is no credential at ${file}`);
  say(
    "A grant stays valid at Google until you revoke it at https://myaccount.google.com/connections",
  );
  say("Revoking there ends the grants of all three servers, since they share one Cloud project.");
}

function remove(file: string): void {
  refuseOtherFile(file);
  try {
    unlinkSync(file);
  } catch (error) {
    throw invalidInput(`Cannot remove ${file} (${errorCode(error)}). Delete it yourself.`);
  }
  say(`Removed ${file}`);
}
