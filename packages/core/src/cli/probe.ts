import { Call } from "../base/call.ts";
import type { TokenSource } from "../credentials/tokens.ts";
import type { Roster } from "../server/roster.ts";
import { sessionFor } from "../server/session-for.ts";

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
