import { once } from "node:events";
import net from "node:net";
import { startRig } from "@triptych-mcp/harness/rig";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { beforeAll, describe, expect, test, vi } from "vitest";

const MARKER = "MARKER7f3a";

/** A read, a write and a send, each with the one Gmail request that it stands or falls by. */
const EFFECTS = [
  { effect: "read", server: "gmail-read", tool: "list_labels", on: "labels.list" },
  { effect: "write", server: "gmail-write", tool: "create_draft", on: "drafts.create" },
  { effect: "send", server: "gmail-send", tool: "send_email", on: "messages.send" },
];

const REFUSALS = [
  ["400", { status: 400 }, "rejected"],
  ["403", { status: 403, reason: "domainPolicy" }, "forbidden"],
  ["a daily limit", { status: 403, reason: "dailyLimitExceeded" }, "forbidden"],
  ["404", { status: 404 }, "not_found"],
  ["409", { status: 409 }, "conflict"],
  ["413 as HTML", { status: 413, body: `<html>${MARKER}</html>` }, "rejected"],
];

const DOUBTS = [
  ["408", { status: 408 }, "unavailable"],
  ["429", { status: 429 }, "rate_limited"],
  ["a 403 rate limit", { status: 403, reason: "userRateLimitExceeded" }, "rate_limited"],
  ["503", { status: 503 }, "unavailable"],
  ["a reset", "reset", "unavailable"],
  ["a reply cut short", "reset-mid-reply", "unavailable"],
  ["a 200 that is not JSON", "garbage", "invalid_response"],
  ["a 200 of another shape", { status: 200, body: `{"labels":"${MARKER}"}` }, "invalid_response"],
];

/** Calls that meet silence for up to 17 seconds. They wait while the other tests run. */
let silences;
beforeAll(async () => {
  const mute = net.createServer((socket) => socket.resume().write("HTTP/1.1 200 OK\r\n\r\n"));
  await once(mute.listen(0, "127.0.0.1"), "listening");
  const rig = await startRig({ mail: "none" });
  const { faults } = rig.sandbox;
  faults.inject({ on: "token", reply: "hang" });
  faults.inject({ on: "labels.list", times: 2, reply: { status: 503 } });
  faults.inject({ on: "labels.list", reply: "hang" });

  const env = { HTTPS_PROXY: `http://127.0.0.1:${mute.address().port}` };
  const unshaken = await rig.connect("gmail-send", { env });
  const unrefreshed = await rig.connect("gmail-send", { credential: "refresh" });
  const reader = await rig.connect("gmail-read");
  silences = Promise.allSettled([
    unshaken.fail("send_email", email()),
    unrefreshed.fail("send_email", email()),
    reader.fail("list_labels"),
  ]);
  return () => rig.close().finally(() => mute.close());
});

describe.each(EFFECTS)("a $effect", ({ effect, server, tool, on }) => {
  const isRead = effect === "read";
  // A draft also looks up its sender's name and its link, at one unit each.
  const lookUps = effect === "write" ? ["getProfile", "sendAs.list"] : [];
  const args = isRead
    ? {}
    : email({ to: [`${MARKER}@example.com`], subject: MARKER, body: MARKER });
  const unknown = { category: `${effect}_unknown_outcome`, outcome: "unknown", retryable: false };

  async function setUp(launch = {}) {
    const rig = await testRig();
    const connection = await rig.connect(server, { credential: "refresh", ...launch });
    const { faults, requests } = rig.sandbox;
    return {
      rig,
      connection,
      count: (name = on) => requests.filter((request) => request.name === name).length,
      always: (reply, name = on, more = {}) =>
        faults.inject({
          on: name,
          times: Number.POSITIVE_INFINITY,
          reply: reply.status ? { message: MARKER, ...reply } : reply,
          ...more,
        }),
      async fail(given = args) {
        const failure = await connection.fail(tool, given);
        const tokens = requests.flatMap(({ headers }) => headers.authorization?.slice(7) ?? []);
        for (const secret of [MARKER, rig.sandbox.oauth.client.client_secret, ...tokens]) {
          expect(JSON.stringify(failure) + connection.stderr()).not.toContain(secret);
        }
        expect(connection.protocolErrors).toEqual([]);
        return failure;
      },
    };
  }

  test("with an unknown argument makes no request", async () => {
    const { rig, fail } = await setUp();
    const failure = await fail({ ...args, colour: MARKER, [`${MARKER}@example.com`]: 1 });
    expect(failure).toMatchObject({ category: "invalid_input", outcome: "not_applied" });
    expect(failure.message).toContain("colour");
    expect(rig.sandbox.requests).toEqual([]);
  });

  test("whose refresh fails is not dispatched", async () => {
    const { always, fail, count } = await setUp();
    always({ status: 503 }, "token");
    expect(await fail()).toMatchObject({ category: "unavailable", outcome: "not_applied" });
    expect(count()).toBe(0);
  });

  test("on a revoked grant names the login command", async () => {
    const { rig, fail, count } = await setUp();
    rig.sandbox.oauth.revokeAll();
    const failure = await fail();
    expect(failure).toMatchObject({ category: "unauthorized", outcome: "not_applied" });
    expect(failure.message).toContain(`${server}.js login --account default`);
    expect(count()).toBe(0);
  });

  test("whose TLS never completes is not applied, and can be retried", async () => {
    const { rig, connection, always, fail, count } = await setUp({ credential: "bearer" });
    always("reset", "connect");
    expect(await fail()).toMatchObject({
      category: "unavailable",
      outcome: "not_applied",
      retryable: true,
    });
    rig.sandbox.faults.clear();
    await connection.call(tool, args);
    expect(count()).toBe(1);
  });

  test("refuses an untrusted certificate, whatever NODE_TLS_REJECT_UNAUTHORIZED says", async () => {
    const env = { NODE_EXTRA_CA_CERTS: undefined, NODE_TLS_REJECT_UNAUTHORIZED: "0" };
    const { rig, fail } = await setUp({ env });
    const failure = await fail();
    expect(failure).toMatchObject({ category: "unavailable", outcome: "not_applied" });
    expect(failure.message).toContain("NODE_EXTRA_CA_CERTS");
    expect(rig.sandbox.requests).toEqual([]);
  });

  test("after a 401 gets a new token, and only a read is replayed", async () => {
    const { rig, connection, fail, count } = await setUp();
    rig.sandbox.faults.inject({ on, reply: { status: 401, message: MARKER } });
    if (!isRead) {
      expect(await fail()).toMatchObject({ category: "unauthorized", outcome: "not_applied" });
      expect([count(), count("token")]).toEqual([1, 1]);
    }
    await connection.call(tool, args);
    expect([count(), count("token")]).toEqual([2, 2]);
  });

  test("gives up on a lasting 401", async () => {
    const { always, fail, count } = await setUp();
    always({ status: 401 });
    expect(await fail()).toMatchObject({ category: "unauthorized", httpStatus: 401 });
    expect(count()).toBe(isRead ? 2 : 1);
  });

  test("that meets a plain refusal is refused once", async () => {
    const { rig, always, fail, count } = await setUp();
    for (const [name, reply, category] of REFUSALS) {
      rig.sandbox.faults.clear();
      always(reply);
      const before = count();
      expect(await fail(), name).toMatchObject({
        category,
        outcome: "not_applied",
        retryable: false,
        httpStatus: reply.status,
      });
      expect(count() - before, name).toBe(1);
    }
  });

  test("follows no redirect", async () => {
    const { rig, always, fail } = await setUp({ credential: "bearer" });
    always({
      status: 307,
      headers: { location: "https://gmail.googleapis.com/gmail/v1/users/me/profile" },
    });
    expect(await fail()).toMatchObject(isRead ? { category: "rejected" } : unknown);
    expect(rig.sandbox.requests.map(({ name }) => name).sort()).toEqual([on, ...lookUps]);
  });

  // Each has its own server, so that their waits between tries overlap.
  async function isTriedThreeTimes() {
    const tries = DOUBTS.map(async ([name, reply, category]) => {
      const { always, fail, count } = await setUp();
      always(reply, on, { applied: true });
      expect(await fail(), name).toMatchObject({ category, retryable: true });
      expect(count(), name).toBe(3);
    });
    await Promise.all(tries);
  }

  async function isUnknown() {
    const { rig, always, fail, count } = await setUp();
    for (const [index, [name, reply]] of DOUBTS.entries()) {
      rig.sandbox.faults.clear();
      always(reply, on, { applied: true });
      expect(await fail({ ...args, to: [`${MARKER}${index}@example.com`] }), name).toMatchObject(
        unknown,
      );
      expect(count(), name).toBe(index + 1);
    }
  }

  test(
    "that meets a doubtful answer is retried only if it is a read",
    isRead ? isTriedThreeTimes : isUnknown,
  );

  test("that meets a reply past the size limit does not fetch it again", async () => {
    const { always, fail, count } = await setUp();
    always("endless", on, { applied: true });
    expect(await fail()).toMatchObject(
      isRead ? { category: "invalid_response", retryable: false } : unknown,
    );
    expect(count()).toBe(1);
  });

  test("that meets a hang or a drip ends at --timeout", async () => {
    const launch = { credential: "bearer", flags: ["--timeout", "3"] };
    const servers = { hang: await setUp(launch), drip: await setUp(launch) };
    const tries = Object.entries(servers).map(async ([reply, { always, fail, count }]) => {
      always(reply);
      expect(await fail(), reply).toMatchObject(
        isRead ? { category: "unavailable", retryable: true } : unknown,
      );
      expect(count(), reply).toBe(1);
    });
    await Promise.all(tries);
  });

  test("that is cancelled lets go of its request", async () => {
    const { connection, always, count } = await setUp({ flags: ["--log"] });
    const cancel = new AbortController();
    always("hang", on, { onHit: () => cancel.abort() });
    await expect(connection.answer(tool, args, { signal: cancel.signal })).rejects.toThrow();
    await vi.waitUntil(connection.stderr, 20_000);
    expect(JSON.parse(connection.stderr())).toEqual({
      tool,
      category: isRead ? "declined" : unknown.category,
      outcome: isRead ? "not_applied" : "unknown",
      ms: expect.any(Number),
      requests: 1 + lookUps.length,
      quotaUnits: { read: 1, write: 10, send: 100 }[effect] + lookUps.length,
    });
    expect(count()).toBe(1);
  });

  test("says truthfully who is asking, and no variable moves its host", async () => {
    const env = { GOOGLE_CLOUD_UNIVERSE_DOMAIN: "example.com", GOOGLE_SDK_NODE_LOGGING: "*" };
    const { rig, connection } = await setUp({ env });
    await connection.call(tool, args);
    const { version } = connection.client.getServerVersion();
    const agent = `triptych-${server}/${version} (MCP server for AI agents; gzip)`;
    expect(rig.sandbox.requests.map(({ host, headers }) => [host, headers["user-agent"]])).toEqual([
      ["oauth2.googleapis.com", agent],
      ...[on, ...lookUps].map(() => ["gmail.googleapis.com", agent]),
    ]);
    expect(connection.stderr()).toBe("");
  });

  test("without the proxy is stopped by the test set-up, not by Google", async () => {
    const { fail } = await setUp({ credential: "bearer", env: { NO_PROXY: "*" } });
    expect((await fail()).message).toContain("ENETUNREACH");
  });
});

test("a read recovers from a passing fault", async () => {
  const rig = await testRig();
  const reader = await rig.connect("gmail-read");
  const precondition = {
    status: 400,
    reason: "failedPrecondition",
    message: "Precondition check failed.",
  };
  rig.sandbox.faults.inject({ on: "labels.list", reply: precondition });
  rig.sandbox.faults.inject({ on: "labels.list", reply: "reset" });
  expect((await reader.call("list_labels")).labels).toContainEqual(
    expect.objectContaining({ name: "INBOX" }),
  );
});

test("a long Retry-After is handed to the caller without a retry", async () => {
  const rig = await testRig();
  const reader = await rig.connect("gmail-read");
  rig.sandbox.faults.inject({
    on: "labels.list",
    reply: { status: 429, headers: { "retry-after": "120" } },
  });
  expect(await reader.fail("list_labels")).toMatchObject({
    category: "rate_limited",
    retryAfterSeconds: 120,
  });
  expect(rig.sandbox.requests).toHaveLength(1);
});

test("a write whose look-up fails is not applied", async () => {
  const rig = await testRig();
  const writer = await rig.connect("gmail-write");
  rig.sandbox.faults.inject({ on: "labels.list", times: 3, reply: { status: 503 } });
  const failure = await writer.fail("create_label", { name: "Bills" });
  expect(failure).toMatchObject({ category: "unavailable", outcome: "not_applied" });
  expect(rig.sandbox.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a handshake, a refresh and a read that stay silent are each named a time-out", async () => {
  const timeOut = { outcome: "not_applied", message: expect.stringContaining("(ETIMEDOUT)") };
  expect(await silences).toMatchObject([
    { value: timeOut },
    { value: timeOut },
    { value: timeOut },
  ]);
});
