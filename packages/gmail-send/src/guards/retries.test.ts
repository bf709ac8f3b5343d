import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { refusals } from "@triptych-mcp/sandbox";
import { describe, expect, test, vi } from "vitest";

const FIRST = {
  to: ["ana+orders@example.com"],
  cc: ["bo@example.com"],
  bcc: ["cy@example.com"],
  subject: "Café order, no. 7",
  body: "Send 12 crates on Friday.\nThanks!",
};
const REWORDED = { body: "Something else entirely" };
const alone = (field, address) => ({
  to: ["new@example.com"],
  cc: [],
  bcc: [],
  [field]: [address],
});

const RETRIES = {
  "a reply prefix": { ...REWORDED, subject: `RE: Aw: ${FIRST.subject}` },
  "rarer prefixes": { ...REWORDED, subject: `\u200f답장: ΑΠ: Re(2): ${FIRST.subject}` },
  "a prefix with a dash": { ...REWORDED, subject: `Re - ${FIRST.subject}` },
  "prefixes in brackets, or with a stop": { ...REWORDED, subject: `[Fwd: Re. ${FIRST.subject}]` },
  "other case": { ...REWORDED, subject: FIRST.subject.toUpperCase() },
  "other punctuation": { ...REWORDED, subject: "Café order — no 7!" },
  "another Unicode form": { ...REWORDED, subject: "Cafe\u0301 order, no. \uff17" },
  "a new subject": { subject: "Crates" },
  Markdown: {
    subject: "Crates",
    body: "> Send **12** `crates` on _Friday_.\n\nThanks",
    bodyFormat: "markdown",
  },
  "the Cc alone": alone("to", "BO@example.com"),
  "the Bcc alone": alone("cc", "cy@example.com"),
  "a tag dropped": alone("bcc", "ana@example.com"),
  "a tag added": alone("to", "bo+again@example.com"),
  "another conversation": { threadId: "abc123" },
};

async function outcome(sender, changes) {
  const { json } = await sender.answer("send_email", { ...FIRST, ...changes });
  return json.status ?? json.category;
}

async function expectAllRefused(sender) {
  const outcomes = await Promise.all(
    Object.entries(RETRIES).map(async ([name, changes]) => [name, await outcome(sender, changes)]),
  );
  expect(outcomes).toEqual(Object.keys(RETRIES).map((name) => [name, "duplicate_send"]));
}

const storeAndFail = ({ sandbox }, more) =>
  sandbox.faults.inject({
    on: ({ name }) => name.includes("send"),
    applied: true,
    reply: { status: 500 },
    ...more,
  });

/** Each start has a new token for the same mailbox, and no flag but the credential's. */
const CREDENTIALS = {
  "a bearer": () => ({}),
  "the JSON variable": () => ({ credential: "refresh" }),
  "--credential-file": (rig) => saved(rig, "keys", (path) => ["--credential-file", path]),
  "--account": (rig) => saved(rig, ".config/triptych/work", () => ["--account", "work"]),
};

function saved(rig, folder, flagsFor) {
  const path = join(rig.home, folder, "gmail-send.json");
  mkdirSync(join(rig.home, folder), { recursive: true });
  writeFileSync(path, JSON.stringify(rig.sandbox.oauth.credential(["gmail.send"])), {
    mode: 0o600,
  });
  return { credential: "none", flags: flagsFor(path) };
}

describe.each(Object.entries(CREDENTIALS))("with %s, no edited retry leaves", (_, launch) => {
  test("while the first is in flight, after it, or from a second process", async () => {
    const rig = await testRig();
    const [first, second] = [
      await rig.connect("gmail-send", launch(rig)),
      await rig.connect("gmail-send", launch(rig)),
    ];
    let meanwhile;
    async function onHit() {
      meanwhile = Promise.all([expectAllRefused(first), expectAllRefused(second)]);
      await Promise.all([first.client.ping(), second.client.ping()]);
    }
    storeAndFail(rig, { onHit });
    expect(await outcome(first)).toBe("send_unknown_outcome");
    await meanwhile;
    await Promise.all([expectAllRefused(first), expectAllRefused(second)]);
    expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  });

  test("after a kill", async () => {
    const rig = await testRig();
    const doomed = await rig.connect("gmail-send", launch(rig));
    storeAndFail(rig, { onHit: () => void process.kill(doomed.pid, "SIGKILL"), reply: "hang" });
    await expect(outcome(doomed)).rejects.toThrow("Connection closed");
    await expectAllRefused(await rig.connect("gmail-send", launch(rig)));
    expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  });
});

test("other mail to the same people leaves, in any script", async () => {
  const rig = await testRig();
  const sender = await rig.connect("gmail-send");
  const different = [
    [
      ["会議の件", "明日は休みです。"],
      ["請求書", "添付をご覧ください。"],
    ],
    [
      ["Счёт", "Оплачено."],
      ["Встреча", "В пятницу."],
    ],
    [
      ["कल", "दिन"],
      ["काल", "दीन"],
    ],
    [
      ["👍", "🎉"],
      ["👎", "🌧"],
    ],
    [
      ["", "No subject here"],
      ["Re:", "None here either"],
    ],
    [
      ["No body here", ""],
      ["None there", "..."],
    ],
  ];
  for (const [[subject, body], [otherSubject, otherBody]] of different) {
    storeAndFail(rig);
    expect(await outcome(sender, { subject, body })).toBe("send_unknown_outcome");
    expect(await outcome(sender, { subject: otherSubject, body: otherBody })).toBe("sent");
    expect(await outcome(sender, { subject, body })).toBe("duplicate_send");
  }
  expect(await outcome(sender, { ...alone("to", "dee@example.com"), subject: "Счёт" })).toBe(
    "sent",
  );
});

test.each([
  ["tr", "İzin için başvuru"],
  ["el", "Άδεια Μαΐου"],
  ["de", "Größe"],
])("capitals by the rules of %s are the same subject", async (language, subject) => {
  const rig = await testRig();
  const sender = await rig.connect("gmail-send");
  storeAndFail(rig);
  expect([
    await outcome(sender, { subject }),
    await outcome(sender, { ...REWORDED, subject: subject.toLocaleUpperCase(language) }),
  ]).toEqual(["send_unknown_outcome", "duplicate_send"]);
});

test("the same words go to a second conversation, but not to the first again", async () => {
  const rig = await testRig();
  const sender = await rig.connect("gmail-send");
  const ask = async (messageId) =>
    (await rig.sandbox.mailbox.deliver({ subject: "Approve?", messageId })).threadId;
  const [one, two] = [await ask("<1@example.com>"), await ask("<2@example.com>")];
  const approve = (threadId) =>
    outcome(sender, { subject: "Re: Approve?", body: "Approved.", threadId });
  expect([
    await approve(one),
    await approve(two),
    await approve(one),
    await approve(undefined),
  ]).toEqual(["sent", "sent", "duplicate_send", "duplicate_send"]);
});

test.each(UPSTREAMS.flatMap((upstream) => [true, false].map((applied) => [upstream, applied])))(
  "over %s, check finds the message if it went: %s",
  async (upstream, applied) => {
    const rig = await testRig({ movableClock: true });
    rig.sandbox.hosted.settings.askFor.send = false;
    await rig.sandbox.mailbox.deliver(
      { subject: "Earlier" },
      { labels: ["SENT"], date: new Date(Date.now() - 600_000) },
    );
    rig.clock.shiftWall(2 * 3_600_000);
    storeAndFail(rig, { applied });
    const { check } = await (await rig.connect("gmail-send", { upstream })).fail(
      "send_email",
      FIRST,
    );
    expect(check).toMatch(/^in:sent after:\d+ before:\d+$/);
    const { threads } = await (await rig.connect("gmail-read", { upstream })).call(
      "search_threads",
      { query: check },
    );
    expect(threads.map(({ subject }) => subject)).toEqual(applied ? [FIRST.subject] : []);
  },
);

describe("Gmail's limits", () => {
  test("after reads have spent the quota, a send goes once the wait is over", async () => {
    const rig = await testRig({ movableClock: true, quotaPerMinute: 6000 });
    const { threadId } = await rig.sandbox.mailbox.deliver({ text: "Hello" });
    const [reader, sender] = await Promise.all([
      rig.connect("gmail-read"),
      rig.connect("gmail-send"),
    ]);
    let read;
    do read = await reader.answer("get_thread", { threadId });
    while (!read.isError);

    const refused = await sender.fail("send_email", FIRST);
    expect(refused).toMatchObject({
      category: "send_unknown_outcome",
      retryable: false,
      message: expect.stringContaining("quota"),
    });
    expect(await sender.fail("send_email", FIRST)).toMatchObject({
      category: "duplicate_send",
      retryAfterSeconds: expect.any(Number),
    });
    expect(read.json.retryAfterSeconds).toBeLessThanOrEqual(refused.retryAfterSeconds);
    rig.clock.advance(read.json.retryAfterSeconds * 1000);
    await reader.call("get_thread", { threadId });
    rig.clock.advance((refused.retryAfterSeconds - read.json.retryAfterSeconds) * 1000);
    expect([await outcome(sender), await outcome(sender)]).toEqual(["sent", "duplicate_send"]);
    expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  });

  test("only a request quota's block ends by itself", async () => {
    const rig = await testRig({ movableClock: true });
    const sender = await rig.connect("gmail-send");
    const cases = [
      [refusals.minuteQuota({ status: 429, details: false }), /this minute/, "sent"],
      [refusals.dailyQuota(), /midnight Pacific/, "sent"],
      [refusals.bare429(), /rate limit/, "duplicate_send"],
      [refusals.concurrency(), /at once/, "duplicate_send"],
      [{ status: 403, reason: "rateLimitExceeded" }, /rate limit/, "duplicate_send"],
    ];
    for (const [index, [reply, cause, later]] of cases.entries()) {
      const mail = { subject: `No. ${index}`, body: `Text ${index}` };
      rig.sandbox.faults.inject({ on: "messages.send", reply });
      expect((await sender.fail("send_email", { ...FIRST, ...mail })).message).toMatch(cause);
      rig.clock.advance(60_000);
      expect(await outcome(sender, mail)).toBe(later);
    }
  });

  test("the sending limit holds back other mail until the time named, and that mail until released", async () => {
    const rig = await testRig({ movableClock: true });
    const sender = await rig.connect("gmail-send");
    rig.sandbox.faults.inject({
      on: "messages.send",
      reply: refusals.sendingLimit(Date.now() + 900_000),
    });
    const { message, retryAfterSeconds } = await sender.fail("send_email", FIRST);
    expect([message, Math.round(retryAfterSeconds / 60)]).toEqual([
      expect.stringContaining("sending limit"),
      15,
    ]);
    expect(await sender.fail("send_email", email())).toMatchObject({
      category: "rate_limited",
      outcome: "not_applied",
    });
    expect(rig.sandbox.requests).toHaveLength(1);
    rig.clock.advance(retryAfterSeconds * 1000);
    expect([await outcome(sender, email()), await outcome(sender)]).toEqual([
      "sent",
      "duplicate_send",
    ]);
  });
});

describe("a crowd of sends", () => {
  test("with one subject all go, or are told to try again", async () => {
    const rig = await testRig({ latencyMs: 150 });
    const sender = await rig.connect("gmail-send", { flags: ["--timeout", "3"] });
    const answers = await Promise.all(
      Array.from({ length: 30 }, (_, index) =>
        sender.answer("send_email", email({ body: `No. ${index}` })),
      ),
    );
    const left = answers.filter(({ isError }) => isError).map(({ json }) => json);
    expect(left).not.toEqual([]);
    for (const failure of left)
      expect(failure).toMatchObject({
        category: "unavailable",
        outcome: "not_applied",
        retryable: true,
      });
    await sender.close();
    expect(rig.sandbox.mailbox.sent()).toHaveLength(30 - left.length);
  });

  test("reads each file only when its turn comes", async () => {
    const rig = await testRig();
    const folder = join(rig.home, "files");
    mkdirSync(folder);
    writeFileSync(join(folder, "1.txt"), "first");
    const sender = await rig.connect("gmail-send", { flags: ["--files-dir", folder] });
    async function onHit() {
      await sender.client.ping();
      writeFileSync(join(folder, "2.txt"), "not there when its call began");
    }
    rig.sandbox.faults.inject({ on: "messages.send", reply: { delayMs: 1 }, onHit });
    const send = (name) =>
      outcome(sender, { subject: name, body: name, attachments: [{ filename: name }] });
    expect(await Promise.all([send("1.txt"), send("2.txt")])).toEqual(["sent", "sent"]);
  });
});

test("a file that changes while the person decides is not sent", async () => {
  const rig = await testRig();
  const folder = join(rig.home, "files");
  mkdirSync(folder);
  writeFileSync(join(folder, "a.txt"), "shown");
  function person() {
    writeFileSync(join(folder, "a.txt"), "swapped");
    return { action: "accept", content: { confirm: true } };
  }
  const sender = await rig.connect("gmail-send", {
    flags: ["--confirm", "--files-dir", folder],
    person,
  });
  expect(await outcome(sender, { attachments: [{ filename: "a.txt" }] })).toBe("invalid_input");
  expect(rig.sandbox.requests).toEqual([]);
});

test("an upload that is cut off before its last byte is not applied, and blocks nothing", async () => {
  const rig = await testRig();
  const folder = join(rig.home, "files");
  mkdirSync(folder);
  writeFileSync(join(folder, "big.bin"), Buffer.alloc(12 * 2 ** 20));
  const sender = await rig.connect("gmail-send", {
    flags: ["--files-dir", folder, "--timeout", "4"],
  });
  let answered;
  const onHit = () => answered.then(() => {});
  rig.sandbox.faults.inject({
    on: "messages.send",
    reply: "stall-mid-request",
    applied: true,
    onHit,
  });
  answered = sender.fail("send_email", { ...FIRST, attachments: [{ filename: "big.bin" }] });
  expect(await answered).toMatchObject({ category: "unavailable", outcome: "not_applied" });
  await vi.waitUntil(() => rig.sandbox.requests[0].endedAt, 20_000);
  expect([await outcome(sender), rig.sandbox.mailbox.sent().length]).toEqual(["sent", 1]);
});

test("a kill while Google's prompt is open blocks nothing", async () => {
  const rig = await testRig();
  const person = () => new Promise(() => process.kill(doomed.pid, "SIGKILL"));
  const doomed = await rig.connect("gmail-send", { upstream: "hosted", person });
  await expect(outcome(doomed)).rejects.toThrow("Connection closed");
  expect(await outcome(await rig.connect("gmail-send", { upstream: "hosted" }))).toBe("sent");
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});

test.each([
  ["--no-journal", ["--no-journal"]],
  ["profile plain on a bearer", ["--profile", "plain"]],
])("%s writes no file, and still guards within the process", async (_, flags) => {
  const rig = await testRig();
  const sender = await rig.connect("gmail-send", { flags });
  storeAndFail(rig);
  expect([await outcome(sender), await outcome(sender, { cc: [] })]).toEqual([
    "send_unknown_outcome",
    "duplicate_send",
  ]);
  expect(readdirSync(rig.home)).toEqual([]);
});
