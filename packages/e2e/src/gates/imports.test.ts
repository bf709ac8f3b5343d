import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";

const PACKAGES = join(import.meta.dirname, "../../..");

/** Every import of the product's and the sandbox's source, with its target as a path if it is ours. */
const imports = ["core", "gmail-read", "gmail-write", "gmail-send", "sandbox"].flatMap((name) =>
  readdirSync(join(PACKAGES, name, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => {
      const from = `${name}/src/${file.replaceAll(sep, "/")}`;
      const statements = /^(import|export)\b[^;"]*?(?:from )?"([^"]+)";$|\bimport\(\s*"([^"]+)"/gm;
      return [...readFileSync(join(PACKAGES, from), "utf8").matchAll(statements)]
        .filter(([text, keyword]) => keyword !== "export" || text.includes(' from "'))
        .map(([, keyword, fixed, lazy]) => {
          const specifier = fixed ?? lazy;
          const to = specifier.startsWith(".")
            ? posix.join(posix.dirname(from), specifier)
            : specifier.replace(/^@triptych-mcp\/([\w-]+)\/?/, "$1/src/");
          return { from, to, reExports: keyword === "export", lazy: Boolean(lazy) };
        });
    }),
);

const packageOf = (path) => path.split("/")[0];
const isOurs = (path) => /^(core|gmail-\w+|sandbox|harness|e2e)\//.test(path);

test("the gates can see the imports", () => {
  expect(imports).toContainEqual({
    from: "gmail-read/src/main.ts",
    to: "core/src/cli",
    reExports: false,
    lazy: false,
  });
  expect(imports).toContainEqual({
    from: "gmail-send/src/server.ts",
    to: "gmail-send/src/hosted/upstream.ts",
    reExports: false,
    lazy: true,
  });
});

test.each([
  [
    "a server imports only itself and core, and core and the sandbox only themselves",
    ({ from, to }) =>
      isOurs(to) &&
      packageOf(to) !== packageOf(from) &&
      !(from.startsWith("gmail-") && packageOf(to) === "core"),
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
      to.includes("/src/hosted/") &&
      !from.includes("/src/hosted/") &&
      !lazy,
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

test.each(["gmail-read", "gmail-write", "gmail-send"])(
  "%s offers a command and nothing to import",
  (name) => {
    const manifest = JSON.parse(readFileSync(join(PACKAGES, name, "package.json"), "utf8"));
    expect(Object.keys(manifest.bin)).toEqual([name]);
    expect([manifest.main, manifest.exports, manifest.dependencies]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  },
);
