import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtCommand, SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import * as v from "valibot";
import type { Arena, Program } from "../arena.ts";
import { sum } from "../measure.ts";
import { modulesOf, type PeerName } from "../peers/install.ts";
import { atMost, type Row, row } from "../report/figures.ts";

const Packed = v.tuple([v.object({ unpackedSize: v.number() })]);

export async function sizeRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const megabytes: Row["values"] = { triptych: sum(SERVER_NAMES.map(packageBytes)) / 1e6 };
  const characters: Row["values"] = {
    triptych: sum(await Promise.all(SERVER_NAMES.map((name) => definitionChars(arena, name)))),
  };
  for (const peer of peers) {
    megabytes[peer] = folderBytes(modulesOf(peer)) / 1e6;
    characters[peer] = await definitionChars(arena, peer);
  }
  return [
    row("Installed size, all servers", "MB", megabytes, atMost(12, "MB")),
    row("Tool definitions, all servers: characters", "", characters, atMost(23_000)),
  ];
}

/** A server has no dependencies, so what its tarball holds is all that gets installed. */
function packageBytes(server: ServerName): number {
  const cwd = dirname(dirname(builtCommand(server)));
  const json = execSync("npm pack --dry-run --json --ignore-scripts", { cwd, encoding: "utf8" });
  return v.parse(Packed, JSON.parse(json))[0].unpackedSize;
}

function folderBytes(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return sum(files.map(({ parentPath, name }) => statSync(join(parentPath, name)).size));
}

/** Hosts keep output schemas from the model, so they are left out. */
async function definitionChars(arena: Arena, program: Program): Promise<number> {
  const client = await arena.start(program, { offline: true });
  await client.close();
  return JSON.stringify(client.tools.map(({ outputSchema: _, ...shown }) => shown)).length;
}
