// Under Vitest a missing import is just undefined, so a test that expects a throw still passes.
// Tests have no types, so of all the compiler's complaints only those about names count.
import { spawnSync } from "node:child_process";
import { root } from "./workspace.mjs";

const ABSENT_MODULE = [2306, 2307, 2882];
const ABSENT_EXPORT = [1192, 2305, 2459, 2460, 2613, 2614, 2724];
const ONLY_A_TYPE = [1361, 1362, 1484, 1485, 2693];
const UNDECLARED = [2304, 2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2662, 2663, 18004];
const BAD_NAME = new Set([...ABSENT_MODULE, ...ABSENT_EXPORT, ...ONLY_A_TYPE, ...UNDECLARED]);
/** These count only on a module: `import * as` or `await import()`. */
const ABSENT_PROPERTY = new Set([2339, 2551]);

function counts(line) {
  const code = Number(/\berror TS(\d+):/.exec(line)?.[1]);
  if (ABSENT_PROPERTY.has(code)) return line.includes("on type 'typeof import(");
  // A complaint that is about no source file means that the check itself is broken.
  return BAD_NAME.has(code) || (code > 0 && !line.startsWith("packages/"));
}

const { status, stdout, stderr } = spawnSync(
  "npx --no -- tsc -p tsconfig.tests.json --pretty false",
  {
    cwd: root,
    shell: true,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  },
);
const crashed = status === null || (status !== 0 && !stdout.includes("error TS"));
const faults = crashed ? [`tsc did not finish.\n${stderr}`] : stdout.split("\n").filter(counts);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
