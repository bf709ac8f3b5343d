import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, relative, resolve } from "node:path";
import { builtCommand } from "@triptych-mcp/harness/commands";
import { connect } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";

const fromMcpServers = (text) => JSON.parse(text).mcpServers;

function withoutType(servers) {
  const [[name, { type, ...entry }]] = Object.entries(servers);
  expect(type).toBe("stdio");
  return { [name]: entry };
}

/** Reads each format back into `{ name: entry }` with a parser that is not ours. */
const READERS = {
  "claude-code"(text) {
    const script = `claude() { printf '%s\\0' "$@"; }\n${text}`;
    const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0").slice(0, -1);
    const dashes = words.indexOf("--");
    const [command, ...args] = words.slice(dashes + 1);
    const pairs = words.filter((_, index) => words[index - 1] === "--env");
    const options = words
      .slice(0, dashes - 1)
      .filter((word) => !["--env", ...pairs].includes(word));
    expect(options).toEqual(["mcp", "add", "--scope", "user", "--transport", "stdio"]);
    const env = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2)));
    return { [words[dashes - 1]]: { command, args, env } };
  },
  "claude-desktop": fromMcpServers,
  cursor: (text) => withoutType(fromMcpServers(text)),
  vscode: (text) => withoutType(JSON.parse(text).servers),
  codex(text) {
    const [[name, table]] = Object.entries(parseToml(text).mcp_servers);
    const { tool_timeout_sec, default_tools_approval_mode, ...entry } = table;
    expect([tool_timeout_sec, default_tools_approval_mode]).toEqual([60, "prompt"]);
    return { [name]: entry };
  },
  antigravity: fromMcpServers,
  gemini: fromMcpServers,
  generic: fromMcpServers,
};

async function config(rig, server, flags, launch) {
  const result = await rig.run(server, ["config", ...flags], launch);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

test.each(Object.keys(READERS))("%s: values stay text, and no key approves", async (client) => {
  const rig = await testRig();
  const awkward = 'it\'s "a" `b` $(c) \\n #d; é 日本\t\x7f\n[e]';
  const flags = ["--journal", awkward, "--confirm", "--allow-recipient", "o'neil@example.com"];
  const { stdout, stderr } = await config(
    rig,
    "gmail-send",
    ["--client", client, ...flags, "--allow-recipient=@example.org"],
    { env: { XDG_CONFIG_HOME: awkward } },
  );
  expect(READERS[client](stdout)).toEqual({
    "gmail-send": {
      command: process.execPath,
      args: [
        ...[builtCommand("gmail-send"), "--journal", resolve(awkward), ...flags.slice(2)],
        ...["--allow-recipient", "@example.org"],
      ],
      env: { ...rig.sandbox.env, XDG_CONFIG_HOME: resolve(awkward) },
    },
  });
  expect(stderr).toMatch(/^(Run|Merge|Add) this /);
});

test("the printed entry serves a client, and holds none of the file's secrets", async () => {
  const rig = await testRig();
  const file = join(rig.home, "send.json");
  const credential = rig.sandbox.oauth.credential(["gmail.send"]);
  writeFileSync(file, JSON.stringify(credential), { mode: 0o600 });
  const flags = ["--credential-file", relative(".", file)];
  const { stdout, stderr } = await config(rig, "gmail-send", flags);
  expect(stdout).not.toMatch(/sandbox-secret|1\/\/sandbox/);
  expect(stderr).toBe("Merge this into your client's MCP settings.\n");

  const { args, env } = fromMcpServers(stdout)["gmail-send"];
  expect(args.slice(1)).toEqual(["--credential-file", file]);
  const { NODE_OPTIONS } = rig.env;
  const server = await connect(args[0], args.slice(1), { ...env, NODE_OPTIONS });
  onTestFinished(server.close);
  expect(await server.call("send_email", email())).toEqual({ status: "sent" });
});

test.each(["bearer", "refresh"])("a %s credential in a variable stays out", async (credential) => {
  const rig = await testRig();
  const env = { GMAIL_MCP_HTTP_TOKEN: "hunter2", GMAIL_OAUTH_CLIENT_SECRET: "hunter2" };
  const { stdout, stderr } = await config(rig, "gmail-read", [], { credential, env });
  expect(fromMcpServers(stdout)["gmail-read"].env).toEqual(rig.sandbox.env);
  expect(stderr).toContain("names no credential");
  expect(stdout + stderr).not.toMatch(/ya29|sandbox-secret|hunter2/);
});

test("an account names its entry, and a missing file gets the login command", async () => {
  const rig = await testRig();
  const flags = ["--account", "work", "--profile", "labels"];
  const { stdout, stderr } = await config(rig, "gmail-write", flags);
  expect(Object.keys(fromMcpServers(stdout))).toEqual(["gmail-write-work"]);
  expect(stderr).toMatch(/will not start yet.* login --account work --profile labels\n/);
});

test.each([
  ["", /run config with a saved --account \(work\)\.\n$/],
  ["--account wrok", /will not start yet.*saved --account \(work\)/],
  ["--account work", /saved for --profile drafts\. Pass that flag/],
  ["--account work --profile drafts --files-dir missing", /will not start yet\. --files-dir/],
  ["--account work --profile drafts", /^Merge .*\n$/],
])("config %s says whether its entry can work", async (flags, advice) => {
  const rig = await testRig();
  const folder = join(rig.home, ".config/triptych/work");
  const credential = rig.sandbox.oauth.credential(["gmail.readonly", "gmail.compose"]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "gmail-write.json"), JSON.stringify(credential), { mode: 0o600 });
  const { stderr } = await config(rig, "gmail-write", flags.split(" ").filter(Boolean));
  expect(stderr).toMatch(advice);
});

test("lower-case proxy variables count, and with no variable there is no env", async () => {
  const rig = await testRig();
  const none = { HTTPS_PROXY: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const entry = async (env) =>
    fromMcpServers((await config(rig, "gmail-read", [], { env })).stdout)["gmail-read"];
  const { HTTPS_PROXY } = rig.sandbox.env;
  expect((await entry({ ...none, https_proxy: HTTPS_PROXY, no_proxy: ".test" })).env).toEqual({
    HTTPS_PROXY,
    NO_PROXY: ".test",
  });
  expect(await entry(none)).not.toHaveProperty("env");
});

test.each(["http://maya:hunter2@", "maya:hunter2@", "http://hunter2@", "http://maya:1/hunter2@"])(
  "a proxy that starts with %s is left out, with a note",
  async (start) => {
    const rig = await testRig();
    const env = { HTTPS_PROXY: rig.sandbox.env.HTTPS_PROXY.replace("http://", start) };
    const { stdout, stderr } = await config(rig, "gmail-read", [], { env });
    expect(stdout).not.toContain("HTTPS_PROXY");
    expect(stdout + stderr).not.toContain("hunter2");
    expect(stderr).toContain("HTTPS_PROXY was left out");
  },
);

test.each([
  [["--client", "emacs"], "--client must be one of: claude-code,"],
  [["--listen", "127.0.0.1:8850"], "give the client http://127.0.0.1:8850/mcp"],
  [["--profile", "labels"], "--profile must be one of"],
  [["--client", "gemini", "--journal", "$HOME"], "gemini would read as a variable"],
  [["--client", "vscode", "--journal", `$\{HOME}`], "vscode would read as a variable"],
])("config %j prints no entry", async (flags, message) => {
  const rig = await testRig();
  expect(await rig.run("gmail-send", ["config", ...flags])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("Codex is told to ask before each write and send, and to outwait --timeout", async () => {
  const rig = await testRig();
  const entry = async (server, ...flags) =>
    parseToml((await config(rig, server, ["--client", "codex", ...flags])).stdout).mcp_servers[
      server
    ];
  expect(await entry("gmail-write", "--timeout", "600.5")).toMatchObject({
    default_tools_approval_mode: "prompt",
    tool_timeout_sec: 616,
  });
  expect(await entry("gmail-read")).not.toHaveProperty("default_tools_approval_mode");
});

test.each([
  ["gmail-send --client claude-desktop --confirm", /cannot ask.*--confirm refuses every send/],
  ["gmail-read --client gemini --upstream hosted", /cannot ask.*hosted mode refuses/],
  ["gmail-send --client antigravity --confirm", /may be unable to ask/],
  ["gmail-send --client claude-desktop", /^$/],
  ["gmail-send --client codex --confirm", /^$/],
])("%s warns only if a question could not be shown", async (words, warning) => {
  const [server, ...flags] = words.split(" ");
  const { stderr } = await config(await testRig(), server, flags);
  expect(/Warning.*/.exec(stderr)?.[0] ?? "").toMatch(warning);
});

test("an entry has the system's certificates, and a name for Node that outlasts an upgrade", async () => {
  const rig = await testRig();
  const folders = ["22.1.0", "fnm_multishells", "other", "bin"].map((name) => join(rig.home, name));
  for (const folder of folders) {
    mkdirSync(folder);
    const target = folder.endsWith("other") ? builtCommand("gmail-read") : process.execPath;
    symlinkSync(target, join(folder, basename(process.execPath)));
  }
  const certificates = { NODE_USE_SYSTEM_CA: "1", SSL_CERT_FILE: join(rig.home, "ca.pem") };
  const env = { ...certificates, PATH: folders.join(delimiter) };
  expect(fromMcpServers((await config(rig, "gmail-read", [], { env })).stdout)).toMatchObject({
    "gmail-read": { command: join(folders[3], basename(process.execPath)), env: certificates },
  });
});
