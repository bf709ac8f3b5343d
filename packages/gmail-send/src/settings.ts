import { join } from "node:path";
import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import {
  invalidInput,
  listFlag,
  numberFlag,
  pathFlag,
  switchFlag,
  unlessEmpty,
  withDefault,
} from "@triptych-mcp/core/base";
import { isBareAddress, isDomain } from "@triptych-mcp/core/mail";
import type { Options, Setup } from "@triptych-mcp/core/server";
import { Guards } from "./guards/guards.ts";
import { journalCheck } from "./journal/check.ts";
import { diskJournal } from "./journal/disk.ts";
import { memoryJournal } from "./journal/journal.ts";

export const FLAGS = {
  confirm: switchFlag("Ask the person before every send, showing all of it."),
  allowRecipient: listFlag("ADDRESS", "Send only to this address or @domain.", recipientRule),
  maxSendsPerHour: numberFlag("N", "Refuse to send more than this in any hour.", [0, 100_000]),
  repeatWindow: withDefault(
    3600,
    numberFlag("SECONDS", "Refuse the same message again for this long.", [0, 31_536_000]),
  ),
  journal: pathFlag("DIR", "Keep the record of sends here. On by default with --account."),
  from: listFlag("ADDRESS", "Allow sending as this verified alias.", alias),
  filesDir: FILES_DIR_FLAG,
};

export interface Services {
  guards: Guards;
  filesDir?: string;
}

export function journalFolder({
  journal,
  accountFolder,
}: Options<typeof FLAGS>): string | undefined {
  return journal ?? (accountFolder && join(accountFolder, "journal"));
}

export function setUp(options: Options<typeof FLAGS>): Setup<Services> {
  const { filesDir, credentialFile } = options;
  if (options.from.length > 0 && options.upstream === "hosted") {
    throw invalidInput("Google's MCP server cannot send as an alias. Leave out --from.");
  }
  const folder = journalFolder(options);
  const guards = new Guards(folder ? diskJournal(folder) : memoryJournal(), {
    allowed: unlessEmpty(options.allowRecipient),
    confirm: options.confirm,
    maxPerHour: options.maxSendsPerHour,
    repeatWindowSeconds: options.repeatWindow,
  });
  return {
    services: { guards, filesDir },
    checks: [
      journalCheck(folder),
      ...(filesDir ? [filesDirCheck(filesDir, [credentialFile, folder])] : []),
    ],
  };
}

function recipientRule(rule: string): string {
  if (rule.startsWith("@") ? isDomain(rule.slice(1)) : isBareAddress(rule)) return rule;
  throw invalidInput("Each --allow-recipient takes one address, or a domain after an @.");
}

function alias(address: string): string {
  if (isBareAddress(address)) return address;
  throw invalidInput("Each --from takes one bare address.");
}
