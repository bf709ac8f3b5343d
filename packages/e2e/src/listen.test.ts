import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { approveAll } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { CURRENT_REVISION, envelope } from "@triptych-mcp/harness/wire";
import { expect, onTestFinished, test, vi } from "vitest";

const TOKEN = { authorization: "Bearer sesame" };
const clientInfo = { name: "test", version: "1" };
const rpc = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
const INITIALIZE = rpc("initialize", {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo,
});
const ONE_PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
  "base64",
);

function headersOfCall(name) {
  return {
    ...TOKEN,
    "mcp-protocol-version": CURRENT_REVISION,
    "mcp-method": "tools/call",
    "mcp-name": name,
  };
}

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
  return Object.assign(response, { text: await text(response) });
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

test.each(["gmail-read", "gmail-write", "gmail-send", "gmail-send --no-http-token"])(
  "%s does not listen without a token",
  async (words) => {
    const [server, ...flags] = words.split(" ");
    const result = await (await testRig()).run(server, ["--listen", "127.0.0.1:0", ...flags], {
      credential: "bearer",
    });
    expect(result).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("GMAIL_MCP_HTTP_TOKEN"),
    });
  },
);

test("--no-http-token lets anyone in, but not past a token that is set", async () => {
  const rig = await testRig();
  const open = rig.start("gmail-write", { flags: ["--listen", "127.0.0.1:0", "--no-http-token"] });
  expect((await post(await open.waitFor(/http:\S+\/mcp/), {})).statusCode).toBe(200);
  expect((await post(await listen(rig, "gmail-write", ["--no-http-token"]), {})).statusCode).toBe(
    401,
  );
});

test("refused handshakes cost no client its session", async () => {
  const url = await listen(await testRig(), "gmail-read");
  const session = {
    ...TOKEN,
    "mcp-session-id": (await post(url, TOKEN)).headers["mcp-session-id"],
  };
  for (let count = 0; count < 64; count++) {
    const refused = [
      await post(url, { ...TOKEN, accept: "text/html" }),
      await post(url, { ...TOKEN, "content-type": "text/plain" }),
      await post(url, TOKEN, rpc("initialize", {})),
    ];
    expect(refused.map(({ statusCode }) => statusCode)).toEqual([406, 415, 400]);
  }
  expect((await post(url, session, rpc("ping"))).statusCode).toBe(200);
  expect(JSON.parse((await post(url, session, `[${rpc("ping")}]`)).text)).toHaveLength(1);
  expect((await fetch(url, { method: "DELETE", headers: session })).status).toBe(200);
  expect((await post(url, session, rpc("ping"))).statusCode).toBe(404);
});

test("an unknown revision, or headers that contradict the body, run nothing", async () => {
  const rig = await testRig();
  const url = await listen(rig, "gmail-send");
  const call = { name: "send_email", arguments: email() };
  const send = (more) => rpc("tools/call", { ...call, ...more });
  const headers = headersOfCall("send_email");
  const without = (name) =>
    Object.fromEntries(Object.entries(headers).filter(([key]) => key !== name));
  const version = (revision) => ({ ...headers, "mcp-protocol-version": revision });
  const session = { "mcp-session-id": (await post(url, TOKEN)).headers["mcp-session-id"] };
  for (const [given, body, status, code] of [
    [{ ...headers, "mcp-name": "get_thread" }, send(envelope()), 400, -32020],
    [{ ...headers, "mcp-name": "=?base64?b3RoZXI=?=" }, send(envelope()), 400, -32020],
    [{ ...headers, "mcp-method": "tools/list" }, send(envelope()), 400, -32020],
    [without("mcp-name"), send(envelope()), 400, -32020],
    [without("mcp-method"), send(envelope()), 400, -32020],
    [without("mcp-protocol-version"), send(envelope()), 400, -32020],
    [{ ...version("2025-11-25"), ...session }, send(envelope()), 400, -32020],
    [{ ...version("2025-11-25"), ...session, "mcp-name": "get_thread" }, send(), 400, -32020],
    [version("2027-01-01"), send(envelope("2027-01-01")), 400, -32022],
    [{ ...version("2027-01-01"), ...session }, send(), 400, -32022],
    [{ ...headers, ...session }, send(), 400, -32602],
    [{ ...headers, accept: "text/event-stream" }, send(envelope()), 406, -32600],
    [{ ...headers, "mcp-method": "ping" }, rpc("ping", envelope()), 404, -32601],
  ]) {
    const { statusCode, text } = await post(url, given, body);
    const { id, error } = JSON.parse(text);
    expect([statusCode, id, error.code], JSON.stringify(given)).toEqual([status, 1, code]);
  }
  expect(rig.sandbox.requests).toEqual([]);
  const wrapped = { ...headers, "mcp-name": `=?base64?${btoa("send_email")}?=` };
  expect((await post(url, wrapped, send(envelope()))).statusCode).toBe(200);
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});

test("in the current revision, hanging up cancels the call", async () => {
  const rig = await testRig();
  const flags = ["--listen", "127.0.0.1:0", "--no-http-token", "--log", "--timeout", "3600"];
  const server = rig.start("gmail-read", { flags });
  const hangUp = new AbortController();
  rig.sandbox.faults.inject({ on: "labels.list", reply: "hang", onHit: () => hangUp.abort() });
  const response = fetch(await server.waitFor(/http:\S+\/mcp/), {
    method: "POST",
    headers: { ...headersOfCall("list_labels"), "content-type": "application/json" },
    body: rpc("tools/call", { name: "list_labels", ...envelope() }),
    signal: hangUp.signal,
  });
  await expect(response).rejects.toThrow();
  await server.waitFor(/"category":"declined"/);
});

test("an image comes as plain JSON in every revision, even where progress was asked for", async () => {
  const rig = await testRig();
  const url = await listen(rig, "gmail-read");
  const content = Buffer.concat([ONE_PIXEL, Buffer.alloc(900_000)]);
  const { id } = await rig.sandbox.mailbox.deliver({
    text: "Photo",
    attachments: [{ filename: "a.png", content }],
  });
  const call = { name: "get_attachment", arguments: { messageId: id, partId: "1" } };
  const session = {
    ...TOKEN,
    "mcp-session-id": (await post(url, TOKEN)).headers["mcp-session-id"],
  };
  for (const [headers, _meta] of [
    [session, { progressToken: 1 }],
    [headersOfCall(call.name), { ...envelope()._meta, progressToken: 1 }],
  ]) {
    const response = await post(url, headers, rpc("tools/call", { ...call, _meta }));
    expect(response.headers["content-type"]).toBe("application/json");
    const { content: blocks, structuredContent } = JSON.parse(response.text).result;
    // Some clients show only structuredContent when there is any.
    expect([blocks[1].type, structuredContent]).toEqual(["image", undefined]);
  }
});
