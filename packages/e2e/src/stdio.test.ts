import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

const line = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const toolCall = (name, args) =>
  line({ id: 7, method: "tools/call", params: { name, arguments: args } });

test.each(SERVER_NAMES)("%s needs no credential for --help and --version", async (server) => {
  const rig = await testRig();
  const help = await rig.run(server, ["--help"]);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining(`Usage: ${server}`) });
  expect(help.stdout).toMatch(/hosted.*experimental/);
  expect(await rig.run(server, ["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test.each([
  ["no credential", [], {}, "No credential"],
  ["a blank one", [], { GMAIL_OAUTH_BEARER: " " }, "blank"],
  ["two", ["--account", "work"], { GMAIL_OAUTH_BEARER: "SECRET" }, "exactly one"],
  ["broken JSON", [], { GMAIL_MCP_CREDENTIAL: '{"refresh_token":SECRET' }, "not a JSON object"],
  [
    "a missing key",
    [],
    { GMAIL_MCP_CREDENTIAL: '{"client_id":"a","refresh_token":"SECRET"}' },
    "no usable client_secret",
  ],
  ["an account that never logged in", ["--account", "work"], {}, "login --account work"],
  ["an account name that is a path", ["--account", "../SECRET"], {}, "--account takes"],
  ["an unknown flag", ["--host=SECRET"], {}, "Unknown flag --host"],
  ["a time-out in words", ["--timeout", "soon"], {}, "--timeout must be"],
  ["an unknown profile", ["--profile", "constructor"], {}, "--profile must be one of: full, plain"],
  ["an unknown tool", ["--tools", "send_draft"], {}, "send_email"],
  ["a flag of another command", ["--paste"], {}, "login"],
])("with %s a server exits with one helpful line", async (_, flags, env, remedy) => {
  const { code, stdout, stderr } = await (await testRig()).run("gmail-send", flags, { env });
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^gmail-send: .*\n$/);
  expect(stderr).toContain(remedy);
  expect(stderr).not.toContain("SECRET");
});

test("a line that is not JSON-RPC is answered, and the server carries on", async () => {
  const server = (await testRig()).start("gmail-read");
  server.child.stdin.write(line({ id: 3, method: "tools/list", params: null }));
  server.child.stdin.end(`{broken\n\r\n[1]\n${line({ id: 1, method: "ping" })}`);
  const { code, stdout } = await server.exited;
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((each) => JSON.parse(each)),
  ).toMatchObject([
    { id: 3, error: { code: -32600 } },
    { error: { code: -32700 } },
    { error: { code: -32600 } },
    { id: 1, result: {} },
  ]);
});

test("an oversized call is answered by its id, wherever that stands", async () => {
  const server = (await testRig()).start("gmail-write");
  const params = { name: "create_draft", arguments: { body: "x".repeat(13 * 2 ** 20), id: 99 } };
  server.child.stdin.write(line({ id: "first", method: "tools/call", params }));
  server.child.stdin.end(line({ method: "tools/call", params, id: 2 }));
  const replies = (await server.exited).stdout
    .trim()
    .split("\n")
    .map((each) => JSON.parse(each));
  expect(
    replies.map(({ id, result }) => [id, JSON.parse(result.content[0].text).category]),
  ).toEqual([
    ["first", "invalid_input"],
    [2, "invalid_input"],
  ]);
});

test.each([
  ["stdin closes", (child) => child.stdin.end()],
  ["it is told to stop", (child) => child.kill("SIGTERM")],
  [
    "stdout closes first",
    (child) => {
      child.stdout.destroy();
      child.stdin.write(line({ id: 8, method: "ping" }));
    },
  ],
])("when %s, a send in flight is finished and recorded before a quiet exit", async (_, leave) => {
  const rig = await testRig();
  const flags = ["--journal", rig.home];
  const server = rig.start("gmail-send", { flags });
  rig.sandbox.faults.inject({
    on: "messages.send",
    reply: { delayMs: 500 },
    onHit: () => void leave(server.child),
  });
  server.child.stdin.write(toolCall("send_email", email()));

  expect(await server.exited).toMatchObject({ code: 0, stderr: "" });
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  expect((await rig.run("gmail-send", ["journal", "list", ...flags])).stdout).toMatch(
    /^\w{12} +sent /m,
  );
});

test("a read that hangs does not keep the server alive after stdin closes", async () => {
  const rig = await testRig();
  rig.sandbox.faults.inject({ on: "labels.list", times: Number.POSITIVE_INFINITY, reply: "hang" });
  const server = rig.start("gmail-read", { flags: ["--timeout", "3600"] });
  server.child.stdin.end(toolCall("list_labels", {}));
  expect(await server.exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("cancelled"),
  });
});

test("what a library logs reaches neither stream", async () => {
  const rig = await testRig();
  const chatter =
    "data:text/javascript,setInterval(()=>process.stdin.readableFlowing&&console.log(1234567),1).unref()";
  const env = { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --import ${chatter}` };
  const reader = await rig.connect("gmail-read", { env });
  await reader.call("list_labels");
  expect([reader.protocolErrors, reader.stderr()]).toEqual([[], ""]);
});

test.runIf(process.platform === "linux")("serving on stdio opens no port", async () => {
  const { pid } = await (await testRig()).connect("gmail-read");
  const own = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  const listening = readFileSync(`/proc/${pid}/net/tcp`, "utf8")
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .filter((columns) => columns[3] === "0A")
    .map((columns) => `socket:[${columns[9]}]`);
  // The sandbox's own port shows that the table is being read right.
  expect(listening).not.toEqual([]);
  expect(own.filter((each) => listening.includes(each))).toEqual([]);
});

test("a client that has stopped reading gets no new work done, and can still end the server", async () => {
  const rig = await testRig();
  const server = rig.start("gmail-write", { flags: ["--timeout", "5"] });
  server.child.stdin.write(line({ id: 1, method: "ping" }));
  await server.waitFor(/result/);
  server.child.stdout.pause();
  const lists = line({ id: 2, method: "tools/list" }).repeat(500);
  server.child.stdin.write(lists + toolCall("create_label", { name: "Unheard" }));
  // Nothing can be seen to happen here, which is the point.
  await sleep(500);
  server.child.kill("SIGTERM");
  expect(await once(server.child, "exit")).toEqual([0, null]);
  expect(rig.sandbox.requests).toEqual([]);
});

test.each(["http,https,tls", "HTTP", "*"])(
  "NODE_DEBUG=%s is refused, and shows no token",
  async (NODE_DEBUG) => {
    const rig = await testRig();
    const server = rig.start("gmail-read", { env: { NODE_DEBUG, GMAIL_OAUTH_BEARER: "SECRET" } });
    server.child.stdin.end(toolCall("list_labels", {}));
    const { code, stderr } = await server.exited;
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining("NODE_DEBUG would make Node print"),
    ]);
    expect(stderr).not.toContain("SECRET");
  },
);
