// The rolldown configuration that the three servers share.
import { fileURLToPath } from "node:url";
import { thirdPartyNotices } from "./notices.mjs";

const NO_AJV = fileURLToPath(new URL("../packages/core/src/mcp/no-ajv.ts", import.meta.url));

const withoutAjv = {
  name: "without-ajv",
  resolveId: { filter: { id: /\/ajv-provider\.js$/ }, handler: () => NO_AJV },
};

/** A flat dist/ with no imports but Node's own. Whatever is imported lazily is its own file. */
export function serverBundle(name, otherEntries = {}) {
  return {
    input: { [name]: "src/main.ts", ...otherEntries },
    platform: "node",
    plugins: [withoutAjv, thirdPartyNotices],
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
