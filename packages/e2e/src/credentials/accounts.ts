// What the tests of each kind of credential share: files in a rig's home, and a person who logs in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const CONSENT_URL = /https:\/\/accounts\.google\.com\S+(?=\n)/;

export const asSaved = {
  clean: (json) => json,
  "a BOM, CRLF and outer space": (json) =>
    `\ufeff \r\n\r\n${json.replaceAll("\n", "\r\n")}\r\n \r\n`,
};

export function save(rig, name, value, spoil = asSaved.clean) {
  const path = join(rig.home, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, spoil(JSON.stringify(value, null, 2)), { mode: 0o600 });
  return path;
}

export const accountFile = (rig, server = "gmail-read") =>
  join(rig.home, ".config/triptych/work", `${server}.json`);

/** The reader's file as version 0.1.0 wrote it, with the two secrets that this sandbox knows. */
export function saveReleasedAccount(rig) {
  const frozen = JSON.parse(readFileSync(join(import.meta.dirname, "saved-by-0.1.0.json"), "utf8"));
  const { client_secret, refresh_token } = rig.sandbox.oauth.credential(["gmail.readonly"]);
  const credential = { ...frozen, client_secret, refresh_token };
  save(rig, ".config/triptych/work/gmail-read.json", credential);
  return credential;
}

export async function login(
  rig,
  { server = "gmail-read", flags = [], choice, alter = (url) => url, spoil, env, again } = {},
) {
  const client = again
    ? []
    : ["--client-file", save(rig, "client.json", { installed: rig.sandbox.oauth.client }, spoil)];
  const running = rig.start(server, {
    credential: "none",
    env,
    flags: ["login", "--account", "work", ...client, "--no-browser", ...flags],
  });
  const url = await running.waitFor(CONSENT_URL);
  const redirect = alter(rig.sandbox.oauth.consent(url, choice));
  let page = "";
  if (flags.includes("--paste")) running.child.stdin.write(`\n  ${redirect} \r\n`);
  else page = await (await fetch(redirect)).text();
  const query = Object.fromEntries(new URL(url).searchParams);
  return { ...(await running.exited), page: page || undefined, query };
}
