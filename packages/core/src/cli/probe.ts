import { Call } from "../base/call.ts";
import type { Account } from "../google/account.ts";
import type { Roster } from "../server/roster.ts";

/** Makes the upstream's harmless read, if it has one, and gives the address if that reveals it. */
export async function probe(roster: Roster, account: Account): Promise<string | undefined> {
  const operation = (await roster.loadOperations()).probe;
  if (!operation) return undefined;
  const call = new Call(roster.options.timeout, { cancelled: new AbortController().signal });
  try {
    const grant = account.tokens.currentGrant();
    return await operation.run({ account, call, grant, endpoints: operation.endpoints });
  } finally {
    call.end();
  }
}
