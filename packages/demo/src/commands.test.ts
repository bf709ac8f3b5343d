import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOOPBACK_ONLY, startScript } from "@triptych-mcp/harness/commands";
import { connect } from "@triptych-mcp/harness/connection";
import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER, SAMPLE } from "@triptych-mcp/sandbox";
import { expect, onTestFinished, test } from "vitest";

const NODE_OPTIONS = `--require ${JSON.stringify(LOOPBACK_ONLY)}`;

function start(script, args, env = {}) {
  const running = startScript(join(import.meta.dirname, script), args, {
    ...env,
    NODE_OPTIONS: `${NODE_OPTIONS} --import tsx`,
  });
  onTestFinished(() => void running.child.kill());
  return running;
}

test.each([
  ["rest", /Requests: \d+ to oauth2\.googleapis\.com, \d+ to gmail\.googleapis\.com\. /],
  ["hosted", /Requests: \d+ to oauth2\.googleapis\.com, \d+ to gmailmcp\.googleapis\.com\. /],
])("the demo does the main job over %s and nothing else", async (upstream, hosts) => {
  const { code, stdout, stderr } = await start("main.ts", ["--upstream", upstream]).exited;
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Copies of the order that the supplier received: 1.");
  expect(stdout).toMatch(hosts);
  if (upstream === "hosted") return;
  expect(stdout).toMatch(/send_email\s+to .*Thursday at ten.* wrote:.*from +studio@/s);
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /Still waiting.*"Price for reeded glass".*Never arrived: "Scaffold for the café front"\..*drafts_saved/,
  );
  expect(stdout).toContain("Files that arrived with the forward: 1.");
});

test("the configuration that the sandbox prints reads the mail that it was given", async () => {
  const folder = join((await testRig()).home, "mail");
  mkdirSync(folder);
  writeFileSync(join(folder, "one.eml"), "From: ana@example.com\nSubject: From a file\n\nHello");
  const sandbox = start("try-sandbox.ts", ["--mail", folder]);
  const { args, env } = JSON.parse(await sandbox.waitFor(/^\{.*^\}/ms)).mcpServers["gmail-read"];

  const reader = await connect(args[0], [], { ...env, NODE_OPTIONS });
  onTestFinished(reader.close);
  expect((await reader.call("search_threads")).threads).toMatchObject([{ subject: "From a file" }]);
});

test("that configuration forwards a file, and leaves nothing in the home folder", async () => {
  const { home: HOME } = await testRig();
  const { mcpServers } = JSON.parse(await start("try-sandbox.ts", []).waitFor(/^\{.*^\}/ms));
  const [reader, writer, sender] = await Promise.all(
    Object.values(mcpServers).map(async ({ args: [command, ...flags], env }) => {
      const server = await connect(command, flags, { ...env, HOME, NODE_OPTIONS });
      onTestFinished(server.close);
      return server;
    }),
  );

  const { threads } = await reader.call("search_threads", { query: SAMPLE.invoice.query });
  const request = { forwardMessageId: threads[0].id, to: ["books@ledgerly.example"] };
  const prepared = await reader.call("prepare_send", request);
  await writer.call("save_attachments", prepared.save);

  const fromAlias = { ...prepared.arguments, from: OWNER.aliases[0] };
  expect(await sender.call("send_email", fromAlias)).toEqual({ status: "sent" });
  expect(existsSync(join(HOME, ".config"))).toBe(false);
});

test.each([
  ["main.ts", ["hosted"], {}],
  ["main.ts", [], { npm_config_upstream: "hosted" }],
  ["try-sandbox.ts", [], { npm_config_mail: "mail" }],
])("%s %j shows its usage when npm has kept a flag", async (script, args, env) => {
  expect(await start(script, args, env).exited).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/Usage: npm run \w+ \[-- /),
  });
});

test("a rehearsal cannot bypass the sandbox, and saves only in a folder that goes with it", async () => {
  const sandbox = start("try-sandbox.ts", []);
  const lines = await sandbox.waitFor(/^ {2}unset .*?(?=^ {2}npm run bootstrap)/ms);
  const script = `${lines}echo "$NO_PROXY$no_proxy$XDG_CONFIG_HOME"`;
  const env = { NO_PROXY: "*", no_proxy: "*" };
  const folder = execFileSync("sh", ["-c", script], { env, encoding: "utf8" }).trim();
  expect(existsSync(join(folder, "client.json"))).toBe(true);

  sandbox.child.kill();
  await sandbox.exited;
  expect(existsSync(folder)).toBe(false);
});
