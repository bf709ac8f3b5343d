import type { TokenSource } from "../auth/tokens.ts";
import { Call } from "../mcp/call.ts";
import type { Roster } from "../mcp/roster.ts";
import { sessionFor } from "../mcp/session-for.ts";

/** Makes the upstream's harmless read, if it has one, and gives the address if that reveals it. */
export async function probe(roster: Roster, tokens: TokenSource): Promise<string | undefined> {
  const { server, options, upstream } = roster;
  if (!upstream.probe) return undefined;
  const call = new Call(options.timeout, { cancelled: new AbortController().signal });
  try {
    return await upstream.probe.run(sessionFor(server, tokens, call, [upstream.probe.endpoint]));
  } finally {
    call.end();
  }
}
