// `npm run smoke:pack` installs each tarball alone outside the checkout and does the main job there.
// `npm run smoke:git` does the same with the last commit, installed from a git URL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import { ROOT } from "../root.ts";
import { filesIn } from "./files.ts";
import { doMainJob } from "./main-job.ts";
import { npm } from "./npm.ts";
import { packRelease } from "./release.ts";

const MOST_INSTALLED_BYTES = 12_000_000;

const scratch = mkdtempSync(join(tmpdir(), "triptych-smoke-"));
try {
  await (process.argv.includes("--git") ? smokeGit() : smokeTarballs());
  console.log("The main job ran from the installed commands.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function smokeTarballs(): Promise<void> {
  let total = 0;
  for (const [server, { tarball }] of packRelease().servers) {
    npm(["exec", "--no", "--", "publint", "run", tarball, "--strict"], ROOT);
    const installed = join(install(server, tarball, "--offline"), "@triptych-mcp", server);
    checkContents(installed);
    checkStarts(server, server);
    total += report(server, installed);
  }
  checkSize(total);
  await doMainJob((server) => command(server, server));
}

async function smokeGit(): Promise<void> {
  checkSize(report("triptych", join(install("git", `git+${pathToFileURL(ROOT)}`), "triptych")));
  for (const server of SERVER_NAMES) checkStarts("git", server);
  await doMainJob((server) => command("git", server));
}

/** Installs into an empty project, and gives its node_modules, which must hold nothing else. */
function install(project: string, ...args: string[]): string {
  const folder = join(scratch, project);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(["install", "--no-audit", "--no-fund", ...args], folder);
  const tree = npm(["ls", "--all", "--parseable"], folder).trim().split("\n");
  assert.equal(tree.slice(1).length, 1, `${project} did not install as exactly one package.`);
  return join(folder, "node_modules");
}

function command(project: string, server: ServerName): string {
  return join(scratch, project, "node_modules", ".bin", server);
}

/** As a shell would start it, which needs the link, the executable bit and the #! line. */
function checkStarts(project: string, server: ServerName): void {
  const printed = execFileSync(command(project, server), ["--version"], { encoding: "utf8" });
  assert.match(printed, /^\d+\.\d+\.\d+/);
}

function checkContents(installed: string): void {
  const read = (name: string): string => readFileSync(join(installed, name), "utf8");
  assert.doesNotMatch(read("package.json"), /dependencies"|"scripts"|workspace:/i);
  assert.match(read("README.md"), /^# gmail-/);
  assert.match(read("LICENSE"), /MIT License/);
  assert.match(read("THIRD-PARTY-NOTICES.txt"), /^@modelcontextprotocol\/sdk \d/m);
}

function report(name: string, folder: string): number {
  const bytes = filesIn(folder).reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  console.log(`${name}: ${(bytes / 1e6).toFixed(2)} MB installed`);
  return bytes;
}

function checkSize(bytes: number): void {
  assert.ok(bytes < MOST_INSTALLED_BYTES, `The servers take ${bytes} bytes; the limit is 12 MB.`);
}
