import { TOKEN_HOST } from "../../google/endpoint.ts";
import type { Roster } from "../../server/roster.ts";
import { say } from "../command.ts";

export async function run({ server, options, scopes, tools }: Roster): Promise<void> {
  const endpoints = [...new Set(tools.flatMap((tool) => tool.endpoints))];
  const manifest = {
    name: server.name,
    version: server.version,
    effect: server.effect,
    risk: server.risk,
    idempotency: server.idempotency,
    profile: options.profile,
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
    tools: tools.map(({ listing, endpoints: used }) => ({
      name: listing.name,
      annotations: listing.annotations,
      _meta: listing._meta,
      arguments: Object.keys(listing.inputSchema.properties ?? {}),
      endpoints: [...new Set(used.map(({ name }) => name))],
    })),
  };
  say(JSON.stringify(manifest, null, 2));
}
