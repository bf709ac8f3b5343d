import { randomBytes } from "node:crypto";
import { unlessAborted } from "../../base/abort.ts";
import { Failure, orFailure } from "../../base/failure.ts";
import { lapseNotice } from "../../credentials/lapse.ts";
import { type Grant, type OAuthClient, startConsent } from "../../credentials/oauth.ts";
import { codeFrom, type RedirectReceiver } from "../../credentials/redirect.ts";
import { type StoreName, saveLogin } from "../../credentials/saved-login.ts";
import { checkScopes, shortNames } from "../../credentials/scopes.ts";
import { bearerSource } from "../../credentials/source.ts";
import { userAgent } from "../../google/account.ts";
import type { Roster } from "../../server/roster.ts";
import { commandLine, openAccount } from "../credentials.ts";
import { probe } from "../probe.ts";

interface ConsentPlan {
  client: OAuthClient;
  file: string;
  store: StoreName;
  receiver: RedirectReceiver;
  waitSeconds: number;
  loginHint?: string;
  /** How the person can try again. */
  retry: string;
  /** Brings the consent page before the person. */
  show(url: string): void;
}

/** Takes a person through Google's consent page and saves the grant. It gives what to tell them. */
export async function obtainConsent(roster: Roster, plan: ConsentPlan): Promise<string[]> {
  const { server, scopes } = roster;
  const { client, receiver, loginHint, retry } = plan;
  const remedy = `Nothing was saved. ${retry}`;
  const state = randomBytes(24).toString("base64url");
  const consent = await startConsent(
    { client, userAgent: userAgent(server), remedy },
    { scopes, redirectUri: receiver.uri, state, loginHint },
  );
  plan.show(consent.url);

  try {
    const code = codeFrom(await arrivalWithin(receiver, plan.waitSeconds), state, retry);
    const news = await save(roster, plan, await consent.redeem(code), remedy);
    await receiver.conclude(`${server.name} is connected`, `It was granted ${shortNames(scopes)}.`);
    return news;
  } catch (error) {
    const reason = error instanceof Failure ? error.message : remedy;
    await receiver.conclude(`${server.name} is not connected`, reason);
    throw error;
  }
}

function arrivalWithin(receiver: RedirectReceiver, seconds: number): Promise<URLSearchParams> {
  const patience = new AbortController();
  const message = `No consent came within ${seconds} seconds. Run login again, with --paste if the browser is on another machine.`;
  setTimeout(() => patience.abort(new Failure("declined", message)), seconds * 1000);
  return unlessAborted(receiver.arrival, patience.signal);
}

async function save(
  roster: Roster,
  { client, file, store }: ConsentPlan,
  grant: Grant,
  remedy: string,
): Promise<string[]> {
  const { server, scopes, options } = roster;
  const { access_token: token, refresh_token, scope = scopes.join(" ") } = grant;
  checkScopes(scope, { needed: scopes, allowBroader: options.allowBroaderScope }, remedy);
  if (!refresh_token) {
    throw new Failure(
      "unauthorized",
      "WARNING: GOOGLE SENT NO REFRESH TOKEN. Nothing was saved, and any earlier credential is untouched. To get one, remove this app at https://myaccount.google.com/connections (which ends all three servers' grants) and log in again.",
    );
  }

  const found = await orFailure(probe(roster, openAccount(roster, bearerSource(token))));
  const email = found instanceof Failure ? undefined : found;
  const warning = await saveLogin(
    { file, store, server: server.name },
    { ...client, refresh_token, scope, email },
  );
  const place = store === "file" ? file : `the keychain, with a pointer to it in ${file}`;
  const { refresh_token_expires_in: secondsLeft } = grant;
  return [
    `Saved ${email ? `the credential for ${email}` : "the credential"} in ${place}`,
    ...(warning ? [warning] : []),
    ...(secondsLeft ? [lapseNotice(secondsLeft)] : []),
    ...(found instanceof Failure
      ? [`A first read failed, though. To see why, run: ${commandLine(roster, "doctor")}`]
      : []),
  ];
}
