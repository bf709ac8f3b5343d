import type { OAuthClient } from "../../credentials/oauth.ts";
import { listenForRedirect } from "../../credentials/redirect.ts";
import { storeOf } from "../../credentials/saved-login.ts";
import type { Roster } from "../../server/roster.ts";
import { openBrowser } from "./browser.ts";
import { obtainConsent } from "./consent.ts";

const WAIT_SECONDS = 600;

/** A login by a running server, which has no terminal to print to. */
export async function consentInBrowser(
  roster: Roster,
  file: string,
  client: OAuthClient,
): Promise<void> {
  await obtainConsent(roster, {
    client,
    file,
    store: storeOf(file),
    receiver: await listenForRedirect(),
    waitSeconds: WAIT_SECONDS,
    retry: "The next call opens the page again.",
    show: openBrowser,
  });
}
