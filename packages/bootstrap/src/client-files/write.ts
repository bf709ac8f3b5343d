import { invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Step } from "../plan.ts";
import { runCommand } from "../run-command.ts";
import { type ClientFile, clientFiles } from "./clients.ts";
import { Entry, merge, type Server } from "./merge.ts";
import { SettingsFile } from "./settings-file.ts";

const Printed = v.object({ value: v.record(v.string(), v.record(v.string(), Entry)) });

export interface Edits {
  files: SettingsFile[];
  warnings: string[];
}

/** The client's files as they should be. Nothing is written, so a refusal changes none of them. */
export async function planEdits(steps: Step[], client: string): Promise<Edits> {
  const known = clientFiles();
  const place = known.get(client);
  if (!place) {
    throw invalidInput(`--write needs --client with one of: ${[...known.keys()].join(", ")}.`);
  }
  const servers = (await Promise.all(steps.map((step) => entryOf(step, client, place)))).flat();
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

async function entryOf(step: Step, client: string, place: ClientFile): Promise<Server[]> {
  const { server } = step;
  const { stdout } = await runCommand(step, "config", "--client", place.shapedLike ?? client);
  const entries = v.parse(Printed, place.format.parse(stdout)).value[place.key] ?? {};
  const readsOnly = server === "gmail-read";
  return Object.entries(entries).map(([name, entry]) => ({ server, name, readsOnly, entry }));
}
