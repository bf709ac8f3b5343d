import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FULL_SCOPES, SERVER_NAMES, startScript } from "@triptych-mcp/harness/commands";
import { connect } from "@triptych-mcp/harness/connection";
import { build } from "rolldown";
import { onTestFinished } from "vitest";
import { save } from "../credentials/accounts.ts";

const TSX = createRequire(import.meta.url).resolve("tsx/cli");
const MAIN = fileURLToPath(new URL("../../../bootstrap/src/main.ts", import.meta.url));
/** As deep in the checkout as the source, which finds the servers from its own place. */
const BUNDLED = join(MAIN, `../../dist/for-tests-${process.env.VITEST_POOL_ID}.mjs`);
// Under tsx each run would spend over a second in loading the source.
await build({
  input: MAIN,
  platform: "node",
  resolve: { mainFields: ["module", "main"] },
  output: { file: BUNDLED, codeSplitting: false },
});

export const LOOPBACK = ["--client-file", "client.json", "--no-browser"];
export const PASTE = ["--client-file", "client.json", "--paste"];

/** Starts bootstrap as npm would for someone who typed it in a folder that holds client.json. */
export function bootstrap(rig, args, env = {}, { fromSource = false } = {}) {
  const typedIn = join(rig.home, "my downloads");
  mkdirSync(typedIn, { recursive: true });
  const client = JSON.stringify({ installed: rig.sandbox.oauth.client });
  writeFileSync(join(typedIn, "client.json"), client);
  const [script, ...first] = fromSource ? [TSX, MAIN] : [BUNDLED];
  const running = startScript(script, [...first, ...args], {
    ...rig.env,
    ...env,
    INIT_CWD: typedIn,
  });
  onTestFinished(() => void running.child.kill());

  const asked = [];
  async function nextPage() {
    const pages = `(https://accounts\\.google\\.com\\S+\\n[^]*?){${asked.length + 1}}`;
    const url = (await running.waitFor(new RegExp(pages))).trim().split("\n").at(-1);
    asked.push(Object.fromEntries(new URL(url).searchParams));
    return url;
  }
  const decide = async (choice) => rig.sandbox.oauth.consent(await nextPage(), choice);
  return {
    ...running,
    asked,
    nextPage,
    visit: async (choice) => (await fetch(await decide(choice))).text(),
    paste: async (wrap = (url) => `${url}\n`) => running.child.stdin.write(wrap(await decide())),
  };
}

export const printedServers = (stdout) =>
  JSON.parse(stdout.slice(stdout.indexOf("\n{"))).mcpServers;
export const scopesOf = ({ asked }) => asked.map(({ scope }) => scope.split("/").at(-1));
export const hintsOf = ({ asked }) => asked.map(({ login_hint }) => login_hint);

export async function serve(rig, { args: [script, ...flags], env }, person) {
  const { HOME, NODE_OPTIONS } = rig.env;
  const server = await connect(script, flags, { ...env, HOME, NODE_OPTIONS }, person);
  onTestFinished(server.close);
  return server;
}

/** Saves working credentials for all three servers, as an earlier bootstrap would have. */
export function saveConsents(rig, changes = {}) {
  for (const server of SERVER_NAMES) {
    const { scopes = FULL_SCOPES[server], address } = changes[server] ?? {};
    const credential = rig.sandbox.oauth.credential(scopes, address);
    save(rig, `.config/triptych/default/${server}.json`, credential);
  }
}
