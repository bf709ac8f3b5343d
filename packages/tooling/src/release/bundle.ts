import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeJson } from "./files.ts";
import { addLauncher, formsFor, LAUNCHER, launchCommand } from "./settings.ts";
import { powersOf, type Staged } from "./stage.ts";

const MCPB = fileURLToPath(
  new URL("../../node_modules/@anthropic-ai/mcpb/dist/cli/cli.js", import.meta.url),
);

/** Runs the bundle format's own tool, and throws if that finds a fault. */
export function mcpb(...args: string[]): void {
  execFileSync(process.execPath, [MCPB, ...args], { encoding: "utf8" });
}

/** Makes the staged folder a desktop bundle, and zips it to `path`. */
export function packBundle(staged: Staged, path: string): void {
  const { server, folder, manifest } = staged;
  addLauncher(folder);
  writeJson(join(folder, "manifest.json"), {
    manifest_version: "0.3",
    name: `triptych-${server}`,
    display_name: `Triptych ${server}`,
    version: manifest.version,
    description: manifest.description,
    author: { name: "Triptych" },
    license: manifest.license,
    server: {
      type: "node",
      entry_point: LAUNCHER,
      mcp_config: launchCommand(server, `\${__dirname}`),
    },
    tools: powersOf(staged).tools,
    // A folder for attachments adds to them.
    tools_generated: true,
    user_config: formsFor([server]),
    privacy_policies: ["https://policies.google.com/privacy"],
    compatibility: { runtimes: manifest.engines },
  });
  mcpb("pack", folder, path);
}
