import { once } from "node:events";
import https from "node:https";
import net from "node:net";
import tls from "node:tls";
import { createAuthority } from "@triptych-mcp/sandbox";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { connectionPool, exchange } from "./exchange.ts";

const authority = await createAuthority();
const identity = await authority.issue(["localhost"]);
const connect = tls.connect;

beforeEach(() => {
  for (const name of ["HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"]) vi.stubEnv(name, "");
  // Node reads NODE_EXTRA_CA_CERTS only at start-up.
  vi.spyOn(tls, "connect").mockImplementation((options) =>
    connect({ ...options, ca: authority.caPem }),
  );
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function listen(server) {
  await once(server.listen(0, "localhost"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function origin(handle = (_, response) => response.end("ok"), keys = identity) {
  const seen = [];
  const server = https.createServer(keys, (request, response) => {
    seen.push(request.socket.remotePort);
    handle(request, response);
  });
  return { seen, port: await listen(server) };
}

function post(port, { signal = new AbortController().signal, ...more } = {}) {
  const url = new URL(`https://localhost:${port}/`);
  const outgoing = {
    method: "POST",
    url,
    headers: {},
    body: "mail",
    maxReplyBytes: 100,
  };
  return exchange({ ...outgoing, ...more }, signal);
}

test("each change has its own connection, and reads share one", async () => {
  const { port, seen } = await origin();
  const shared = connectionPool();
  for (const pool of [undefined, undefined, shared, shared]) {
    expect(await post(port, { pool })).toMatchObject({ status: 200, text: "ok" });
    await new Promise(setImmediate);
  }
  expect(new Set(seen).size).toBe(3);
});

test("a refused connection and a broken handshake are before dispatch", async () => {
  const closed = net.createServer();
  const closedPort = await listen(closed);
  closed.close();
  expect(await post(closedPort)).toMatchObject({ dispatched: false });
  expect(await post(await listen(net.createServer((socket) => socket.destroy())))).toMatchObject({
    dispatched: false,
  });
});

test("a certificate from another authority, or for another host, is before dispatch", async () => {
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  for (const keys of [
    await (await createAuthority()).issue(["localhost"]),
    await authority.issue(["other.example"]),
  ]) {
    const { port, seen } = await origin(undefined, keys);
    const { dispatched, failure } = await post(port);
    expect([dispatched, seen]).toEqual([false, []]);
    expect(failure.message).toContain("certificate");
  }
});

test("a reset, an oversized reply and a late abort are after dispatch", async () => {
  const cancel = new AbortController();
  const handlers = [
    (request) => request.socket.destroy(),
    (_, response) => response.end("x".repeat(101)),
    () => cancel.abort(),
  ];
  for (const handle of handlers) {
    const { port, seen } = await origin(handle);
    expect(await post(port, { signal: cancel.signal })).toMatchObject({ dispatched: true });
    expect(seen).toHaveLength(1);
  }
});

test("an abort at any moment is reported as not dispatched only if nothing arrives", async () => {
  const { port, seen } = await origin();
  const results = [await post(port, { signal: AbortSignal.abort() })];
  for (let turns = 0; turns < 40; turns += 1) {
    const cancel = new AbortController();
    const pending = post(port, { signal: cancel.signal });
    for (let turn = 0; turn < turns; turn += 1) await new Promise(setImmediate);
    cancel.abort();
    results.push(await pending);
  }
  results.push(await post(port));
  expect(results[0].dispatched).toBe(false);
  expect(seen.length).toBeLessThanOrEqual(
    results.filter(({ dispatched }) => dispatched !== false).length,
  );
});

test.each([
  ["*", true],
  ["localhost", true],
  [" other.example, .LOCALHOST ", true],
  ["localhost:1", false],
  ["host", false],
  ["", false],
])("with NO_PROXY=%j, going direct is %s", async (rule, direct) => {
  const asked = [];
  const proxy = net.createServer((socket) =>
    socket.once("data", (head) => {
      asked.push(String(head));
      socket.end("HTTP/1.1 407 No\r\n\r\n");
    }),
  );
  vi.stubEnv("HTTPS_PROXY", `http://ana:p%40ss%@localhost:${await listen(proxy)}`);
  vi.stubEnv("NO_PROXY", rule);
  const { port } = await origin();

  expect(await post(port)).toMatchObject(direct ? { status: 200 } : { dispatched: false });
  const connectLine = new RegExp(`^CONNECT localhost:${port} .*Basic ${btoa("ana:p@ss%")}`, "s");
  expect(asked).toEqual(direct ? [] : [expect.stringMatching(connectLine)]);
});

test("each of a host's addresses gets two seconds, directly and at a proxy", async () => {
  const dial = vi.spyOn(net.Socket.prototype, "connect");
  const { port } = await origin();
  await post(port);
  vi.stubEnv("HTTPS_PROXY", `http://localhost:${port}`);
  await post(port);
  const options = dial.mock.calls.map((args) => args.flat()[0]);
  expect(options).toMatchObject(Array(2).fill({ autoSelectFamilyAttemptTimeout: 2000 }));
});
