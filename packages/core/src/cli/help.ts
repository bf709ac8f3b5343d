import { shortNames } from "../credentials/scopes.ts";
import type { ServerDefinition } from "../server/server-definition.ts";
import type { Command } from "./command.ts";
import { type Flag, VARIABLES } from "./flags.ts";

type Row = [term: string, description: string];

export function helpText(
  server: ServerDefinition,
  commands: Map<string, Command>,
  flags: Flag[],
): string {
  const flagRows = (command?: string): Row[] =>
    flags
      .filter((flag) => flag.command === command)
      .map(({ name, value = "", description }) => [`--${name} ${value}`, description]);
  const sections: [string, Row[]][] = [
    [
      "Commands",
      [...commands].map(([name, each]) => [`${name} ${each.operands ?? ""}`, each.description]),
    ],
    [
      "Profiles",
      Object.entries(server.profiles).map(([name, { scopes }]) => [
        name,
        `Needs ${shortNames(scopes)}.`,
      ]),
    ],
    ["Flags", flagRows()],
    ...[...commands.keys()].map((name): [string, Row[]] => [`Flags of ${name}`, flagRows(name)]),
    ["Variables", Object.entries(VARIABLES)],
  ];
  const tables = sections
    .filter(([, rows]) => rows.length > 0)
    .map(([title, rows]) =>
      [`${title}:`, ...rows.map(([term, text]) => `  ${term.padEnd(27)}  ${text}`)].join("\n"),
    );
  const usage = `Usage: ${server.name} [command] [flags]`;
  return [`${server.name} ${server.version}: ${server.summary}`, usage, ...tables].join("\n\n");
}
