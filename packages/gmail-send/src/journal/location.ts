import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { invalidInput, pathFlag, switchFlag } from "@triptych-mcp/core/base";
import {
  configFolder,
  configHome,
  moveFromAppData,
  sourceName,
} from "@triptych-mcp/core/credentials";
import type { Options } from "@triptych-mcp/core/server";

export const JOURNAL_FLAGS = {
  journal: {
    ...pathFlag("DIR", "Keep the record of sends here. Default: in the config folder."),
    whyWholePath: "two working folders would make two journals, and a message could go twice",
  },
  noJournal: switchFlag("Keep the record of sends only in memory, so that a restart forgets it."),
};

/** Where the journals of credentials other than an `--account` are kept. No account has this name. */
export function otherJournalsFolder(): string {
  if (hasFixedConfigFolder()) return join(configFolder(), "send-journals");
  throw invalidInput(
    "The send journal has no fixed place. Set XDG_CONFIG_HOME to a whole path with no variable in it, or give --journal DIR or --no-journal.",
  );
}

function hasFixedConfigFolder(): boolean {
  try {
    return isAbsolute(configHome());
  } catch {
    return false;
  }
}

/**
 * Undefined for a record in memory. The default follows where the credential comes from, never its
 * token, so that a new token for the same mailbox lifts no block.
 */
export function journalFolder(options: Options<typeof JOURNAL_FLAGS>): string | undefined {
  const { journal, noJournal, credentialFile, profile } = options;
  if (journal && noJournal) throw invalidInput("Give --journal or --no-journal, not both.");
  if (journal || noJournal) return journal;
  const account = credentialFile && accountFolderOf(credentialFile);
  if (account) return accountJournal(account);
  const source = sourceName(options);
  // A host that hands this profile a bearer owns all state itself.
  if (!source || (source === "bearer" && profile === "plain")) return undefined;
  return join(otherJournalsFolder(), source);
}

/** An account's file has the account's journal, whichever flag or linked folder leads to it. */
function accountFolderOf(credentialFile: string): string | undefined {
  if (basename(credentialFile) !== "gmail-send.json") return undefined;
  const folder = dirname(credentialFile);
  if (dirname(folder) === configFolder()) return folder;
  if (!existsSync(folder)) return undefined;
  const real = realpathSync(folder);
  const account = join(configFolder(), basename(real));
  return existsSync(account) && realpathSync(account) === real ? account : undefined;
}

function accountJournal(accountFolder: string): string {
  const folder = join(accountFolder, "journal");
  const leftBehind = moveFromAppData(folder);
  if (!leftBehind) return folder;
  throw invalidInput(
    `This account has a second send journal, ${leftBehind}. Look at it with journal list --journal, check Gmail's Sent folder for its unknown sends, and then remove it.`,
  );
}
