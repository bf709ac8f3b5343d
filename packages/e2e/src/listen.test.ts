import { once } from "node:events";
import http from "node:http";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { approveAll } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, onTestFinished, test, vi } from "vitest";

const TOKEN = { authorization: "Bearer sesame" };
const clientInfo = { name: "test", version: "1" };
const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo },
});

async function listen(rig, server, flags = []) {
  const env = { GMAIL_MCP_HTTP_TOKEN: "sesame" };
  const running = rig.start(server, { flags: ["--listen", "127.0.0.1:0", ...flags], env });
  return running.waitFor(/http:\S+\/mcp/);
}

async function post(url, headers, body = INITIALIZE) {
  const usual = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const request = http
    .request(url, { method: "POST", headers: { ...usual, ...headers } })
    .end(body);
  const [response] = await once(request, "response");
  await once(response.resume(), "end");
  return response;
}

test("several of the SDK's clients are served at once, behind one set of guards", async () => {
  const rig = await testRig();
  const url = new URL(await listen(rig, "gmail-send", ["--confirm"]));
  const results = await Promise.all(
    ["One", "Two", "Two"].map(async (subject) => {
      const client = new Client(clientInfo, { capabilities: { elicitation: {} } });
      client.setRequestHandler(ElicitRequestSchema, ({ params }) => approveAll(params));
      await client.connect(
        new StreamableHTTPClientTransport(url, { requestInit: { headers: TOKEN } }),
      );
      onTestFinished(() => client.close());
      return JSON.parse(
        (await client.callTool({ name: "send_email", arguments: email({ subject }) })).content[0]
          .text,
      );
    }),
  );
  expect(results.map(({ status, category }) => status ?? category).sort()).toEqual([
    "duplicate_send",
    "sent",
    "sent",
  ]);
  expect(rig.sandbox.mailbox.sent()).toHaveLength(2);
});

test("a cancelled call withdraws its question and gives its connection back", async () => {
  const url = new URL(await listen(await testRig(), "gmail-send", ["--confirm"]));
  const cancel = new AbortController();
  let stream;
  async function watchingFetch(to, request) {
    const response = await fetch(to, request);
    if (request.body?.includes("tools/call")) {
      void response
        .clone()
        .text()
        .then(
          (text) => {
            stream = text;
          },
          () => {},
        );
    }
    return response;
  }
  const client = new Client(clientInfo, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, () => new Promise(() => cancel.abort()));
  const options = { requestInit: { headers: TOKEN }, fetch: watchingFetch };
  await client.connect(new StreamableHTTPClientTransport(url, options));
  onTestFinished(() => client.close());

  const call = { name: "send_email", arguments: email() };
  await expect(client.callTool(call, undefined, { signal: cancel.signal })).rejects.toThrow();
  expect(await vi.waitUntil(() => stream, 20_000)).toContain("notifications/cancelled");
});

test("a foreign Host or Origin, a bad token and a huge body are refused", async () => {
  const url = await listen(await testRig(), "gmail-read");
  const status = async (...request) => (await post(url, ...request)).statusCode;
  expect(await status(TOKEN)).toBe(200);
  expect(await status({ ...TOKEN, host: "evil.example" })).toBe(403);
  expect(await status({ ...TOKEN, host: "127.0.0.1.evil.example" })).toBe(403);
  expect(await status({ ...TOKEN, origin: "https://evil.example" })).toBe(403);
  expect(await status({ ...TOKEN, origin: "null" })).toBe(403);
  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer guess" })).toBe(401);
  expect(await status(TOKEN, "x".repeat(13 * 2 ** 20))).toBe(413);
});

test("past 64 sessions, the one idle longest makes room", async () => {
  const url = await listen(await testRig(), "gmail-read");
  const ids = [];
  while (ids.length < 65) ids.push((await post(url, TOKEN)).headers["mcp-session-id"]);
  const ping = JSON.stringify({ jsonrpc: "2.0", id: 2, method: "ping" });
  const status = async (id) =>
    (await post(url, { ...TOKEN, "mcp-session-id": id }, ping)).statusCode;
  expect([await status(ids[0]), await status(ids[1])]).toEqual([404, 200]);
});

test.each(["0.0.0.0:8850", "[::]:8850", ":8850", "127.0.0.1.example:8850", "8850"])(
  "%s is refused at start-up",
  async (address) => {
    const result = await (await testRig()).run("gmail-read", ["--listen", address], {
      credential: "bearer",
    });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("loopback") });
  },
);

test("gmail-send does not listen without a token", async () => {
  const result = await (await testRig()).run("gmail-send", ["--listen", "127.0.0.1:0"], {
    credential: "bearer",
  });
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("GMAIL_MCP_HTTP_TOKEN"),
  });
});
