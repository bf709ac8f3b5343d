import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, posix, sep } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

const ROOT = import.meta.dirname;
const VALUE_IMPORTS = /^(?:import|export) (?!type )[^;"]*from "([^"]+)";$/gm;

/** Only the harness starts a built server, so a test that never loads it needs no build. */
function loadsHarness(file: string, seen = new Set<string>()): boolean {
  if (file.startsWith("packages/harness/")) return true;
  if (seen.has(file) || !existsSync(join(ROOT, file))) return false;
  seen.add(file);
  return [...readFileSync(join(ROOT, file), "utf8").matchAll(VALUE_IMPORTS)].some(
    ([, from = ""]) =>
      from.startsWith(".")
        ? loadsHarness(posix.join(posix.dirname(file), from), seen)
        : from.startsWith("@triptych-mcp/harness/"),
  );
}

const serverTests = readdirSync(join(ROOT, "packages"))
  .map((name) => `packages/${name}/src`)
  .filter((folder) => existsSync(join(ROOT, folder)))
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll(sep, "/")}`,
    ),
  )
  .filter((file) => file.endsWith(".test.ts") && loadsHarness(file));

export default defineConfig({
  test: {
    setupFiles: ["packages/harness/src/loopback-only.cjs", "packages/harness/src/seed.ts"],
    globalSetup: ["packages/harness/src/code-cache-folder.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a server, so one more than there are cores keeps each of those busy.
    maxWorkers: availableParallelism() + 1,
    // Loading the sandbox and the client afresh for each file would double the suite's time.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["packages/*/src/**/*.test.ts"],
          exclude: [...defaultExclude, ...serverTests],
        },
      },
      { extends: true, test: { name: "servers", include: serverTests } },
    ],
  },
});
