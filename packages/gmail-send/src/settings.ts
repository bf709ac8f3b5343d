import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import {
  invalidInput,
  type LocalCheck,
  listFlag,
  numberFlag,
  switchFlag,
  unlessEmpty,
  valueFlag,
  withDefault,
} from "@triptych-mcp/core/base";
import { secretPaths } from "@triptych-mcp/core/credentials";
import { isBareAddress, isDomain } from "@triptych-mcp/core/mail";
import type { Options, Setup } from "@triptych-mcp/core/server";
import { Guards } from "./guards/guards.ts";
import { DiskJournal } from "./journal/disk.ts";
import { memoryJournal } from "./journal/journal.ts";
import { JOURNAL_FLAGS, journalFolder } from "./journal/location.ts";
import { parseSender, type Senders } from "./senders.ts";

export const FLAGS = {
  confirm: switchFlag("Ask the person before every send, showing all of it."),
  allowRecipient: listFlag("ADDRESS", "Send only to this address or @domain.", recipientRule),
  maxSendsPerHour: numberFlag("N", "Refuse to send more than this in any hour.", [0, 100_000]),
  repeatWindow: withDefault(
    3600,
    numberFlag("SECONDS", "Refuse the same message again for this long.", [0, 31_536_000]),
  ),
  ...JOURNAL_FLAGS,
  from: listFlag(
    "ADDRESS",
    'Allow sending as this verified alias, alone or as "Name <address>".',
    parseSender,
  ),
  defaultFrom: valueFlag(
    "ADDRESS",
    'The "Name <address>" of a message that names no from.',
    parseSender,
  ),
  filesDir: FILES_DIR_FLAG,
};

export interface Services {
  guards: Guards;
  filesDir?: string;
  senders: Senders;
}

export function setUp(options: Options<typeof FLAGS>): Setup<Services> {
  const { filesDir, from, defaultFrom } = options;
  const namesSender = from.length > 0 || defaultFrom;
  if (namesSender && options.upstream === "hosted") {
    throw invalidInput(
      "Google's MCP server cannot send as an alias. Leave out --from and --default-from.",
    );
  }
  if (namesSender && options.profile === "plain") {
    throw invalidInput("Profile plain writes no From header. Leave out --from and --default-from.");
  }
  const folder = journalFolder(options);
  const guards = new Guards(folder ? new DiskJournal(folder) : memoryJournal(), {
    allowed: unlessEmpty(options.allowRecipient),
    confirm: options.confirm,
    account: options.account,
    maxPerHour: options.maxSendsPerHour,
    repeatWindowSeconds: options.repeatWindow,
  });
  return {
    services: { guards, filesDir, senders: { from, defaultFrom } },
    confirms: options.confirm,
    checks: [
      journalCheck(folder),
      ...(filesDir ? [filesDirCheck(filesDir, [...secretPaths(options), folder])] : []),
    ],
  };
}

/** Not at start-up: a server that starts can tell the model, and so the person, what is wrong. */
function journalCheck(folder: string | undefined): LocalCheck {
  const run = async (): Promise<string> =>
    (await import("./journal/check.ts")).examineJournal(folder);
  return { name: "journal", atStartUp: false, run };
}

function recipientRule(rule: string): string {
  if (rule.startsWith("@") ? isDomain(rule.slice(1)) : isBareAddress(rule)) return rule;
  throw invalidInput("Each --allow-recipient takes one address, or a domain after an @.");
}
