import { shortNames, WrongScopes } from "../../credentials/scopes.ts";
import type { CredentialSource } from "../../credentials/tokens.ts";
import type { Account } from "../../google/account.ts";
import type { Roster } from "../../server/roster.ts";
import { commandLine, openAccount } from "../credentials.ts";
import { profileAdvice } from "../near-misses.ts";
import { probe } from "../probe.ts";
import { anyFailed, type Finding, failed, notChecked, passed } from "./finding.ts";

/** What Google makes of the credential: the refresh, the scopes, and one harmless read. */
export async function checkAccess(roster: Roster, source: CredentialSource): Promise<Finding[]> {
  const account = openAccount(roster, source);
  const grant = await checkGrant(roster, source);
  const read = anyFailed(grant)
    ? notChecked("read", "It needs a grant that works.")
    : await checkRead(roster, account);
  return [...grant, read];
}

export function accessNotChecked(reason: string): Finding[] {
  return ["refresh", "scopes", "read"].map((check) => notChecked(check, reason));
}

async function checkGrant(roster: Roster, source: CredentialSource): Promise<Finding[]> {
  const { scopes, options } = roster;
  const { tokens } = source;
  const needed = shortNames(scopes);
  if (!tokens.refreshes) {
    return [
      notChecked("refresh", "A bearer is never refreshed."),
      notChecked("scopes", `A bearer is not inspected. It must hold ${needed}.`),
    ];
  }
  try {
    await tokens.get();
    const { issuer, lapse = "", scopesChecked } = tokens.latest ?? {};
    return [
      passed("refresh", `${issuer} issued an access token. ${lapse}`.trimEnd()),
      scopesChecked
        ? passed("scopes", `They fit the ${options.profile} profile: ${needed}.`)
        : notChecked("scopes", `The token came without its scope. It must hold ${needed}.`),
    ];
  } catch (error) {
    if (!(error instanceof WrongScopes)) {
      return [failed("refresh", error), notChecked("scopes", "Only a refresh reveals them.")];
    }
    const detail = profileAdvice(roster, source, commandLine(roster, "login")) ?? error.message;
    return [
      passed("refresh", "An access token was issued."),
      { ...failed("scopes", error), detail },
    ];
  }
}

async function checkRead(roster: Roster, account: Account): Promise<Finding> {
  const [endpoint] = (await roster.loadOperations()).probe?.endpoints ?? [];
  if (!endpoint) {
    return notChecked(
      "read",
      `${roster.server.name} has no read, so only its first call shows whether the API is enabled and takes this token.`,
    );
  }
  try {
    await probe(roster, account);
    return passed("read", `Google answered ${endpoint.name}.`);
  } catch (error) {
    return failed("read", error);
  }
}
