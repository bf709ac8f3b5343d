// The rolldown configuration that the three servers share.
import { fileURLToPath } from "node:url";
import { thirdPartyNotices } from "./notices.mjs";

const NO_AJV = fileURLToPath(new URL("../packages/core/src/mcp/no-ajv.ts", import.meta.url));
const SDK_TYPES = /@modelcontextprotocol[\\/]sdk[\\/]dist[\\/]esm[\\/]types\.js$/;

const withoutAjv = {
  name: "without-ajv",
  resolveId: { filter: { id: /\/ajv-provider\.js$/ }, handler: () => NO_AJV },
};

// The SDK builds a schema for every message in the protocol as it loads. Marked as pure, those that
// a server of tools never uses are dropped.
const withoutUnusedSchemas = {
  name: "without-unused-schemas",
  transform: {
    filter: { id: SDK_TYPES },
    handler(code) {
      const schemas = this.parse(code)
        .body.flatMap((node) => (node.declaration ?? node).declarations ?? [])
        .filter(({ id }) => id.name.endsWith("Schema"));
      return schemas.reduceRight(
        (text, { init: { start, end } }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => ${text.slice(start, end)})()${text.slice(end)}`,
        code,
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

/** A flat dist/ with no imports but Node's own. Whatever is imported lazily is its own file. */
export function serverBundle(name, otherEntries = {}) {
  return {
    input: { [name]: "src/main.ts", ...otherEntries },
    platform: "node",
    plugins: [withoutAjv, withoutUnusedSchemas, withoutZodCompiler, thirdPartyNotices],
    transform: { target: "node20" },
    output: {
      dir: "dist",
      cleanDir: true,
      format: "esm",
      minify: true,
      comments: false,
      postBanner: (chunk) => (chunk.name === name ? "#!/usr/bin/env node" : ""),
    },
  };
}
