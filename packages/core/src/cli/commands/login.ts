import { randomBytes } from "node:crypto";
import { unlessAborted } from "../../base/abort.ts";
import { Failure, invalidInput, orFailure } from "../../base/failure.ts";
import { refuseOtherFile, writeCredentialFile } from "../../credentials/credential-file.ts";
import { lapseNotice } from "../../credentials/lapse.ts";
import { CLIENT_ID_VARIABLE, CLIENT_SECRET_VARIABLE } from "../../credentials/names.ts";
import {
  type Consent,
  type Grant,
  type OAuthClient,
  startConsent,
} from "../../credentials/oauth.ts";
import {
  codeFrom,
  listenForRedirect,
  type RedirectReceiver,
  readPastedRedirect,
} from "../../credentials/redirect.ts";
import { checkScopes, shortNames } from "../../credentials/scopes.ts";
import { userAgent } from "../../google/account.ts";
import type { Roster } from "../../server/roster.ts";
import { openBrowser } from "../browser.ts";
import { chooseClient } from "../choose-client.ts";
import { type Invocation, say } from "../command.ts";
import { commandLine, openAccount } from "../credentials.ts";
import type { LOGIN_FLAGS } from "../flags.ts";
import { probe } from "../probe.ts";

const REMEDY = "Nothing was saved. Run login again.";

type Login = Invocation<typeof LOGIN_FLAGS>;

export async function run(roster: Login): Promise<void> {
  const { server, options, scopes } = roster;
  const file = options.credentialFile;
  if (!file) throw invalidInput("Say where to save it: --account NAME or --credential-file PATH.");
  refuseOtherFile(file);
  const client = chooseClient(options.clientFile, file);
  if (!client) {
    throw invalidInput(
      `No OAuth client. Pass --client-file PATH, or set ${CLIENT_ID_VARIABLE} and ${CLIENT_SECRET_VARIABLE}.`,
    );
  }

  const receiver = options.paste ? readPastedRedirect() : await listenForRedirect();
  const state = randomBytes(24).toString("base64url");
  const consent = await startConsent(
    { client, userAgent: userAgent(server), remedy: REMEDY },
    { scopes, redirectUri: receiver.uri, state, loginHint: options.email },
  );
  invite(roster, consent);

  try {
    const code = codeFrom(await arrivalWithin(receiver, options.wait), state);
    await save(roster, file, client, await consent.redeem(code));
  } catch (error) {
    const reason = error instanceof Failure ? error.message : "The terminal has the reason.";
    await receiver.conclude(`${server.name} is not connected`, reason);
    throw error;
  }
  await receiver.conclude(`${server.name} is connected`, `It was granted ${shortNames(scopes)}.`);
}

function invite({ server, options, scopes }: Login, { url }: Consent): void {
  if (options.upstream === "hosted") {
    say("Google's MCP server takes only an OAuth client that was created as an AI agent, in a");
    say("project with both gmail.googleapis.com and gmailmcp.googleapis.com enabled.\n");
  }
  say(`${server.name} asks for ${shortNames(scopes)}. Open this page and allow it:\n\n${url}\n`);
  if (options.paste) {
    say("The browser ends on a page that cannot load. Paste that page's whole address here:");
  } else if (!options.noBrowser) {
    openBrowser(url);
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
  file: string,
  client: OAuthClient,
  grant: Grant,
): Promise<void> {
  const { access_token: token, refresh_token, scope = roster.scopes.join(" ") } = grant;
  checkScopes(
    scope,
    { needed: roster.scopes, allowBroader: roster.options.allowBroaderScope },
    REMEDY,
  );
  if (!refresh_token) {
    throw new Failure(
      "unauthorized",
      "WARNING: GOOGLE SENT NO REFRESH TOKEN. Nothing was saved, and any earlier credential is untouched. To get one, remove this app at https://myaccount.google.com/connections (which ends all three servers' grants) and log in again.",
    );
  }

  const found = await orFailure(probe(roster, openAccount(roster, { kind: "bearer", token })));
  const email = found instanceof Failure ? undefined : found;
  writeCredentialFile(file, { version: 1, ...client, refresh_token, scope, email });
  say(`Saved ${email ? `the credential for ${email}` : "the credential"} in ${file}`);
  if (grant.refresh_token_expires_in) say(lapseNotice(grant.refresh_token_expires_in));
  if (found instanceof Failure) {
    say(`A first read failed, though. To see why, run: ${commandLine(roster, "doctor")}`);
  }
}
