import type { Call } from "../base/call.ts";
import type { UnknownOutcome } from "../base/failure.ts";
import type { TokenSource } from "../credentials/tokens.ts";
import type { Endpoint } from "../google/endpoint.ts";
import type { Session } from "../google/session.ts";
import type { ServerDefinition } from "./server-definition.ts";

type Identity = Pick<ServerDefinition, "name" | "version" | "effect">;

export function unknownOutcomeOf({ effect }: Identity): UnknownOutcome {
  return effect === "EXTERNAL_MESSAGE" ? "send_unknown_outcome" : "write_unknown_outcome";
}

export function sessionFor(
  server: Identity,
  tokens: TokenSource,
  call: Call,
  endpoints: Endpoint[],
): Session {
  const client = { name: server.name, version: server.version };
  return { call, tokens, endpoints, client, unknownOutcome: unknownOutcomeOf(server) };
}
