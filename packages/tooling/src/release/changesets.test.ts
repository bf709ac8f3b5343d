import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import parseChangeset from "@changesets/parse";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../root.ts";

const scoped = (name) => `@triptych-mcp/${name}`;
const changeset = (bumps) =>
  `---\n${Object.entries(bumps)
    .map(([name, type]) => `"${scoped(name)}": ${type}\n`)
    .join("")}---\n\nA change.\n`;

/** Changesets does not bump a package for its devDependency, and a bundled core is one. */
function forgottenServers(text) {
  const { releases } = parseChangeset(text);
  if (!releases.some(({ name }) => name === scoped("core"))) return [];
  const bumped = releases.filter(({ type }) => type !== "none").map(({ name }) => name);
  return SERVER_NAMES.filter((server) => !bumped.includes(scoped(server)));
}

test("every waiting changeset that names core bumps all three servers, which bundle it", () => {
  const folder = join(ROOT, ".changeset");
  const faults = readdirSync(folder)
    .filter((name) => name.endsWith(".md") && name !== "README.md")
    .flatMap((name) =>
      forgottenServers(readFileSync(join(folder, name), "utf8")).map(
        (server) => `.changeset/${name} names core, so it must also bump ${scoped(server)}`,
      ),
    );
  expect(faults).toEqual([]);
});

test.each([
  [{ core: "patch" }, SERVER_NAMES],
  [{ core: "patch", "gmail-read": "patch", "gmail-write": "none" }, ["gmail-write", "gmail-send"]],
  [{ core: "patch", "gmail-read": "minor", "gmail-write": "patch", "gmail-send": "patch" }, []],
  [{ "gmail-send": "major" }, []],
])("a changeset of %j forgets %j", (bumps, forgotten) => {
  expect(forgottenServers(changeset(bumps))).toEqual(forgotten);
});

test.each([
  [{ "gmail-send": "minor" }],
  [{ core: "patch", "gmail-read": "patch", "gmail-send": "patch", "gmail-write": "patch" }],
])("versioning %j bumps just those", (bumps) => {
  const copy = mkdtempSync(join(tmpdir(), "triptych-changesets-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const packages = readdirSync(join(ROOT, "packages")).sort();
  const manifestOf = (name) => `packages/${name}/package.json`;
  const shared = ["package.json", "pnpm-workspace.yaml", ".changeset/config.json"];
  for (const path of [...shared, ...packages.map(manifestOf)]) {
    cpSync(join(ROOT, path), join(copy, path));
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  writeFileSync(join(copy, ".changeset/change.md"), changeset(bumps));

  const cli = join(ROOT, "node_modules/@changesets/cli/bin.js");
  execFileSync(process.execPath, [cli, "version"], { cwd: copy });
  const version = (root, name) => JSON.parse(readFileSync(join(root, manifestOf(name)))).version;
  const bumped = packages.filter((name) => version(copy, name) !== version(ROOT, name));
  expect(bumped).toEqual(Object.keys(bumps));
});
