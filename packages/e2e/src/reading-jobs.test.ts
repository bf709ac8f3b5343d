import { startRig } from "@triptych-mcp/harness/rig";
import { allPages } from "@triptych-mcp/harness/testing";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";

const DAY = 86_400_000;
/** Forty senders of unlike sizes, 2,460 messages in all. Several addresses hold the largest one. */
const SENDERS = Array.from({ length: 40 }, (_, rank) => ({
  address:
    { 0: "eva@news.example", 4: "geneva@news.example", 39: "reva@news.example" }[rank] ??
    `hello@shop${rank}.example`,
  name: `Letter ${rank}`,
  count: 3 * (40 - rank),
  unsubscribe: rank % 2 ? `mailto:off@list${rank}.example` : `https://list${rank}.example/off`,
}));

let sandbox;
let mailbox;
let reader;
let newsletters;
beforeAll(async () => {
  const rig = await startRig({ mail: "none", quotaPerMinute: 6000 });
  ({ sandbox } = rig);
  ({ mailbox } = sandbox);
  const issues = SENDERS.flatMap((sender) =>
    Array.from({ length: sender.count }, (_, n) => ({ ...sender, when: (n + 0.5) / sender.count })),
  ).sort((a, b) => a.when - b.when);
  newsletters = mailbox.fill(issues.length, (n) => ({
    from: `${issues[n].name} <${issues[n].address}>`,
    headers: { "List-Unsubscribe": `<${issues[n].unsubscribe}>` },
    labels: ["INBOX", "News", ...(n % 4 ? [] : ["UNREAD"])],
    date: new Date(Date.UTC(2025, 0, 1, n)),
  }));
  reader = await rig.connect("gmail-read", { flags: ["--time-zone", "Europe/Oslo"] });
  return rig.close;
});
beforeEach(() => sandbox.clock.advance(60_000));

/** One call, which must be all that the job takes, with what it cost. */
async function job(tool, args) {
  sandbox.clearRequests();
  const { isError, json, text } = await reader.answer(tool, args);
  expect(isError, text).toBe(false);
  expect([json.nextPageToken, json.more, json.failed].filter(Boolean)).toEqual([]);
  expect(sandbox.requests.filter(({ status }) => status >= 400)).toEqual([]);
  const units = sandbox.requests.reduce((sum, each) => sum + each.units, 0);
  return { result: json, characters: text.length, units };
}

test("what arrived since the last run, after 2,000 label changes", async () => {
  const { cursor } = await reader.call("list_changes");
  const arrive = (subject) =>
    mailbox.deliver({ from: "ann@example.com", subject, text: `About the ${subject}.` });
  await arrive("roof");
  mailbox.modify(newsletters.slice(0, 2000), ["STARRED"], []);
  await arrive("gutter");
  await arrive("chimney");

  const wanted = { types: ["added"], label: "INBOX", summary: true };
  const { result, characters } = await job("list_changes", { cursor, ...wanted });
  expect(result.changes).toMatchObject(
    ["roof", "gutter", "chimney"].map((subject) => ({
      sender: "ann@example.com",
      subject,
      snippet: `About the ${subject}.`,
    })),
  );
  expect(characters).toBeLessThanOrEqual(1000);
  expect((await reader.call("list_changes", { cursor: result.cursor })).changes).toEqual([]);
});

test("the ten largest of 40 senders, with how to unsubscribe", async () => {
  const { result, units } = await job("list_senders", { query: "label:News" });
  expect(result).toMatchObject({ senders: SENDERS.slice(0, 10), total: 2460, uncounted: 0 });
  expect(units).toBeLessThanOrEqual(1500);

  const { unsubscribeMessageId } = result.senders[1];
  expect((await reader.call("prepare_send", { unsubscribeMessageId })).arguments.to).toEqual([
    "off@list1.example",
  ]);
});

test("unread threads by label", async () => {
  const { result } = await job("list_labels", { counts: true });
  expect(result.labels.find(({ name }) => name === "News")).toMatchObject({
    threadsTotal: 2460,
    threadsUnread: 615,
  });
});

test.each([
  ["23", "2025/03/30", "2025/03/31", "2025-03-30T00:00:00+01:00", "2025-03-30T23:00:00+02:00"],
  ["24", "2025/02/10", "2025/02/11", "2025-02-10T00:00:00+01:00", "2025-02-10T23:00:00+01:00"],
])("one local day's mail, on a day of %s hours", async (hours, day, next, first, last) => {
  // A newsletter came on every hour.
  const query = `after:${day} before:${next}`;
  for (const [tool, rows] of [
    ["search_threads", "threads"],
    ["search_messages", "messages"],
  ]) {
    const { result } = await job(tool, { query, pageSize: 50 });
    const dates = result[rows].map(({ date }) => date);
    expect([dates.length, dates.at(-1), dates[0]]).toEqual([Number(hours), first, last]);
  }
});

test("a link to a thread, and what that link says when it is pasted", async () => {
  const { threadId } = newsletters[7];
  const { result } = await job("get_thread", { threadId });
  const link = new URL(result.viewUrl);
  expect([link.host, link.searchParams.get("authuser"), link.hash]).toEqual([
    "mail.google.com",
    mailbox.address,
    `#all/${threadId}`,
  ]);
  const pasted = await job("get_thread", { threadId: result.viewUrl });
  expect(pasted.result.messages).toMatchObject([{ plaintextBody: "This is note 7." }]);
});

test("when a meeting is", async () => {
  const event = [
    "SUMMARY:Proofs",
    "DTSTART;TZID=America/New_York:20260310T090000",
    "DURATION:PT1H",
  ];
  const lines = ["BEGIN:VCALENDAR", "BEGIN:VEVENT", ...event, "END:VEVENT", "END:VCALENDAR"];
  const attachments = [{ filename: "invite.ics", content: lines.join("\r\n") }];
  const { threadId } = await mailbox.deliver({ text: "Join us", attachments });
  const { result } = await job("get_thread", { threadId });
  expect(result.messages[0].invitation).toEqual({
    title: "Proofs",
    start: "2026-03-10T14:00:00+01:00",
    end: "2026-03-10T15:00:00+01:00",
  });
});

test("the amounts of March's 50 receipts, in threads that also hold April's", async () => {
  const amount = (n) => `€${100 + n * 7}.${10 + n}`;
  const receipt = (n) => `<h1>Thank you for your order</h1>
    <p>Hello, this is your receipt for order ${7000 + n}. It will leave our warehouse within two working days, and we will write again when it does.</p>
    <table><tr><th>Item</th><th>Quantity</th><th>Price</th></tr>
    ${"<tr><td>Recycled paper, A4, box of five reams</td><td>1</td><td>€20.00</td></tr>".repeat(5)}
    <tr><td>Subtotal</td><td></td><td>€100.00</td></tr><tr><td>Shipping</td><td></td><td>€0.00</td></tr>
    <tr><td>Total</td><td></td><td>${amount(n)}</td></tr></table>
    <p>${"You can return any item within thirty days, in its own packaging, for a full refund. ".repeat(8)}</p>`;
  // The first comes as March begins in Oslo, and the fifty-first as it ends.
  const [start, end] = ["2026-03-01T00:00+01:00", "2026-04-01T00:00+02:00"].map(Date.parse);
  const threadIds = [];
  for (let n = 0; n < 70; n++) {
    const shop = n % 10;
    const from = `Paper Shop ${shop} <orders@paper${shop}.example>`;
    const date = new Date(start + ((end - start) * n) / 50);
    const mail = { from, subject: `Your receipt from Paper Shop ${shop}`, html: receipt(n) };
    threadIds[shop] = (await mailbox.deliver(mail, { date, threadId: threadIds[shop] })).threadId;
  }

  const { result, units, characters } = await job("search_messages", {
    query: "(receipt OR invoice) after:2026/03/01 before:2026/04/01",
    find: "total",
    pageSize: 50,
  });
  expect(
    result.messages.map(({ plaintextBody }) => /\bTotal\W+(€[\d.]+)/.exec(plaintextBody)?.[1]),
  ).toEqual(Array.from({ length: 50 }, (_, n) => amount(49 - n)));
  expect(units).toBeLessThanOrEqual(3100);
  expect(characters).toBeLessThanOrEqual(25_000);
});

describe("who is waiting", () => {
  const mine = (more) => ({ to: "bo@client.example", labels: ["SENT"], ...more });
  const theirs = (more) => ({ from: "Bo Ek <bo@client.example>", labels: ["INBOX"], ...more });
  const robot = (subject) => theirs({ from: "mailer-daemon@googlemail.com", subject });
  const forward = mine({ to: "cy@example.com", subject: "Fwd: See this" });
  const update = theirs({ labels: ["INBOX", "CATEGORY_UPDATES"] });
  /** Each conversation's messages, who is waited on, since which message, and the row's marks. */
  const CASES = {
    unanswered: [[mine()], "them", 0],
    "answered by me": [[theirs(), mine()], "them", 1],
    away: [[mine(), theirs({ headers: { "Auto-Submitted": "auto-replied" } })], "them", 0],
    "away, with no header": [[mine(), theirs({ subject: "Automatic reply: Hi" })], "them", 0],
    "a reaction": [[mine(), theirs({ text: "👍 Bo Ek reacted via Gmail" })], "them", 0],
    "a ticket number": [[mine(), theirs({ from: "no-reply@client.example" })], "them", 0],
    bounced: [
      [mine(), robot("Delivery Status Notification (Failure)")],
      "them",
      0,
      { bounced: true },
    ],
    delayed: [[mine(), robot("Delivery Status Notification (Delay)")], "them", 0],
    "sent again": [[mine(), robot("Undeliverable"), mine()], "them", 2],
    asked: [[theirs()], "me", 0],
    "answered by them": [[mine(), theirs()], "me", 1],
    "only forwarded": [[theirs(), forward], "me", 0],
    "only my away message": [
      [theirs(), mine({ headers: { "Auto-Submitted": "auto-replied" } })],
      "me",
      0,
    ],
    "only drafted": [[theirs(), mine({ labels: ["DRAFT"] })], "me", 0, { hasDraft: true }],
    "an answer sorted as an update": [[mine(), update], "me", 1],
    "a parcel notice": [[update]],
    "a list": [
      [
        theirs({
          headers: { "List-Id": "<talk.example>", "List-Unsubscribe": "<mailto:a@talk.example>" },
        }),
      ],
    ],
    "a note to myself": [[mine({ to: "me" })]],
  };
  const dateOf = (position) => new Date(Date.parse("2026-06-01T12:00Z") + position * DAY);
  const JUNE = "after:2026/06/01 before:2026/07/01";

  beforeAll(() => {
    const all = Object.entries(CASES).flatMap(([thread, [messages]]) =>
      messages.map((message, position) => ({
        thread,
        subject: thread,
        from: mailbox.address,
        date: dateOf(position),
        ...message,
        ...(message.to === "me" && { to: mailbox.address }),
      })),
    );
    mailbox.fill(all.length, (n) => all[n]);
  });

  test.each([
    ["who owes me an answer", "them", "in:sent"],
    ["whom I owe one", "me", "in:inbox"],
  ])("%s", async (_, waitingOn, place) => {
    const search = { query: `${place} ${JUNE}`, pageSize: 50 };
    const { result, units } = await job("search_threads", { ...search, waitingOn });
    const expected = Object.entries(CASES)
      .filter(([, [, who]]) => who === waitingOn)
      .map(([name, [, , position, marks]]) => [name, { since: dateOf(position), ...marks }]);
    const found = result.threads.map(({ subject, since, bounced, hasDraft }) => [
      subject,
      { since: new Date(since), bounced, hasDraft },
    ]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    // The first search of a server also asks for the account's own addresses.
    expect(units).toBeLessThanOrEqual((await job("search_threads", search)).units + 1);
  });

  test("a page with no such row still says that more follow", async () => {
    const search = { query: JUNE, waitingOn: "me", pageSize: 1 };
    const pages = await allPages(reader, "search_threads", search);
    expect(pages.flatMap(({ threads }) => threads)).toHaveLength(6);
    expect(pages.find(({ threads }) => threads.length === 0)).toMatchObject({
      nextPageToken: expect.any(String),
      note: expect.stringContaining("not checked"),
    });
  });
});
