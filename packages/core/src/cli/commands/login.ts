import { invalidInput } from "../../base/failure.ts";
import { refuseOtherFile } from "../../credentials/credential-file.ts";
import { CLIENT_ID_VARIABLE, CLIENT_SECRET_VARIABLE } from "../../credentials/names.ts";
import { listenForRedirect, readPastedRedirect } from "../../credentials/redirect.ts";
import { keychainWithPerson, storeOf } from "../../credentials/saved-login.ts";
import { shortNames } from "../../credentials/scopes.ts";
import { type Invocation, say } from "../command.ts";
import { openBrowser } from "../consent/browser.ts";
import { chooseClient } from "../consent/choose-client.ts";
import { obtainConsent } from "../consent/consent.ts";
import type { LOGIN_FLAGS } from "../flags.ts";

type Login = Invocation<typeof LOGIN_FLAGS>;

export async function run(roster: Login): Promise<void> {
  const { options } = roster;
  if (options.credentialCommand || options.serviceAccount) {
    throw invalidInput(
      "--credential-command and --service-account need no login. Run doctor with the same flags to check them.",
    );
  }
  const file = options.credentialFile;
  if (!file) throw invalidInput("Say where to save it: --account NAME or --credential-file PATH.");
  if (!options.account) refuseOtherFile(file);
  const store = options.store ?? storeOf(file);
  if (store === "keychain") await keychainWithPerson.check();
  const client = await chooseClient(options.clientFile, file);
  if (!client) {
    throw invalidInput(
      `No OAuth client. Pass --client-file PATH, or set ${CLIENT_ID_VARIABLE} and ${CLIENT_SECRET_VARIABLE}.`,
    );
  }

  const news = await obtainConsent(roster, {
    client,
    file,
    store,
    receiver: options.paste ? readPastedRedirect() : await listenForRedirect(),
    waitSeconds: options.wait,
    loginHint: options.email,
    retry: "Run login again.",
    show: (url) => invite(roster, url),
  });
  say(news.join("\n"));
}

function invite({ server, options, scopes }: Login, url: string): void {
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
