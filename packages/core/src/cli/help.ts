import type { FlagTable } from "../base/flags.ts";
import {
  BEARER_VARIABLE,
  CLIENT_ID_VARIABLE,
  CLIENT_SECRET_VARIABLE,
  CREDENTIAL_VARIABLE,
} from "../credentials/names.ts";
import { shortNames } from "../credentials/scopes.ts";
import type { ServerDefinition } from "../server/server-definition.ts";
import type { Command } from "./command.ts";
import { flagName } from "./command-line.ts";
import { COMMON_FLAGS } from "./flags.ts";
import { scopeChoices } from "./scope-choices.ts";

const VARIABLES: Record<string, string> = {
  [BEARER_VARIABLE]: "A credential: an access token from the host's broker. It is never refreshed.",
  [CREDENTIAL_VARIABLE]: "A credential: JSON with client_id, client_secret and refresh_token.",
  [CLIENT_ID_VARIABLE]: "The OAuth client's id, for login without --client-file.",
  [CLIENT_SECRET_VARIABLE]: "The OAuth client's secret, for login without --client-file.",
  GMAIL_MCP_HTTP_TOKEN:
    "The bearer token that --listen demands. gmail-send cannot listen without it.",
  HTTPS_PROXY: "A proxy to reach Google through, as a CONNECT tunnel.",
  NO_PROXY: "Domains to reach without the proxy, or * for all.",
  NODE_EXTRA_CA_CERTS: "A file of further certificate authorities to trust.",
  XDG_CONFIG_HOME: "Where the triptych folder of accounts and journals lives. Default: ~/.config.",
};

type Row = [term: string, description: string];

export function helpText(server: ServerDefinition, commands: Map<string, Command>): string {
  const sections: [string, Row[]][] = [
    [
      "Commands",
      [...commands].map(([name, each]) => [`${name} ${each.operands ?? ""}`, each.description]),
    ],
    [
      "Profiles",
      [...scopeChoices(server)].map(([name, scopes]) => [name, `Needs ${shortNames(scopes)}.`]),
    ],
    ["Flags", flagRows({ ...COMMON_FLAGS, ...server.flags })],
    ...[...commands].map(([name, { flags = {} }]): [string, Row[]] => [
      `Flags of ${name}`,
      flagRows(flags),
    ]),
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

export function flagRows(flags: FlagTable): Row[] {
  return Object.entries(flags).map(([field, { valueName = "", description }]) => [
    `${flagName(field)} ${valueName}`,
    description,
  ]);
}
