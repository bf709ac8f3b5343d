import { invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { type Printed, printEntries } from "../entries.ts";
import type { Step } from "../plan.ts";
import { type ClientFile, clientFiles } from "./clients.ts";
import { Entry, merge, type Server } from "./merge.ts";
import { SettingsFile } from "./settings-file.ts";

const Parsed = v.object({ value: v.record(v.string(), v.record(v.string(), Entry)) });

export interface Edits {
  files: SettingsFile[];
  warnings: string[];
}

/**
 * The client's files as they should be. Nothing is written, so a refusal changes none of them.
 * `printed` is what `config` gave these steps for this client, if it has been run already.
 */
export async function planEdits(
  steps: Step[],
  client: string,
  printed?: Printed[],
): Promise<Edits> {
  const known = clientFiles();
  const place = known.get(client);
  if (!place) {
    throw invalidInput(`--write needs --client with one of: ${[...known.keys()].join(", ")}.`);
  }
  const { shapedLike = client } = place;
  const entries = (shapedLike === client && printed) || (await printEntries(steps, shapedLike));
  const servers = entries.flatMap((each) => serversIn(each, place));
  const file = new SettingsFile(place.path, place.format);
  const warnings = servers.flatMap((server) => merge(file, place, server));
  // The rules are saved first, so that no server is ever there without them.
  return { files: [...(place.rules ? [place.rules(servers)] : []), file], warnings };
}

/** Each file is told of at once, since the next may turn out not to be writable. */
export function saveEdits({ files, warnings }: Edits, tell: (line: string) => void): void {
  let hasWritten = false;
  for (const file of files) {
    const news = file.save();
    if (news) tell(news);
    hasWritten ||= news !== undefined;
  }
  for (const warning of warnings) tell(warning);
  tell(
    hasWritten
      ? "Restart the client to use them."
      : `${files.at(-1)?.path} has these entries already.`,
  );
}

function serversIn({ step: { server }, entry: text }: Printed, place: ClientFile): Server[] {
  const entries = v.parse(Parsed, place.format.parse(text)).value[place.key] ?? {};
  const readsOnly = server === "gmail-read";
  return Object.entries(entries).map(([name, entry]) => ({ server, name, readsOnly, entry }));
}
