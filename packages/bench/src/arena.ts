import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  builtCommand,
  type Environment,
  FULL_SCOPES,
  type ServerName,
} from "@triptych-mcp/harness/commands";
import { startRig } from "@triptych-mcp/harness/rig";
import type { Sandbox, SandboxOptions } from "@triptych-mcp/sandbox";
import { type Client, type Command, startClient } from "./client.ts";
import { modulesOf, PEERS, type PeerName } from "./peers/install.ts";
import { startRelay } from "./relay.ts";

export const LATENCY_MS = 50;

const CONFINE = fileURLToPath(new URL("./peers/confine.cjs", import.meta.url));
const PROCESSOR_TIME = fileURLToPath(new URL("./processor-time.cjs", import.meta.url));
const FLOOR = fileURLToPath(new URL("./floor.mjs", import.meta.url));

export type Program = ServerName | PeerName | "floor";

/** A sandbox, and the only way to start a program: confined to it, and signed in. */
export interface Arena {
  sandbox: Sandbox;
  env: Environment;
  start(
    program: Program,
    extra?: { args?: string[]; offline?: boolean; timed?: boolean; isCurrent?: boolean },
  ): Promise<Client>;
  bytesServed(): number;
  close(): Promise<void>;
}

export async function startArena(options: SandboxOptions = {}): Promise<Arena> {
  const rig = await startRig({ latencyMs: LATENCY_MS, ...options });
  const { sandbox, home } = rig;
  const relay = await startRelay(sandbox.env.HTTPS_PROXY);
  const clients: Client[] = [];
  const env = {
    HOME: home,
    NODE_EXTRA_CA_CERTS: sandbox.env.NODE_EXTRA_CA_CERTS,
    NODE_OPTIONS: `--require ${JSON.stringify(CONFINE)}`,
    BENCH_RELAY_PORT: String(relay.port),
  };

  const saved = (name: string, content: object): string => {
    writeFileSync(join(home, name), JSON.stringify(content));
    return join(home, name);
  };
  const ours = (server: ServerName): Command => ({
    script: builtCommand(server),
    env: {
      HTTPS_PROXY: `http://127.0.0.1:${relay.port}`,
      GMAIL_OAUTH_BEARER: sandbox.oauth.bearer(FULL_SCOPES[server]),
    },
  });
  const peer = (name: PeerName, settings: Environment): Command => ({
    script: join(modulesOf(name), PEERS[name].name, PEERS[name].bin),
    env: settings,
  });
  const { client_id, client_secret, refresh_token } = sandbox.oauth.credential(["gmail.modify"]);
  // Everyone starts with a live access token, so that no one pays for a refresh.
  const access_token = sandbox.oauth.bearer(["gmail.modify"]);
  const commands: Record<Program, Command> = {
    floor: { script: FLOOR, env: {} },
    "gmail-read": ours("gmail-read"),
    "gmail-write": ours("gmail-write"),
    "gmail-send": ours("gmail-send"),
    "gmail-mcp": peer("gmail-mcp", { MCP_TRANSPORT: "stdio", GOOGLE_ACCESS_TOKEN: access_token }),
    gongrzhe: peer("gongrzhe", {
      GMAIL_OAUTH_PATH: saved("client.json", { installed: { client_id, client_secret } }),
      GMAIL_CREDENTIALS_PATH: saved("tokens.json", { refresh_token, access_token }),
    }),
  };

  return {
    sandbox,
    env,
    bytesServed: relay.bytesServed,
    async start(program, { args, offline, timed, isCurrent } = {}) {
      const { script, env: settings } = commands[program];
      // Reading a CA file slows every start of Node, and a user has no need of one.
      const trust = offline ? { NODE_EXTRA_CA_CERTS: undefined } : {};
      const timer = timed && {
        NODE_OPTIONS: `${env.NODE_OPTIONS} --require ${JSON.stringify(PROCESSOR_TIME)}`,
      };
      const client = await startClient({
        script,
        args,
        isCurrent,
        env: { ...settings, ...env, ...trust, ...timer },
      });
      clients.push(client);
      return client;
    },
    async close() {
      await Promise.all(clients.map((client) => client.close()));
      relay.close();
      await rig.close();
    },
  };
}
