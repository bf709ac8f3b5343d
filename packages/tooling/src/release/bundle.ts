import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { writeJson } from "./files.ts";
import { addLauncher, formsFor, LAUNCHER, launchCommand } from "./settings.ts";
import type { Staged } from "./stage.ts";

const MCPB = fileURLToPath(
  new URL("../../node_modules/@anthropic-ai/mcpb/dist/cli/cli.js", import.meta.url),
);
const Offered = v.object({ tools: v.array(v.object({ name: v.string() })) });

/** Runs the bundle format's own tool, and throws if that finds a fault. */
export function mcpb(...args: string[]): void {
  execFileSync(process.execPath, [MCPB, ...args], { encoding: "utf8" });
}

/** Makes the staged folder a desktop bundle, and zips it to `path`. */
export function packBundle({ server, folder, manifest }: Staged, path: string): void {
  const command = [join(folder, "dist", `${server}.js`), "manifest"];
  const printed = execFileSync(process.execPath, command, { encoding: "utf8" });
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
    tools: v.parse(Offered, JSON.parse(printed)).tools,
    // A folder for attachments adds to them.
    tools_generated: true,
    user_config: formsFor([server]),
    privacy_policies: ["https://policies.google.com/privacy"],
    compatibility: { runtimes: manifest.engines },
  });
  mcpb("pack", folder, path);
}
