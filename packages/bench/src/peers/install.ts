import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PEER_NAMES = ["gmail-mcp", "gongrzhe"] as const;
export type PeerName = (typeof PEER_NAMES)[number];

export const PEERS: Record<PeerName, { name: string; version: string; bin: string }> = {
  "gmail-mcp": { name: "gmail-mcp", version: "2.3.1", bin: "dist/main.js" },
  gongrzhe: {
    name: "@gongrzhe/server-gmail-autoauth-mcp",
    version: "1.1.11",
    bin: "dist/index.js",
  },
};

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "triptych-bench");

/** Each peer has a tree of its own, outside the workspace and its lockfile. */
export function modulesOf(peer: PeerName): string {
  return join(CACHE, peer, "node_modules");
}

/** Proves that the preload confines a program, and only then installs the peers. */
export function preparePeers(): void {
  const proof = fileURLToPath(new URL("./proof.ts", import.meta.url));
  run(
    "unshare",
    ["--map-root-user", "--net", process.execPath, "--import", import.meta.resolve("tsx"), proof],
    "The peers' confinement was not proved, so they were not run. --peers needs Linux with unshare, ip and user namespaces.",
  );
  for (const peer of PEER_NAMES) {
    const { name, version } = PEERS[peer];
    const prefix = join(CACHE, peer);
    mkdirSync(prefix, { recursive: true });
    const flags = ["--ignore-scripts", "--save-exact", "--no-audit", "--no-fund"];
    run(
      "npm",
      ["install", "--prefix", prefix, ...flags, `${name}@${version}`],
      `${name} could not be installed. Check the registry, or run without --peers.`,
    );
  }
}

function run(command: string, args: string[], failure: string): void {
  const { status, stderr, error } = spawnSync(command, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${failure}\n${error?.message ?? stderr}`);
}
