import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const SERVER_NAMES = ["gmail-read", "gmail-write", "gmail-send"] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

/** The scopes of each server's full profile. */
export const FULL_SCOPES: Record<ServerName, string[]> = {
  "gmail-read": ["gmail.readonly"],
  "gmail-write": ["gmail.modify"],
  "gmail-send": ["gmail.send"],
};

export const LOOPBACK_ONLY = fileURLToPath(new URL("./loopback-only.cjs", import.meta.url));

export function builtCommand(server: ServerName): string {
  return fileURLToPath(new URL(`../../${server}/dist/${server}.js`, import.meta.url));
}

/** A variable set to undefined is left out. */
export type Environment = Record<string, string | undefined>;

export interface Running {
  child: ChildProcessWithoutNullStreams;
  stdout(): string;
  stderr(): string;
  /** The first match in all that it has printed, once there is one. */
  waitFor(pattern: RegExp): Promise<string>;
  exited: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

/** Starts a script under plain Node with exactly this environment, and keeps what it prints. */
export function startScript(script: string, args: string[], env: Environment): Running {
  const child = spawn(process.execPath, [script, ...args], { env });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] += text;
      child.emit("printed");
    });
  }
  child.stdin.on("error", () => {});
  const exited = once(child, "close").then(() => ({ code: child.exitCode, ...printed }));

  async function waitFor(pattern: RegExp): Promise<string> {
    for (let ended = false; ; ) {
      const match = pattern.exec(printed.stdout + printed.stderr);
      if (match) return match[0];
      if (ended) throw new Error(`It ended without printing ${pattern}: ${printed.stderr}`);
      ended = await Promise.race([
        once(child, "printed").then(() => false),
        exited.then(() => true),
      ]);
    }
  }
  return { child, stdout: () => printed.stdout, stderr: () => printed.stderr, waitFor, exited };
}
