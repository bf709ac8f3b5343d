import type { TokenSource } from "../auth/tokens.ts";
import type { UnknownOutcome } from "../errors/failure.ts";
import type { Endpoint } from "../http/endpoint.ts";
import type { Session } from "../http/session.ts";
import type { Call } from "./call.ts";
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
