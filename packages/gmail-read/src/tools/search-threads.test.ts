import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { replyChain, roundTrips } from "@triptych-mcp/sandbox";
import { describe, expect, test } from "vitest";

async function setUp(launch = {}, conversations = 0) {
  const { sandbox, connect } = await testRig();
  const ids = [];
  while (ids.length < conversations) {
    ids.unshift(
      (
        await sandbox.mailbox.deliver({
          subject: `Topic ${ids.length}`,
          text: "Some words. ".repeat(20),
        })
      ).threadId,
    );
  }
  return { sandbox, mailbox: sandbox.mailbox, ids, reader: await connect("gmail-read", launch) };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("a row shows the newest message of a long thread, with labels by name", async () => {
    const { mailbox, reader } = await setUp({ upstream });
    const chain = replyChain(7);
    for (const mail of chain) await mailbox.deliver(mail, { labels: ["INBOX"] });
    const { threadId } = mailbox.messages()[0];
    const date = new Date("2040-01-02T03:04:05Z");
    const newest = await mailbox.deliver(
      { from: "Zoë Ray <zoe@example.com>", text: "It's <done> & paid" },
      { threadId, date, labels: ["UNREAD", "Bills/2026"] },
    );
    await mailbox.deliver(
      { text: "unsent" },
      { threadId, date: new Date("2041-01-01"), labels: ["DRAFT"] },
    );

    expect((await reader.call("search_threads")).threads).toMatchObject([
      {
        id: threadId,
        // Over hosted a row knows only its newest message.
        ...(upstream === "rest" && { subject: chain[0].subject }),
        sender: "zoe@example.com",
        senderName: "Zoë Ray",
        date: "2040-01-02T03:04:05Z",
        snippet: "It's <done> & paid",
        messageCount: 8,
        labels: [...(upstream === "rest" ? ["INBOX"] : []), "UNREAD", "Bills/2026"],
        latestMessageId: newest.id,
        unread: true,
      },
    ]);
  });

  test("no match is an empty list, and Trash is searched only when asked", async () => {
    const { mailbox, reader } = await setUp({ upstream });
    await mailbox.deliver({ text: "binned" }, { labels: ["TRASH"] });
    expect((await reader.call("search_threads", { query: "binned" })).threads).toEqual([]);
    expect(
      (await reader.call("search_threads", { query: "binned", includeTrash: true })).threads,
    ).toHaveLength(1);
  });

  test("each view shows what it promises", async () => {
    const { reader, ids } = await setUp({ upstream }, 1);
    const row = async (view) =>
      (await reader.call("search_threads", { view: `THREAD_VIEW_${view}` })).threads[0];
    expect(await row("IDS_ONLY")).toEqual({ id: ids[0] });
    expect(Object.keys(await row("METADATA_ONLY"))).toEqual(
      expect.not.arrayContaining(["subject"]),
    );
    expect(await row("SUMMARY")).toMatchObject({
      subject: "Topic 0",
      snippet: expect.stringContaining("Some words"),
    });
  });

  test("pages within a small budget reach every conversation once", async () => {
    const { reader, ids } = await setUp({ upstream, flags: ["--max-result-chars", "2000"] }, 23);
    const pages = await allPages(reader, "search_threads", { pageSize: 10 });
    expect(pages.flatMap(({ threads }) => threads.map(({ id }) => id))).toEqual(ids);
    const other = await reader.fail("search_threads", {
      query: "other",
      pageToken: pages[0].nextPageToken,
    });
    expect(other.category).toBe("invalid_input");
  });

  test("arguments are understood as clients send them, and pageSize is clamped", async () => {
    const { reader } = await setUp({ upstream }, 12);
    const count = async (args) => (await reader.call("search_threads", args)).threads.length;
    expect(await count({ pageSize: "5", query: null, pageToken: "", includeTrash: "false" })).toBe(
      5,
    );
    expect([
      await count({}),
      await count({ pageSize: 0 }),
      await count({ pageSize: 5000 }),
    ]).toEqual([10, 10, 12]);
    expect((await reader.fail("search_threads", { pageSize: "many" })).message).toBe(
      "pageSize must be a number.",
    );
  });
});

test("25 conversations take two round trips, and the cheaper views cost less", async () => {
  const { sandbox, reader } = await setUp({}, 30);
  sandbox.settings.latencyMs = 500;
  const cost = async (view) => {
    sandbox.clearRequests();
    expect((await reader.call("search_threads", { pageSize: 25, view })).threads).toHaveLength(25);
    return [
      roundTrips(sandbox.requests),
      sandbox.requests.reduce((sum, { units }) => sum + units, 0),
    ];
  };
  // Only the first search asks for the account's own addresses.
  expect(await cost()).toEqual([2, 1012]);
  expect(await cost()).toEqual([2, 1011]);
  expect(await cost("THREAD_VIEW_SUMMARY")).toEqual([2, 516]);
  expect(await cost("THREAD_VIEW_IDS_ONLY")).toEqual([1, 10]);
});

test("the summary view shows the newest message that matches", async () => {
  const { mailbox, reader } = await setUp();
  const { threadId } = await mailbox.deliver({ text: "first needle" });
  for (const text of ["second needle", "only hay"]) await mailbox.deliver({ text }, { threadId });
  const { threads } = await reader.call("search_threads", {
    query: "needle",
    view: "THREAD_VIEW_SUMMARY",
  });
  expect(threads).toMatchObject([{ id: threadId, snippet: "second needle" }]);
});

test("only the failed parts of a batch are asked for again, and a lasting failure is named", async () => {
  const { sandbox, reader, ids } = await setUp({}, 4);
  const about =
    (id) =>
    ({ name, url }) =>
      name === "threads.get" && url.includes(id);
  sandbox.faults.inject({ on: about(ids[0]), reply: { status: 429 } });
  sandbox.faults.inject({ on: about(ids[1]), times: 9, reply: { status: 500 } });

  const { threads, failed, note } = await reader.call("search_threads");
  expect(threads.map(({ id }) => id)).toEqual([ids[0], ids[2], ids[3]]);
  expect([failed, note]).toEqual([
    [{ id: ids[1], category: "unavailable" }],
    expect.stringContaining("get_thread"),
  ]);
  expect(ids.map((id) => sandbox.requests.filter(about(id)).length)).toEqual([2, 3, 1, 1]);
});

test("a query that names Spam or Trash looks there, in a search and in a count", async () => {
  const { sandbox, mailbox, reader } = await setUp({}, 1);
  const { id } = await mailbox.deliver({ text: "prize" }, { labels: ["SPAM"] });
  const query = "in:spam";
  expect((await reader.call("search_threads", { query })).threads).toMatchObject([{ id }]);
  expect((await reader.call("count_messages", { query })).count).toBe(1);
  const lists = sandbox.requests.filter(({ name }) => /^(threads|messages)\.list/.test(name));
  expect(lists.map(({ url }) => url.includes("includeSpamTrash=true"))).toEqual([true, true]);
});

test("a row says how its newest message was addressed, and whether the thread has files", async () => {
  const { mailbox, reader } = await setUp();
  mailbox.sendAs.set("sales@shop.example");
  const four = ["a", "b", "c", "d"].map((name) => `${name}@example.com`);
  const { threadId } = await mailbox.deliver({
    attachments: [{ filename: "a.txt", content: "a" }],
  });
  await mailbox.deliver({ to: mailbox.address.toUpperCase() }, { threadId });
  await mailbox.deliver({ to: "sales@shop.example", text: "Hi", html: "<p>Hi</p>" });
  await mailbox.deliver({ to: four, cc: mailbox.address });
  await mailbox.deliver({ headers: { "List-Unsubscribe": "<mailto:off@news.example>" } });
  await mailbox.deliver({ to: four, from: mailbox.address });
  await mailbox.deliver({ to: four, from: mailbox.address }, { labels: ["SENT"] });

  const { account, threads } = await reader.call("search_threads");
  expect(account).toBe(mailbox.address);
  expect(threads.reverse().map((row) => [row.addressed, row.toRecipients, row.hasFiles])).toEqual([
    ["to", undefined, true],
    ["to", undefined, undefined],
    ["cc", undefined, undefined],
    ["list", undefined, undefined],
    ["other", undefined, undefined],
    ["sent", four.slice(0, 3), undefined],
  ]);
  expect(threads.filter((row) => row.latestMessageId)).toMatchObject([{ id: threadId }]);
});

test.each(UPSTREAMS)("over %s, every page has one asOf, by Google's clock", async (upstream) => {
  const { sandbox, connect, clock } = await testRig({ movableClock: true });
  sandbox.mailbox.fill(3);
  const reader = await connect("gmail-read", { upstream });
  clock.shiftWall(600_000);
  const before = sandbox.clock.now();
  const { asOf, nextPageToken } = await reader.call("search_threads", { pageSize: 2 });
  expect(Date.parse(asOf)).toBeGreaterThan(before - 60_000);
  expect(Date.parse(asOf)).toBeLessThanOrEqual(sandbox.clock.now());

  clock.advance(120_000);
  expect(await reader.call("search_threads", { pageToken: nextPageToken })).toMatchObject({ asOf });
});

test("only a person's word to the other side passes the turn", async () => {
  const { mailbox, reader } = await setUp();
  const me = mailbox.address;
  const own = (to, subject) => ({ from: me, to, subject, labels: ["SENT"] });
  const asked = own("ann@x.example", "Crates");
  const cases = [
    ["them", asked, { subject: "Automatisk svar: Crates" }],
    ["them", asked, { subject: "Out of office: Crates" }],
    ["them", asked, { from: "tickets_noreply@x.example" }],
    ["them", asked, { from: "ne-pas-repondre@x.example" }],
    ["them", asked, { subject: "Request received", headers: { Precedence: "bulk" } }],
    [undefined, asked, { headers: { Precedence: "bulk", "List-Id": "<crates.x.example>" } }],
    ["them", asked, { from: "desk@no-reply.x.example" }],
    [undefined, own("noreply@x.example", "Re: Your order")],
    [undefined, { subject: "Accepted: Budget", text: "" }],
    [
      undefined,
      { subject: "Recall: Crates", text: 'Lee, Ann would like to recall the message, "C".' },
    ],
    [
      "them",
      asked,
      { subject: "Read: Crates", text: "Your message\n\nTo: Sam\n\nwas read on Monday." },
    ],
    ["me", { subject: "Read: this article", text: "It is about us." }],
    ["me", { subject: "Recall: batch 12", text: "We must recall it." }],
    [undefined, asked, { subject: "Declined: Crates", text: "" }],
    [undefined, {}, { ...own("sam@example.com", "Accepted: Crates"), text: "" }],
    ["me", {}, { from: "bo@x.example", subject: "Accepted: Crates", text: "" }],
    ["me", asked, { from: "bruno.reply@x.example" }],
    ["me", {}, own(me, "Re: Crates")],
    ["me", {}, own("bo@x.example", "TR\u00a0: Crates")],
    ["me", { subject: "Out of office: can you cover for me?" }],
    ["them", own("bo@x.example", "Out of office: may I take Friday?")],
    [undefined, own(me, "Buy milk")],
    [undefined, { ...own("off@x.example", "leave 7f3a"), text: "unsubscribe" }],
  ];
  const mail = cases.flatMap(([, ...specs], thread) => specs.map((spec) => ({ ...spec, thread })));
  mailbox.fill(mail.length, (n) => mail[n]);
  const { threads } = await reader.call("search_threads", { pageSize: 50 });
  expect(threads.reverse().map(({ waitingOn }) => waitingOn)).toEqual(cases.map(([who]) => who));
});
