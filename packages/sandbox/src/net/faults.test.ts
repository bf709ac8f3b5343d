import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test } from "vitest";
import { startSandbox } from "../index.ts";
import { open, tunnel } from "../test-client.ts";

let sandbox;
beforeEach(async () => {
  sandbox = await startSandbox({ mail: "none" });
});
afterEach(() => sandbox.close());

const on = "messages.send";
const send = () =>
  open(sandbox, "https://gmail.googleapis.com/gmail/v1/users/me/messages/send", {
    headers: { authorization: `Bearer ${sandbox.oauth.bearer(["gmail.send"])}` },
    body: JSON.stringify({ raw: Buffer.from("To: a@example.com\r\n\r\nHi").toString("base64url") }),
  });

test("the proxy tunnels nowhere, not even to itself", async () => {
  expect((await tunnel(sandbox, new URL(sandbox.env.HTTPS_PROXY).host)).status).toBe(403);
  expect((await fetch(sandbox.env.HTTPS_PROXY)).status).toBe(403);
});

test("faults strike in order, as often as asked, with or without the work done", async () => {
  sandbox.faults.inject({ on, skip: 1, times: 2, reply: { status: 429 } });
  sandbox.faults.inject({ on, skip: 1, applied: true, reply: { status: 503 } });
  sandbox.faults.inject({ on: ({ body }) => body.length > 0, reply: { delayMs: 5 } });
  for (let count = 0; count < 5; count++) await text(await send());
  const record = sandbox.requests.map(({ status, applied }) => `${status} ${applied}`);
  expect(record).toEqual(["200 true", "429 false", "429 false", "503 true", "200 true"]);
  expect(sandbox.mailbox.sent()).toHaveLength(3);
});

test.each([
  [on, "reset", 1],
  [on, "reset-mid-reply", 1],
  [on, "reset-mid-request", 0],
  ["connect", "reset", 0],
  ["connect", { status: 407 }, 0],
])("%s with %o fails, leaving %i sent", async (name, reply, sent) => {
  let sentAtHit;
  const onHit = () => {
    sentAtHit = sandbox.mailbox.sent().length;
  };
  sandbox.faults.inject({ on: name, reply, applied: true, onHit });
  await expect(send().then(text)).rejects.toThrow(/hang up|aborted|ECONNRESET|disconnected|407/);
  expect([sentAtHit, sandbox.mailbox.sent().length]).toEqual([sent, sent]);
});

test.each([
  ["endless", 5_000_000],
  ["drip", 9],
])("%s goes on until the client leaves", async (reply, enough) => {
  sandbox.faults.inject({ on, reply });
  let size = 0;
  for await (const chunk of await send()) {
    size += chunk.length;
    if (size > enough) break;
  }
  expect(size).toBeGreaterThan(enough);
  await expect.poll(() => sandbox.requests[0].endedAt).toBeDefined();
});

test.each([on, "connect"])("a hang on %s ends when the sandbox closes", async (name) => {
  sandbox.faults.inject({ on: name, reply: "hang", onHit: () => void setTimeout(sandbox.close) });
  await expect(send()).rejects.toThrow(/hang up|ECONNRESET/);
});

test("a stalled upload is never read, unless the stall is told to end", async () => {
  const upload = () =>
    open(
      sandbox,
      "https://gmail.googleapis.com/upload/gmail/v1/users/me/messages/send?uploadType=media",
      {
        headers: {
          authorization: `Bearer ${sandbox.oauth.bearer(["gmail.send"])}`,
          "content-type": "message/rfc822",
        },
        body: "To: a@example.com\r\n\r\nHi",
      },
    );
  const reply = "stall-mid-request";
  const stalled = new Promise((onHit) => sandbox.faults.inject({ on, reply, onHit }));
  const first = upload().catch(() => "never answered");
  await stalled;
  sandbox.faults.inject({ on, reply, applied: true });
  expect((await upload()).statusCode).toBe(200);
  expect(sandbox.requests.map(({ body }) => body.length > 0)).toEqual([false, true]);
  expect(sandbox.mailbox.sent()).toHaveLength(1);
  await sandbox.close();
  expect(await first).toBe("never answered");
});
