import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { OWNER } from "@triptych-mcp/sandbox";
import { type Environment, SERVER_NAMES, type ServerName } from "./commands.ts";
import type { Connection, Person } from "./connection.ts";
import type { Rig, UpstreamName } from "./rig.ts";

interface Options {
  upstream?: UpstreamName;
  person?: Person;
  env?: Environment;
}

export interface AllThree {
  /** The folder that the writer saves in and the sender attaches from. */
  filesDir: string;
  offers(tool: string): boolean;
  serverOf(tool: string): { name: ServerName; connection: Connection };
}

/** The three servers as one client holds them, with the flags that `bootstrap` gives them. */
export async function connectAllThree(
  rig: Rig,
  { upstream = "rest", person, env }: Options,
): Promise<AllThree> {
  const filesDir = join(rig.home, "files");
  mkdirSync(filesDir);
  const flags = upstream === "rest" ? flagsFor(filesDir) : undefined;
  const servers = new Map<string, { name: ServerName; connection: Connection }>();
  for (const name of SERVER_NAMES) {
    const launch = { upstream, person, env, flags: flags?.[name], credential: "refresh" } as const;
    const connection = await rig.connect(name, launch);
    const { tools } = await connection.client.listTools();
    for (const tool of tools) servers.set(tool.name, { name, connection });
  }
  return {
    filesDir,
    offers: (tool) => servers.has(tool),
    serverOf(tool) {
      const server = servers.get(tool);
      if (!server) throw new Error(`No server offers ${tool}.`);
      return server;
    },
  };
}

/** The flags that `bootstrap` gives each server for the sample mailbox. */
export function flagsFor(folder: string): Record<ServerName, string[]> {
  const named = (address: string): string => `${OWNER.name} <${address}>`;
  const aliases = OWNER.aliases.flatMap((alias) => ["--from", named(alias)]);
  return {
    "gmail-read": ["--files-dir", folder],
    "gmail-write": ["--save-dir", folder],
    "gmail-send": ["--default-from", named(OWNER.address), ...aliases, "--files-dir", folder],
  };
}
