import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Sandbox, type SandboxOptions, startSandbox } from "@triptych-mcp/sandbox";
import { MOVED_CLOCK, MovableClock } from "./clock.ts";
import {
  builtCommand,
  type Environment,
  FULL_SCOPES,
  LOOPBACK_ONLY,
  type Running,
  type ServerName,
  startScript,
} from "./commands.ts";
import { approveAll, type Connection, connect, type Person } from "./connection.ts";

const CODE_CACHE = fileURLToPath(new URL("./code-cache.cjs", import.meta.url));

export const UPSTREAMS = ["rest", "hosted"] as const;
export type UpstreamName = (typeof UPSTREAMS)[number];

interface Launch {
  flags?: string[];
  env?: Environment;
  /** A bearer by default. "refresh" is GMAIL_MCP_CREDENTIAL; "none" leaves it to flags and env. */
  credential?: "bearer" | "refresh" | "none";
  /** Those of the full profile by default. */
  scopes?: string[];
  /** Under "hosted" a person approves Google's prompts, unless another is given, or null for none. */
  upstream?: UpstreamName;
  person?: Person | null;
  /** Another copy of the command, such as an installed one. */
  script?: string;
}

export interface RigOptions extends SandboxOptions {
  /** Gives the rig its `clock`. Otherwise the servers' own `Date` is left alone. */
  movableClock?: boolean;
}

/** A sandbox, an empty home folder, and the built servers pointed at both. */
export interface Rig {
  sandbox: Sandbox;
  home: string;
  clock: Pick<MovableClock, "advance" | "shiftWall">;
  /** Reaches the sandbox and nothing else. It holds no credential. */
  env: Environment;
  connect(server: ServerName, launch?: Launch): Promise<Connection>;
  /** Starts a command with no client, to drive its stdin and read what it prints. */
  start(server: ServerName, launch?: Launch): Running;
  /** Runs a command to its end, with no credential unless one is asked for. */
  run(server: ServerName, flags: string[], launch?: Launch): Running["exited"];
  close(): Promise<void>;
}

export async function startRig(options: RigOptions = {}): Promise<Rig> {
  const sandbox = await startSandbox(options);
  const home = realpathSync(mkdtempSync(join(tmpdir(), "triptych-")));
  const clock = options.movableClock ? new MovableClock(sandbox.clock) : undefined;
  const { TRIPTYCH_CODE_CACHE } = process.env;
  const preloads = [
    LOOPBACK_ONLY,
    ...(clock ? [MOVED_CLOCK] : []),
    ...(TRIPTYCH_CODE_CACHE ? [CODE_CACHE] : []),
  ];
  const required = preloads.map((path) => `--require ${JSON.stringify(path)}`);
  const env = {
    ...sandbox.env,
    HOME: home,
    APPDATA: home,
    TZ: "UTC",
    TRIPTYCH_CODE_CACHE,
    // Node would parse its own list of authorities in every process, and none of them is needed.
    NODE_OPTIONS: ["--use-openssl-ca", ...required].join(" "),
    ...(clock && { TRIPTYCH_CLOCK_FILE: clock.file }),
  };
  const stops: (() => unknown)[] = [];

  function invocation(server: ServerName, launch: Launch): [string, string[], Environment] {
    const {
      flags = [],
      credential = "bearer",
      scopes = FULL_SCOPES[server],
      upstream = "rest",
    } = launch;
    const secret = {
      GMAIL_OAUTH_BEARER: credential === "bearer" ? sandbox.oauth.bearer(scopes) : undefined,
      GMAIL_MCP_CREDENTIAL:
        credential === "refresh" ? JSON.stringify(sandbox.oauth.credential(scopes)) : undefined,
    };
    const args = upstream === "rest" ? flags : [...flags, "--upstream", upstream];
    return [launch.script ?? builtCommand(server), args, { ...env, ...secret, ...launch.env }];
  }

  function start(server: ServerName, launch: Launch = {}): Running {
    const running = startScript(...invocation(server, launch));
    stops.push(() => running.child.kill("SIGKILL"));
    return running;
  }

  return {
    sandbox,
    home,
    clock: clock ?? { advance: refuseToMove, shiftWall: refuseToMove },
    env,
    start,
    async connect(server, launch = {}) {
      const { person = launch.upstream === "hosted" ? approveAll : null } = launch;
      const connection = await connect(...invocation(server, launch), person ?? undefined);
      stops.push(connection.close);
      return connection;
    },
    run(server, flags, launch = {}) {
      const running = start(server, { credential: "none", ...launch, flags });
      running.child.stdin.end();
      return running.exited;
    },
    async close() {
      await Promise.all([...stops.map((stop) => stop()), sandbox.close()]);
      clock?.close();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

function refuseToMove(): never {
  throw new Error("Start the rig with { movableClock: true } to move its clock");
}
