import { cpSync } from "node:fs";
import { join } from "node:path";
import { JOBS } from "@triptych-mcp/gmail-read/src/prompts/jobs.ts";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { writeJson, writeText } from "./files.ts";
import { addLauncher, formsFor, launchCommand } from "./settings.ts";
import { powersOf, stage } from "./stage.ts";

const NAME = "triptych";
const DESCRIPTION = "Read, organize and send Gmail through three servers, with five everyday jobs.";

/** Writes a Claude Code plugin, which is also a marketplace that offers only itself. */
export function writePlugin(folder: string): void {
  const servers = SERVER_NAMES.map((server) => stage(server, join(folder, "servers", server)));
  for (const staged of servers) addLauncher(staged.folder);
  const [reader, ...others] = servers.map(({ manifest }) => manifest.version);

  writeJson(join(folder, ".claude-plugin/plugin.json"), {
    name: NAME,
    // Claude Code updates a plugin only when this changes, so it has to follow all three.
    version: `${reader}+${others.join("-")}`,
    description: DESCRIPTION,
    author: { name: "Triptych" },
    license: "MIT",
    network: { hosts: [...new Set(servers.flatMap((staged) => powersOf(staged).hosts))] },
    userConfig: formsFor(SERVER_NAMES),
    mcpServers: Object.fromEntries(
      SERVER_NAMES.map((server) => [
        server,
        launchCommand(server, `\${CLAUDE_PLUGIN_ROOT}/servers/${server}`),
      ]),
    ),
  });
  writeJson(join(folder, ".claude-plugin/marketplace.json"), {
    name: NAME,
    description: DESCRIPTION,
    owner: { name: "Triptych" },
    plugins: [{ name: NAME, source: "./", description: DESCRIPTION }],
  });
  cpSync(new URL("plugin-readme.md", import.meta.url), join(folder, "README.md"));
  for (const job of JOBS) {
    const name = job.name.replaceAll("_", "-");
    writeText(join(folder, "skills", name, "SKILL.md"), skillOf(name, job));
  }
}

function skillOf(name: string, { description, argument, steps }: (typeof JOBS)[number]): string {
  const fields = { name, description, "argument-hint": argument.description };
  // A JSON string is a YAML string too.
  const header = Object.entries(fields).map(([key, text]) => `${key}: ${JSON.stringify(text)}`);
  const words = `My ${argument.name}, if I gave one: $ARGUMENTS`;
  return ["---", ...header, "---", "", steps, "", words, ""].join("\n");
}
