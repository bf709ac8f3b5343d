// The rolldown configuration that the three servers share.
import { fileURLToPath } from "node:url";
import { thirdPartyNotices } from "./notices.mjs";

const NO_AJV = fileURLToPath(new URL("../packages/core/src/mcp/no-ajv.ts", import.meta.url));
const SDK_TYPES = /@modelcontextprotocol[\\/]sdk[\\/]dist[\\/]esm[\\/]types\.js$/;
const ZOD_JSON_SCHEMA = /zod[\\/]v4[\\/]core[\\/](json-schema-processors|to-json-schema)\.js$/;

const withoutAjv = {
  name: "without-ajv",
  resolveId: { filter: { id: /\/ajv-provider\.js$/ }, handler: () => NO_AJV },
};

const ON_FIRST_USE = `function onFirstUse(build) {
  let schema;
  const built = () => (schema ??= build());
  return new Proxy({}, { get: (_, key) => built()[key], has: (_, key) => key in built() });
}`;

// The SDK builds a schema for every message in the protocol as it loads. Here each is built when it
// is first used, and those that a server of tools never names are dropped.
const withLazySchemas = {
  name: "with-lazy-schemas",
  transform: {
    filter: { id: SDK_TYPES },
    handler(code) {
      const schemas = this.parse(code)
        .body.flatMap((node) => (node.declaration ?? node).declarations ?? [])
        .filter(({ id }) => id.name.endsWith("Schema"));
      return schemas.reduceRight(
        (text, { init: { start, end } }) =>
          `${text.slice(0, start)}/* @__PURE__ */ onFirstUse(() => ${text.slice(start, end)})${text.slice(end)}`,
        `${code}\n${ON_FIRST_USE}`,
      );
    },
  },
};

// Zod compiles a parser for each schema on first use, which a few small messages never pay back.
// The setting is read as a schema is built, so it has to come first in the SDK's own module.
const withoutZodCompiler = {
  name: "without-zod-compiler",
  transform: {
    filter: { id: SDK_TYPES },
    handler: (code) => `z.config({ jitless: true });\n${code}`,
  },
};

// Each of Zod's types carries its conversion to JSON Schema, which the SDK's low-level server never asks for.
const withoutZodJsonSchema = {
  name: "without-zod-json-schema",
  transform: {
    filter: { id: ZOD_JSON_SCHEMA },
    handler(code) {
      const names = this.parse(code)
        .body.filter(({ type }) => type === "ExportNamedDeclaration")
        .flatMap(({ declaration, specifiers }) =>
          declaration
            ? (declaration.declarations ?? [declaration]).map(({ id }) => id.name)
            : specifiers.map(({ exported }) => exported.name),
        );
      const exports = names.map((name) => `unavailable as ${name}`).join(", ");
      return `const unavailable = () => () => { throw new Error("Not bundled"); };\nexport { ${exports} };`;
    },
  },
};

// Node starts CommonJS a sixth sooner, since an ES module makes it load every lazy part of each
// built-in that is imported. The commands keep their names, so the folder has to say what it holds.
const markedAsCommonJs = {
  name: "marked-as-commonjs",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

// Node's crypto is a tenth of start-up, and is first needed by a call. Only our own named imports
// of it are in a command's first file, and each of those is read from the module where it is used.
const withLazyCrypto = {
  name: "with-lazy-crypto",
  renderChunk: (code, { isEntry }) =>
    isEntry
      ? code.replaceAll(
          'require("node:crypto")',
          'new Proxy({}, { get: (_, name) => require("node:crypto")[name] })',
        )
      : null,
};

/** A flat dist/ with no imports but Node's own. Whatever is imported lazily is its own file. */
export function serverBundle(name, otherEntries = {}) {
  return {
    input: { [name]: "src/main.ts", ...otherEntries },
    platform: "node",
    plugins: [
      withoutAjv,
      withLazySchemas,
      withoutZodCompiler,
      withoutZodJsonSchema,
      markedAsCommonJs,
      withLazyCrypto,
      thirdPartyNotices,
    ],
    transform: { target: "node20" },
    output: {
      dir: "dist",
      cleanDir: true,
      format: "cjs",
      strict: true,
      minify: true,
      comments: false,
      postBanner: (chunk) => (chunk.name === name ? "#!/usr/bin/env node" : ""),
    },
  };
}
