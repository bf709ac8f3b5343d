// What becomes of an entry that a client's file already has for one of the servers.

import { invalidInput } from "@triptych-mcp/core/base";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "@triptych-mcp/core/credentials";
import * as v from "valibot";
import type { ServerName } from "../checkout.ts";
import { shortName } from "../flags.ts";
import type { ClientFile, NamedServer } from "./clients.ts";
import type { SettingsFile } from "./settings-file.ts";

export const Entry = v.looseObject({
  command: v.string(),
  args: v.optional(v.array(v.string()), []),
  env: v.optional(v.record(v.string(), v.unknown())),
});
type Entry = v.InferOutput<typeof Entry>;

export interface Server extends NamedServer {
  server: ServerName;
  entry: Entry;
}

/** Without one of these a server may do more than before, which a forgotten flag must not cause. */
const LIMITS = [
  "--confirm",
  "--allow-recipient",
  "--max-sends-per-hour",
  "--repeat-window",
  "--journal",
  "--profile",
  "--tools",
];
/** These would give the server another credential than the one that was just checked. */
const CHOOSE_CREDENTIAL = [BEARER_VARIABLE, CREDENTIAL_VARIABLE, "XDG_CONFIG_HOME"];

/** An earlier entry keeps its other keys and variables. It gives a warning of what it loses. */
export function merge(file: SettingsFile, { key, approval }: ClientFile, wanted: Server): string[] {
  const { name, entry } = wanted;
  const earlier = earlierEntry(file, key, wanted);
  const { env: earlierEnv = {}, ...kept } = earlier ?? {};
  const keptEnv = Object.entries(earlierEnv).filter(([each]) => !CHOOSE_CREDENTIAL.includes(each));
  const env = { ...Object.fromEntries(keptEnv), ...entry.env };
  const merged = { ...kept, ...entry, ...(Object.keys(env).length > 0 && { env }) };

  const lost = (earlier ? settingsOf(earlier) : []).filter(
    (each) => !settingsOf(merged).includes(each),
  );
  const limits = lost.filter((each) => LIMITS.includes(each));
  if (limits.length > 0) {
    const flags = limits.join(", ").replace("--profile", `--${shortName(wanted.server)}-profile`);
    throw invalidInput(
      `${name} in ${file.path} would lose ${flags}, so nothing was written. Give that again, or delete it from the entry, or leave out --write to have the entries printed.`,
    );
  }
  file.set([key, name], { ...merged, ...approval?.(wanted) });
  if (lost.length === 0) return [];
  return [`Warning: ${name} no longer has ${lost.join(", ")}. The old file shows how it was.`];
}

function earlierEntry(
  file: SettingsFile,
  key: string,
  { server, name }: Server,
): Entry | undefined {
  const found = file.get([key, name]);
  if (found === undefined) return undefined;
  const earlier = v.safeParse(Entry, found);
  if (earlier.success && startsOurs(earlier.output, server)) return earlier.output;
  throw file.refusal(`already gives the name ${name} to another program`);
}

function startsOurs({ command, args }: Entry, server: ServerName): boolean {
  const script = new RegExp(`(^|[\\\\/])${server}(\\.js|\\.cmd)?$`);
  // The bare name as an argument of npx is a stranger's package.
  const [first = ""] = args;
  return (
    script.test(command) ||
    (first !== server && script.test(first)) ||
    args.some((word) => word.includes(`@triptych-mcp/${server}`))
  );
}

/** Only names, since a value may be a secret. */
function settingsOf({ args, env = {} }: Entry): string[] {
  const flags = args.flatMap((word) => /^--[a-z-]+/.exec(word)?.[0] ?? []);
  return [...new Set([...flags, ...Object.keys(env)])];
}
