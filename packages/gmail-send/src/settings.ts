import { join } from "node:path";
import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import { invalidInput } from "@triptych-mcp/core/base";
import type { Flag, Options } from "@triptych-mcp/core/cli";
import { isBareAddress, isDomain } from "@triptych-mcp/core/mail";
import type { Setup } from "@triptych-mcp/core/server";
import { Guards } from "./guards/guards.ts";
import { journalCheck } from "./journal/check.ts";
import { diskJournal } from "./journal/disk.ts";
import { memoryJournal } from "./journal/journal.ts";
import type { Services } from "./mailbox.ts";

export const FLAGS: Flag[] = [
  { name: "confirm", description: "Ask the person before every send, showing all of it." },
  {
    name: "allow-recipient",
    value: "ADDRESS",
    repeatable: true,
    description: "Send only to this address or @domain. Repeatable.",
  },
  {
    name: "max-sends-per-hour",
    value: "N",
    description: "Refuse to send more than this in any hour.",
  },
  {
    name: "repeat-window",
    value: "SECONDS",
    description: "Refuse the same message again for this long. Default: 3600.",
  },
  {
    name: "journal",
    value: "DIR",
    description: "Keep the record of sends here. On by default with --account.",
  },
  {
    name: "from",
    value: "ADDRESS",
    repeatable: true,
    description: "Allow sending as this verified alias. Repeatable.",
  },
  FILES_DIR_FLAG,
];

export function journalFolder({ flags, accountFolder }: Options): string | undefined {
  return flags.path("journal") ?? (accountFolder && join(accountFolder, "journal"));
}

export function setUp(options: Options): Setup<Services> {
  const { flags, credentialFile } = options;
  const filesDir = flags.path("files-dir");
  const folder = journalFolder(options);
  const from = flags.get("from");
  const allowed = flags.get("allow-recipient");
  if (from && !from.every(isBareAddress)) throw invalidInput("Each --from takes one bare address.");
  if (from && options.upstream === "hosted") {
    throw invalidInput("Google's MCP server cannot send as an alias. Leave out --from.");
  }
  if (
    allowed?.some((rule) => !(rule.startsWith("@") ? isDomain(rule.slice(1)) : isBareAddress(rule)))
  ) {
    throw invalidInput("Each --allow-recipient takes one address, or a domain after an @.");
  }

  const guards = new Guards(folder ? diskJournal(folder) : memoryJournal(), {
    allowed,
    confirm: flags.has("confirm"),
    maxPerHour: flags.number("max-sends-per-hour", 0, 100_000),
    repeatWindowSeconds: flags.number("repeat-window", 0, 31_536_000) ?? 3600,
  });
  return {
    services: { guards, filesDir },
    without: [from ? [] : "from", filesDir ? [] : "attachments"].flat(),
    choices: from && { from },
    checks: [
      journalCheck(folder),
      ...(filesDir ? [filesDirCheck(filesDir, [credentialFile, folder])] : []),
    ],
  };
}
