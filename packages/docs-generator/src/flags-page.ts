import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import type { Rig } from "@triptych-mcp/harness/rig";
import { code, page, proseTable } from "./markdown.ts";

/** The lines under one heading of --help, each with the servers that print it. */
type Section = Map<string, ServerName[]>;

export async function flagsPage(rig: Rig): Promise<string> {
  const blocks = ["Run a server as `gmail-read [command] [flags]`. Durations are in seconds."];
  for (const [heading, section] of await helpSections(rig)) {
    const rows = [...section].map(([line, servers]) => {
      const [term = "", meaning = ""] = line.trim().split(/ {2,}/);
      const who = servers.length === SERVER_NAMES.length ? "all" : servers.join(", ");
      return [code(term), who, meaning];
    });
    blocks.push(
      `## ${heading.replace(/:$/, "")}`,
      proseTable(["Name", "Servers", "Meaning"], rows),
    );
  }
  return page("Commands, flags and variables", blocks);
}

async function helpSections(rig: Rig): Promise<Map<string, Section>> {
  const sections = new Map<string, Section>();
  for (const server of SERVER_NAMES) {
    const { code: exitCode, stdout, stderr } = await rig.run(server, ["--help"]);
    if (exitCode !== 0) throw new Error(`${server} --help failed: ${stderr}`);
    const [_summary, _usage, ...blocks] = stdout.trim().split("\n\n");
    for (const block of blocks) {
      const [heading = "", ...lines] = block.split("\n");
      const section: Section = sections.get(heading) ?? new Map();
      for (const line of lines) section.set(line, [...(section.get(line) ?? []), server]);
      sections.set(heading, section);
    }
  }
  return sections;
}
