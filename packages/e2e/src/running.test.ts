import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { refusals, tokenRefusals } from "@triptych-mcp/sandbox";
import { describe, expect, test } from "vitest";

describe("Gmail's limits", () => {
  async function withThreads(count, options) {
    const rig = await testRig(options);
    const ids = rig.sandbox.mailbox
      .fill(count, () => ({ labels: ["INBOX"] }))
      .map(({ threadId }) => threadId);
    const archive = (writer, threadIds) =>
      writer.answer("modify_labels", { threadIds, removeLabels: ["INBOX"] });
    const modified = () => rig.sandbox.requests.filter(({ name }) => name === "threads.modify");
    return { rig, ids, archive, modified };
  }

  test("nine calls of 90 threads at once all apply, and no request is repeated", async () => {
    const { rig, ids, archive, modified } = await withThreads(810, {
      maxConcurrent: 50,
      latencyMs: 20,
    });
    const writer = await rig.connect("gmail-write");
    const answers = await Promise.all(
      Array.from({ length: 9 }, (_, call) => archive(writer, ids.slice(call * 90, call * 90 + 90))),
    );
    expect(answers.map(({ json }) => [json.status, json.applied])).toEqual(
      Array(9).fill(["applied", 90]),
    );
    expect(modified().map(({ applied }) => applied)).toEqual(Array(810).fill(true));
  });

  test("a change that runs out of time in the queue is not applied, then or later", async () => {
    const { rig, ids, archive, modified } = await withThreads(50);
    const writer = await rig.connect("gmail-write", { flags: ["--timeout", "2"] });
    rig.sandbox.faults.inject({ on: "batch", reply: "hang" });
    const answers = await Promise.all([
      archive(writer, ids.slice(0, 25)),
      archive(writer, ids.slice(25)),
    ]);
    expect(answers.map(({ json }) => json.outcome)).toEqual(["unknown", "not_applied"]);
    await writer.close();
    expect(rig.sandbox.requests.filter(({ name }) => name === "batch")).toHaveLength(1);
    expect(modified()).toEqual([]);
  });

  test("a failed precondition on a write is a passing fault", async () => {
    const { rig, ids } = await withThreads(1);
    rig.sandbox.faults.inject({ on: "threads.trash", reply: refusals.precondition() });
    const failure = await (await rig.connect("gmail-write")).fail("trash_thread", {
      threadId: ids[0],
    });
    expect(failure).toMatchObject({
      outcome: "not_applied",
      retryable: true,
      message: expect.stringContaining("passing"),
    });
    expect(rig.sandbox.requests).toHaveLength(1);
  });

  test.each([
    ["gmail-read", "list_labels", "labels.list"],
    ["gmail-write", "trash_thread", "threads.trash"],
  ])("%s asks nothing before a time that Gmail named", async (server, tool, on) => {
    const { rig, ids } = await withThreads(1, { movableClock: true });
    const connection = await rig.connect(server);
    const args = tool === "trash_thread" ? { threadId: ids[0] } : {};
    rig.sandbox.faults.inject({ on, reply: refusals.userRateLimit(Date.now() + 900_000) });
    await connection.fail(tool, args);
    rig.clock.advance(600_000);
    const { retryAfterSeconds, ...failure } = await connection.fail(tool, args);
    expect(failure).toMatchObject({ category: "rate_limited", outcome: "not_applied" });
    expect([Math.round(retryAfterSeconds / 60), rig.sandbox.requests.length]).toEqual([5, 1]);
    rig.clock.advance(retryAfterSeconds * 1000);
    await connection.call(tool, args);
  });

  test.each([-7_200_000, 7_200_000])(
    "a time that Gmail named, also in a batch, goes by its clock when ours is %i ms off",
    async (error) => {
      const { rig, ids, archive } = await withThreads(2, { movableClock: true });
      rig.clock.shiftWall(error);
      const writer = await rig.connect("gmail-write");
      const reply = refusals.userRateLimit(Date.now() + 900_000);
      rig.sandbox.faults.inject({ on: "threads.modify", reply });
      const { retryAfterSeconds } = (await archive(writer, ids)).json;
      expect(Math.round(retryAfterSeconds / 60)).toBe(15);
    },
  );

  test("the daily quota is not retried, and its wait ends at midnight Pacific", async () => {
    const rig = await testRig({ quotaPerDay: 0, movableClock: true });
    rig.clock.shiftWall(7_200_000);
    const { retryAfterSeconds } = await (await rig.connect("gmail-read")).fail("list_labels");
    const end = new Date(Date.now() + retryAfterSeconds * 1000);
    expect(end.toLocaleTimeString("en-GB", { timeZone: "America/Los_Angeles" })).toMatch(/^00:00/);
    expect(rig.sandbox.requests).toHaveLength(1);
  });
});

describe("a running server's credential", () => {
  async function withFile() {
    const rig = await testRig();
    const file = join(rig.home, "credential.json");
    const flags = ["--credential-file", file];
    const logIn = (address) =>
      writeFileSync(
        file,
        JSON.stringify(rig.sandbox.oauth.credential(["gmail.readonly"], address)),
        { mode: 0o600 },
      );
    logIn();
    const reader = await rig.connect("gmail-read", { credential: "none", flags });
    return {
      rig,
      file,
      flags,
      logIn,
      reader,
      address: async () => (await reader.call("get_profile")).address,
    };
  }

  test("follows logout and login at the next call", async () => {
    const { rig, flags, logIn, reader, address } = await withFile();
    expect(await address()).toBe(rig.sandbox.mailbox.address);
    // The wait is one mailbox's, and must not hold up the next.
    const reply = refusals.userRateLimit(Date.now() + 900_000);
    rig.sandbox.faults.inject({ on: "labels.list", reply });
    await reader.fail("list_labels");
    logIn("bo@example.com");
    expect(await address()).toBe("bo@example.com");
    await rig.run("gmail-read", ["logout", ...flags]);
    rig.sandbox.clearRequests();
    expect([(await reader.fail("get_profile")).category, rig.sandbox.requests]).toEqual([
      "unauthorized",
      [],
    ]);
  });

  test("is not brought back by a rotating refresh that was in flight", async () => {
    const { rig, file, logIn, reader, address } = await withFile();
    rig.sandbox.oauth.settings.rotateRefreshTokens = true;
    const during = (onHit) =>
      rig.sandbox.faults.inject({ on: "token", reply: { delayMs: 1 }, onHit });
    during(() => rmSync(file));
    expect((await reader.fail("list_labels")).category).toBe("unauthorized");
    expect(() => readFileSync(file)).toThrow("ENOENT");

    logIn();
    during(() => logIn("bo@example.com"));
    await reader.answer("list_labels");
    expect(await address()).toBe("bo@example.com");
  });
});

describe("the token endpoint", () => {
  test("is asked again after a passing failure, even for a send", async () => {
    const rig = await testRig();
    const tooOften = { status: 403, body: '{"error":"rate_limit_exceeded"}' };
    rig.sandbox.faults.inject({ on: "token", reply: tokenRefusals.internalFailure });
    rig.sandbox.faults.inject({ on: "token", reply: tooOften });
    await (await rig.connect("gmail-send", { credential: "refresh" })).call("send_email", email());
    expect(rig.sandbox.requests.map(({ name }) => name)).toEqual([
      "token",
      "token",
      "token",
      "messages.send",
    ]);
  });

  test("has each refusal named, with its remedy", async () => {
    const rig = await testRig();
    const reader = await rig.connect("gmail-read", { credential: "refresh" });
    const named = (error) => ({ status: 401, body: JSON.stringify({ error }) });
    for (const [reply, remedy] of [
      [tokenRefusals.deletedClient, /client was deleted/],
      [tokenRefusals.invalidRapt, /administrator limits how long a session/],
      [named("invalid_client"), /only once, so add a new secret/],
      [named("disabled_client"), /client is disabled/],
      [named("unauthorized_client"), /given to another OAuth client/],
      [named("access_denied"), /^Google refused the grant/],
      [{ status: 403, body: "<h1>Blocked</h1>" }, /proxy or firewall/],
    ]) {
      rig.sandbox.faults.inject({ on: "token", reply });
      expect((await reader.fail("list_labels")).message).toMatch(remedy);
    }
  });

  test("may grant the profile's name too, and login and doctor say when a grant will lapse", async () => {
    const rig = await testRig();
    const { oauth } = rig.sandbox;
    oauth.settings.refreshTokenSeconds = 604_799;
    const { client_id, client_secret } = oauth.credential(["gmail.readonly"]);
    const env = { GMAIL_OAUTH_CLIENT_ID: client_id, GMAIL_OAUTH_CLIENT_SECRET: client_secret };
    const login = rig.start("gmail-read", {
      credential: "none",
      flags: ["login", "--account", "work", "--paste"],
      env,
    });
    const url = await login.waitFor(/https:\S+(?=\n)/);
    login.child.stdin.end(`${await oauth.consent(url, { add: ["profile"] })}\n`);
    const notice = /lapses on \d{4}-\d\d-\d\d.*publish the app/;
    expect(await login.exited).toMatchObject({ code: 0, stdout: expect.stringMatching(notice) });
    const { code, stdout } = await rig.run("gmail-read", ["doctor", "--account", "work"]);
    const daysLeft = (Date.parse(/(?<=lapses on )\S+/.exec(stdout)[0]) - Date.now()) / 86_400_000;
    expect([code, Math.abs(daysLeft - 6.5) < 0.6]).toEqual([0, true]);
  });
});
