// Installs the workspace with nothing but Node and npm, unless it is already up to date.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { root, run } from "./workspace.mjs";

const read = (path) => (existsSync(root + path) ? readFileSync(root + path, "utf8") : undefined);
const { packageManager } = JSON.parse(read("package.json"));

// On any other Node, pnpm leaves out the bundler's native binding, and its error blames npm.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  process.stderr.write(
    `This is Node ${process.versions.node}. Building needs 20.19 or a later 20, or 22.12 or later.\n`,
  );
  process.exit(1);
}

// Without a lockfile of its own, `npm install` follows pnpm's links and spends minutes resolving
// every package's devDependencies. An empty one, which git ignores, makes it start afresh.
if (!read("package-lock.json")) {
  writeFileSync(`${root}package-lock.json`, '{ "lockfileVersion": 3, "packages": {} }\n');
}
// What npm then installs is only the root's tools, and not at the locked versions.
if (read("node_modules/.package-lock.json")) rmSync(`${root}node_modules`, { recursive: true });

// pnpm keeps a copy of the lockfile that it last installed.
if (read("pnpm-lock.yaml") !== read("node_modules/.pnpm/lock.yaml")) {
  process.stderr.write("Installing dependencies...\n");
  run(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`);
}
