import { afterEach, beforeEach, expect, test } from "vitest";
import { DAY, MINUTE } from "./clock.ts";
import { refusals, startSandbox } from "./index.ts";
import { callGmail } from "./test-client.ts";

let sandbox;
beforeEach(async () => {
  sandbox = await startSandbox({ mail: "none" });
});
afterEach(() => sandbox.close());

const raw = Buffer.from("To: a@example.com\r\n\r\nHi").toString("base64url");
const send = () =>
  callGmail(sandbox, sandbox.oauth.bearer(["gmail.send"]), "POST /messages/send", { raw });

test.each([
  ["quotaPerMinute", 100, MINUTE, 403, /^Quota exceeded for quota metric .* per minute per user/],
  ["quotaPerDay", 100, DAY, 403, /^Quota exceeded for quota metric .* per day/],
  ["sendsPerDay", 1, DAY, 429, /Retry after \d{4}-\S+Z \(Mail sending\)$/],
])("%s refuses until its time has passed", async (setting, limit, span, status, words) => {
  sandbox.settings[setting] = limit;
  await send();
  sandbox.clock.advance(span / 2);
  const { error } = await send();
  expect(error).toMatchObject({ code: status, message: expect.stringMatching(words) });
  expect(error.details?.[0].reason).toBe(status === 403 ? "RATE_LIMIT_EXCEEDED" : undefined);
  expect(sandbox.mailbox.sent()).toHaveLength(1);
  sandbox.clock.advance(span / 2);
  expect((await send()).status).toBe(200);
  expect(sandbox.mailbox.sent()[1].internalDate).toBeGreaterThan(Date.now() + span / 2);
});

test("a refusal can be a fault's reply", async () => {
  for (const reply of [
    refusals.minuteQuota({ status: 429 }),
    refusals.bare429(),
    refusals.precondition(),
  ]) {
    sandbox.faults.inject({ on: "messages.send", reply });
  }
  expect((await send()).error).toMatchObject({
    code: 429,
    details: [{ domain: "googleapis.com" }],
  });
  expect((await send()).error).toMatchObject({ code: 429, message: "Too Many Requests" });
  expect((await send()).error).toMatchObject({
    code: 400,
    errors: [{ reason: "failedPrecondition", message: "Precondition check failed." }],
  });
  expect(sandbox.mailbox.sent()).toEqual([]);
});
