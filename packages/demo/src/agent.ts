import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import {
  approveAll,
  type Connection,
  type Json,
  type Person,
} from "@triptych-mcp/harness/connection";
import type { Rig, UpstreamName } from "@triptych-mcp/harness/rig";
import { OWNER } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import { showAnswer, showCall, showPrompt } from "./screen.ts";

/** Stands where a model would: one MCP client for each server, with every call put on screen. */
export interface Agent {
  offers(tool: string): boolean;
  /** Makes a call whose result must fit `expected`, so that a demo which goes wrong says so. */
  call<T>(tool: string, args: Json, expected: v.GenericSchema<unknown, T>): Promise<T>;
}

export async function startAgent(rig: Rig, upstream: UpstreamName): Promise<Agent> {
  const person: Person = (form) => {
    showPrompt(form.message);
    return approveAll(form);
  };
  const flags = upstream === "rest" ? flagsAsBootstrapSets(rig) : {};
  const servers = new Map<string, { name: ServerName; connection: Connection }>();
  for (const name of SERVER_NAMES) {
    const connection = await rig.connect(name, {
      upstream,
      person,
      flags: flags[name],
      credential: "refresh",
    });
    for (const tool of (await connection.client.listTools()).tools)
      servers.set(tool.name, { name, connection });
  }

  return {
    offers: (tool) => servers.has(tool),
    async call(tool, args, expected) {
      const server = servers.get(tool);
      if (!server) throw new Error(`No server offers ${tool}.`);
      showCall(server.name, tool, args);
      const answer = await server.connection.answer(tool, args);
      showAnswer(answer);
      return v.parse(expected, answer.json);
    },
  };
}

function flagsAsBootstrapSets({ home }: Rig): Partial<Record<ServerName, string[]>> {
  const folder = join(home, "files");
  mkdirSync(folder);
  const named = (address: string): string => `${OWNER.name} <${address}>`;
  const aliases = OWNER.aliases.flatMap((alias) => ["--from", named(alias)]);
  return {
    "gmail-write": ["--save-dir", folder],
    "gmail-send": ["--default-from", named(OWNER.address), ...aliases, "--files-dir", folder],
  };
}
