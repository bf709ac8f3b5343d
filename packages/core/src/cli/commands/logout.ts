import { existsSync, lstatSync, realpathSync } from "node:fs";
import { invalidInput } from "../../base/failure.ts";
import { refuseOtherFile } from "../../credentials/credential-file.ts";
import { removeLogin } from "../../credentials/saved-login.ts";
import type { Roster } from "../../server/roster.ts";
import { say } from "../command.ts";

export async function run({ options }: Roster): Promise<void> {
  if (options.credentialCommand) {
    throw invalidInput(
      "Nothing is saved for --credential-command. Remove the secret from where the command gets it; a running server then stops when its token expires, or at once if the command is removed.",
    );
  }
  if (options.serviceAccount) {
    throw invalidInput(
      "Nothing is saved for --service-account. Delete the key file, which stops a running server at its next call, and delete the key in Google's Cloud console.",
    );
  }
  const file = options.credentialFile;
  if (!file) throw invalidInput("Say which to remove: --account NAME or --credential-file PATH.");
  if (!options.account) refuseOtherFile(file);
  if (existsSync(file)) await remove(file);
  else say(`There is no credential at ${file}`);
  say(
    "A grant stays valid at Google until you revoke it at https://myaccount.google.com/connections",
  );
  say("Revoking there ends the grants of all three servers, since they share one Cloud project.");
}

/** What a link leads to may be a secret store's, so it is named and left. */
async function remove(file: string): Promise<void> {
  const target = lstatSync(file).isSymbolicLink() && realpathSync(file);
  await removeLogin(file, (removed) => say(`Removed ${removed}`));
  if (target) say(`That was a link to ${target}, which is left for you to delete.`);
}
