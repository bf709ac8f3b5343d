import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { flagsFor } from "@triptych-mcp/harness/all-three";
import { builtCommand, FULL_SCOPES, SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { type Sandbox, startSandbox } from "@triptych-mcp/sandbox";

async function start(): Promise<Sandbox> {
  try {
    if (process.env.npm_config_mail) throw new Error("npm needs a -- before --mail.");
    const { mail } = parseArgs({ options: { mail: { type: "string" } } }).values;
    // npm runs scripts in the repository's root, and keeps the folder they were typed in here.
    return await startSandbox({
      mail: mail ? { dir: resolve(process.env.INIT_CWD ?? "", mail) } : "sample",
    });
  } catch (error) {
    console.error(
      `${error instanceof Error ? error.message : error}\nUsage: npm run sandbox [-- --mail DIR]`,
    );
    return process.exit(1);
  }
}

const sandbox = await start();
const { env, oauth, mailbox } = sandbox;
// The sandbox removes this folder when it stops, and with it the journal and all that was saved.
const scratch = dirname(env.NODE_EXTRA_CA_CERTS);
const filesDir = join(scratch, "files");
mkdirSync(filesDir);
const flags = flagsFor(filesDir);
const entries = SERVER_NAMES.map((name) => {
  const GMAIL_MCP_CREDENTIAL = JSON.stringify(oauth.credential(FULL_SCOPES[name]));
  return [
    name,
    {
      command: process.execPath,
      args: [builtCommand(name), ...flags[name]],
      env: { ...env, GMAIL_MCP_CREDENTIAL, XDG_CONFIG_HOME: scratch },
    },
  ];
});
const clientFile = join(scratch, "client.json");
writeFileSync(clientFile, JSON.stringify({ installed: oauth.client }));

console.error(
  `A fake Google is up. Messages for ${mailbox.address}: ${mailbox.messages().length}.`,
);
console.error("Give your MCP client this configuration. It works until you stop the sandbox.\n");
console.log(JSON.stringify({ mcpServers: Object.fromEntries(entries) }, null, 2));
console.error(`
To rehearse the real set-up against it, run this in another terminal:

  unset NO_PROXY no_proxy
  export HTTPS_PROXY=${env.HTTPS_PROXY} NODE_EXTRA_CA_CERTS=${env.NODE_EXTRA_CA_CERTS}
  export XDG_CONFIG_HOME=${scratch}
  npm run bootstrap -- --account rehearsal --client-file ${clientFile} --no-browser

Do not open its consent URLs. Paste each one here, and it is allowed as a person would.
Close that terminal afterwards: its variables would break a real set-up. Ctrl-C stops the sandbox.`);

createInterface({ input: process.stdin }).on("line", async (line) => {
  if (!line.trim()) return;
  try {
    const redirect = oauth.consent(line.trim());
    console.error(`Allowed. With --paste, give the login this address:\n${redirect}`);
    // With --paste nothing is listening there, as in a real browser.
    await fetch(redirect).catch(() => {});
  } catch {
    console.error("That is not a consent URL for this sandbox's client. Paste the whole line.");
  }
});

await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
await sandbox.close();
process.exit();
