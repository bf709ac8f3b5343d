import { shortNames, WrongScopes } from "../../credentials/scopes.ts";
import type { CredentialSource } from "../../credentials/source.ts";
import type { TokenSource } from "../../credentials/tokens.ts";
import type { Account } from "../../google/account.ts";
import type { Roster } from "../../server/roster.ts";
import { openAccount, profileAdvice } from "../credentials.ts";
import { probe } from "../probe.ts";
import { anyFailed, type Finding, failed, notChecked, passed } from "./finding.ts";

/** What Google makes of the credential: the refresh, the scopes, and one harmless read. */
export async function checkAccess(roster: Roster, source: CredentialSource): Promise<Finding[]> {
  const account = openAccount(roster, source);
  const grant = await checkGrant(roster, source, account.tokens);
  const read = anyFailed(grant)
    ? notChecked("read", "It needs a grant that works.")
    : await checkRead(roster, account);
  return [...grant, read];
}

export function accessNotChecked(reason: string): Finding[] {
  return ["refresh", "scopes", "read"].map((check) => notChecked(check, reason));
}

async function checkGrant(
  roster: Roster,
  source: CredentialSource,
  tokens: TokenSource,
): Promise<Finding[]> {
  const { scopes, options } = roster;
  const needed = shortNames(scopes);
  if (source.kind === "bearer") {
    return [
      notChecked("refresh", "A bearer is never refreshed."),
      notChecked("scopes", `A bearer is not inspected. It must hold ${needed}.`),
    ];
  }
  const refreshed = (): Finding =>
    passed("refresh", `Google issued an access token. ${tokens.lapse ?? ""}`.trimEnd());
  try {
    await tokens.get();
    return [refreshed(), passed("scopes", `They fit the ${options.profile} profile: ${needed}.`)];
  } catch (error) {
    if (!(error instanceof WrongScopes)) {
      return [failed("refresh", error), notChecked("scopes", "Only a refresh reveals them.")];
    }
    const detail = profileAdvice(roster, source.credential) ?? error.message;
    return [refreshed(), { ...failed("scopes", error), detail }];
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
