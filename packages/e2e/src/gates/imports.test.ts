import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";

const PACKAGES = join(import.meta.dirname, "../../..");
const SERVERS = ["gmail-read", "gmail-write", "gmail-send"];

/** Each may import only from those before it. */
const LAYERS = [
  "base",
  "mail",
  "net",
  "credentials",
  "google",
  "attachments",
  "server",
  "mcp",
  "cli",
];

const manifestOf = (name) => JSON.parse(readFileSync(join(PACKAGES, name, "package.json"), "utf8"));
const DOORS = manifestOf("core").exports;

/** A path from `packages/` if the import is of our own code. */
function targetOf(from, specifier) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(from), specifier);
  const door = DOORS[specifier.replace("@triptych-mcp/core", ".")];
  return door
    ? posix.join("core", door)
    : specifier.replace(/^@triptych-mcp\/([\w-]+)\/?/, "$1/src/");
}

/** Every import of this source: of values and of types, at once or on first use. */
const imports = ["core", ...SERVERS, "sandbox", "bootstrap"].flatMap((name) =>
  readdirSync(join(PACKAGES, name, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !/\.test\.ts$|\bfixtures\b/.test(file))
    .flatMap((file) => {
      const from = `${name}/src/${file.replaceAll(sep, "/")}`;
      const statements = /^(import|export)\b[^;"]*?(?:from )?"([^"]+)";$|\bimport\(\s*"([^"]+)"/gm;
      return [...readFileSync(join(PACKAGES, from), "utf8").matchAll(statements)]
        .filter(([text, keyword]) => keyword !== "export" || text.includes(' from "'))
        .map(([text, keyword, fixed, lazy]) => ({
          from,
          to: targetOf(from, fixed ?? lazy),
          reExports: keyword === "export",
          lazy: Boolean(lazy),
          typesOnly: text.startsWith("import type "),
        }));
    }),
);

const packageOf = (path) => path.split("/")[0];
const isOurs = (path) => readdirSync(PACKAGES).includes(packageOf(path));
const layerOf = (path) => LAYERS.indexOf(path.split("/")[2]);

test("the gates can see the imports", () => {
  expect(imports).toContainEqual({
    from: "gmail-read/src/main.ts",
    to: "core/src/cli/index.ts",
    reExports: false,
    lazy: false,
    typesOnly: false,
  });
  expect(imports).toContainEqual({
    from: "gmail-send/src/server.ts",
    to: "gmail-send/src/hosted/operations.ts",
    reExports: false,
    lazy: true,
    typesOnly: false,
  });
});

test.each([
  [
    "a server imports only core, bootstrap the servers' flags too, and core and the sandbox nothing of ours",
    ({ from, to }) =>
      isOurs(to) &&
      packageOf(to) !== packageOf(from) &&
      !(/^(gmail-|bootstrap)/.test(from) && packageOf(to) === "core") &&
      !(packageOf(from) === "bootstrap" && /^gmail-.*\/settings\.ts$/.test(to)),
  ],
  [
    "core is entered only through its doors",
    ({ from, to }) =>
      packageOf(from) !== "core" &&
      packageOf(to) === "core" &&
      !Object.values(DOORS).includes(to.replace("core", ".")),
  ],
  [
    "each folder of core is a layer, and imports only from the layers before it",
    ({ from, to }) =>
      packageOf(from) === "core" &&
      (layerOf(from) < 0 || (packageOf(to) === "core" && layerOf(to) > layerOf(from))),
  ],
  [
    "no server re-exports core",
    ({ from, to, reExports }) => reExports && from.startsWith("gmail-") && packageOf(to) === "core",
  ],
  [
    "only core/src/mcp imports the MCP SDK",
    ({ from, to }) => to.startsWith("@modelcontextprotocol/") && !from.startsWith("core/src/mcp/"),
  ],
  [
    "a tool knows no upstream",
    ({ from, to }) => from.includes("/src/tools/") && /\/src\/(rest|hosted|google\/)/.test(to),
  ],
  [
    "an upstream knows no tool",
    ({ from, to }) => /\/src\/(rest|hosted)\//.test(from) && to.includes("/src/tools/"),
  ],
  [
    "hosted code is reached only lazily",
    ({ from, to, lazy }) =>
      !from.startsWith("sandbox/") &&
      to.includes("/hosted/") &&
      !from.includes("/hosted/") &&
      !lazy,
  ],
  [
    "a server's rules reach an upstream only through the mailbox",
    ({ from, to, lazy, typesOnly }) =>
      /^gmail-\w+\/src\/rest\//.test(to) && !/\/(rest|hosted)\//.test(from) && !lazy && !typesOnly,
  ],
  [
    "a server reaches the network only through core",
    ({ from, to }) =>
      from.startsWith("gmail-") &&
      /^(node:(https?|http2|net|tls|dgram)|googleapis-common)$|net\/exchange/.test(to),
  ],
])("%s", (_, violates) => {
  expect(imports.filter(violates)).toEqual([]);
});

test("no file lies on an import cycle", () => {
  // Files that import nothing left are taken away until only cycles, and what leads to them, remain.
  let left = imports.filter(({ from }) => packageOf(from) !== "sandbox");
  for (let before; before !== left.length; ) {
    before = left.length;
    const importers = new Set(left.map(({ from }) => from));
    const imported = new Set(left.map(({ to }) => to));
    left = left.filter(({ from, to }) => importers.has(to) && imported.has(from));
  }
  expect(left.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
});

test("core has at most 24 doors, none of them a wildcard", () => {
  expect(Object.keys(DOORS).length).toBeLessThanOrEqual(24);
  expect(JSON.stringify(DOORS)).not.toContain("*");
});

test.each(SERVERS)("%s offers a command and nothing to import", (name) => {
  const manifest = manifestOf(name);
  expect(Object.keys(manifest.bin)).toEqual([name]);
  expect([manifest.main, manifest.exports, manifest.dependencies]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
