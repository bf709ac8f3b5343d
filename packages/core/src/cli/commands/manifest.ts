import { unlessEmpty } from "../../base/unless-empty.ts";
import { TOKEN_HOST } from "../../credentials/names.ts";
import { allowlistOf } from "../../server/allowlist.ts";
import type { OfferedTool, Roster } from "../../server/roster.ts";
import { say } from "../command.ts";

export async function run(roster: Roster): Promise<void> {
  const { server, options, scopes, tools } = roster;
  const endpoints = await allowlistOf(roster);
  const manifest = {
    name: server.name,
    version: server.version,
    effect: server.effect,
    risk: server.risk,
    idempotency: server.idempotency,
    profile: options.profile,
    with: unlessEmpty(options.with),
    upstream: options.upstream,
    scopes,
    hosts: [...new Set(endpoints.map(({ host }) => host)), TOKEN_HOST],
    endpoints: endpoints.map(({ name, method, host, path, changes, argumentKeys }) => ({
      name,
      method,
      url: `https://${host}${path}`,
      changes,
      arguments: argumentKeys,
    })),
    tools: await Promise.all(tools.map((tool) => describeTool(roster, tool))),
  };
  say(JSON.stringify(manifest, null, 2));
}

async function describeTool(roster: Roster, tool: OfferedTool): Promise<object> {
  const { name, annotations, _meta, inputSchema } = tool.listing;
  const endpoints = await allowlistOf(roster, [tool]);
  return {
    name,
    annotations,
    _meta,
    arguments: Object.keys(inputSchema.properties ?? {}),
    endpoints: [...new Set(endpoints.map((endpoint) => endpoint.name))],
  };
}
