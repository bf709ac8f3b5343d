import { approveAll } from "@triptych-mcp/harness/connection";
import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";

const [ANN, BO, DESK] = ["ann@example.org", "bo@example.org", "desk@example.org"];
const FILE = { filename: "plan.txt", content: "Gate 7" };
const choose = (approval_choice) => ({ action: "accept", content: { approval_choice } });
const addresses = (field) => field?.value.map(({ address }) => address) ?? [];

/** `prompts` gathers Google's questions, by the server that relayed them. */
async function setUp(names = ["gmail-read"], answer = approveAll) {
  const { sandbox, connect } = await testRig();
  const prompts = [];
  const servers = await Promise.all(
    names.map((name) =>
      connect(name, {
        upstream: "hosted",
        person: (form) => answer(form, prompts.push(name)),
      }),
    ),
  );
  onTestFinished(() =>
    expect(sandbox.requests.filter(({ host }) => host !== "gmailmcp.googleapis.com")).toEqual([]),
  );
  const [reader, ...others] = servers;
  return { sandbox, mailbox: sandbox.mailbox, prompts, reader, others };
}

async function conversation(mailbox, topic, length, last = {}) {
  let threadId;
  for (let turn = 1; turn <= length; turn++) {
    const mail = { from: `Ann <${ANN}>`, subject: topic, text: `${topic}, turn ${turn}.` };
    ({ threadId } = await mailbox.deliver({ ...mail, ...(turn === length && last) }, { threadId }));
  }
  return threadId;
}

describe("the day's jobs", () => {
  test("25 long threads take one call and one prompt, and each row shows its newest message", async () => {
    const { sandbox, mailbox, prompts, reader } = await setUp();
    for (let n = 1; n <= 25; n++) await conversation(mailbox, `Topic ${n}`, 7);
    const { threads, account } = await reader.call("search_threads", { pageSize: 25 });
    expect(threads.map(({ snippet }) => snippet)).toEqual(
      Array.from({ length: 25 }, (_, index) => `Topic ${25 - index}, turn 7.`),
    );
    expect(threads[0]).toMatchObject({
      messageCount: 7,
      addressed: "to",
      latestMessageId: mailbox.messages().at(-1).id,
    });
    expect([account, prompts.length]).toEqual([OWNER.address, 1]);
    expect(sandbox.requests.map(({ name }) => name)).not.toContain("hosted.list_labels");
  });

  test.each([
    { replyAs: "json", optionalFields: "usual" },
    { replyAs: "sse", optionalFields: "all" },
  ])("a quoted reply to all takes two calls, and one prompt for the send: %o", async (settings) => {
    const { sandbox, mailbox, prompts, reader, others } = await setUp(["gmail-read", "gmail-send"]);
    Object.assign(sandbox.hosted.settings, settings);
    const last = { replyTo: DESK, to: [OWNER.address], cc: [BO] };
    const threadId = await conversation(mailbox, "Plans", 6, last);
    const prepared = await reader.call("prepare_send", { threadId, replyAll: true, body: "Yes." });
    await others[0].call("send_email", prepared.arguments);

    const [{ parsed, threadId: landedIn }] = mailbox.sent();
    expect([landedIn, addresses(parsed.to), addresses(parsed.cc)]).toEqual([
      threadId,
      [DESK],
      [BO],
    ]);
    expect(parsed.text).toMatch(
      /^Yes\.\n\nOn .* Ann <ann@example.org> wrote:\n> Plans, turn 6\.\s*$/,
    );
    expect(prepared.warnings).toBeUndefined();
    expect(prompts).toEqual(["gmail-read", "gmail-read", "gmail-send"]);
  });

  test.each([
    ["once", approveAll, 1 + 12 + 15],
    ["always", always, 2 + 10],
  ])("a triage that the person allows %s", async (_, answer, most) => {
    const { mailbox, prompts, reader, others } = await setUp(["gmail-read", "gmail-write"], answer);
    for (let n = 1; n <= 25; n++) await conversation(mailbox, `Topic ${n}`, 2);
    const { threads } = await reader.call("search_threads", { query: "in:inbox", pageSize: 25 });
    const ids = threads.map(({ id }) => id);
    const read = await reader.call("get_threads", { threadIds: ids.slice(0, 12) });
    await others[0].call("modify_labels", { threadIds: ids.slice(10), removeLabels: ["INBOX"] });

    expect(read.threads).toHaveLength(12);
    expect(mailbox.messages().filter(({ labelIds }) => labelIds.includes("INBOX"))).toHaveLength(
      20,
    );
    expect(prompts.length).toBeLessThanOrEqual(most);
  });
});

function always({ requestedSchema }) {
  const offered = requestedSchema.properties.approval_choice.enum;
  return choose(offered.includes("ALLOW_TOOL_ALWAYS") ? "ALLOW_TOOL_ALWAYS" : "ALLOW_ONCE");
}

describe("reading", () => {
  test("after a denial nothing more is asked, and what was approved is returned", async () => {
    const answer = (_, count) => choose(count <= 2 ? "ALLOW_ONCE" : "DENY_ONCE");
    const { mailbox, prompts, reader } = await setUp(["gmail-read"], answer);
    const threadIds = [];
    for (let n = 1; n <= 6; n++) threadIds.push(await conversation(mailbox, `Topic ${n}`, 1));
    const { threads, failed, note } = await reader.call("get_threads", { threadIds });
    expect(threads.map(({ id }) => id)).toEqual(threadIds.slice(0, 2));
    expect(failed).toEqual(threadIds.slice(2).map((id) => ({ id, category: "declined" })));
    expect([note, prompts.length]).toEqual([expect.stringContaining("declined"), 3]);

    expect(await reader.fail("search_threads")).toMatchObject({ category: "declined" });
    expect(prompts).toHaveLength(4);
  });

  test("a reply with its history takes one prompt, and folds only where that asks nothing", async () => {
    const { sandbox, mailbox, prompts, reader } = await setUp();
    const first = "The floor will be poured on the second Tuesday of March, weather allowing.";
    const { threadId } = await mailbox.deliver({ from: ANN, subject: "Floor", text: first });
    const history = `From: Ann <${ANN}>\nSent: Monday, March 2, 2026 9:00 AM\nTo: Bo\nSubject: Floor\n\n${first}`;
    const mail = { from: BO, subject: "RE: Floor", text: `Noted.\n\n${history}` };
    const { id: messageId } = await mailbox.deliver(mail, { threadId });

    expect((await reader.call("get_message", { messageId })).plaintextBody).toContain(first);
    expect(prompts).toHaveLength(1);
    expect(sandbox.requests.map(({ name }) => name)).not.toContain("hosted.list_labels");
    sandbox.hosted.settings.askFor.outsideMail = false;
    expect((await reader.call("get_message", { messageId })).plaintextBody).not.toContain(first);
  });

  test("a message without files has its Reply-To, its way to unsubscribe and the DMARC warning", async () => {
    const { mailbox, reader } = await setUp();
    const headers = {
      "List-Unsubscribe": "<https://example.org/leave>",
      "Authentication-Results": "mx.google.com; dmarc=fail header.from=example.org",
    };
    const { id } = await mailbox.deliver({ from: ANN, replyTo: DESK, text: "Hello", headers });
    expect(await reader.call("get_message", { messageId: id })).toMatchObject({
      replyTo: DESK,
      unsubscribe: "https://example.org/leave",
      warnings: [expect.stringContaining("DMARC")],
    });
  });

  test("a link that Google damaged comes whole from RAW, or is left out with a warning", async () => {
    const { sandbox, mailbox, reader } = await setUp();
    sandbox.hosted.settings.broken = ["bodyDecoding"];
    const link = "https://example.org/pay?id=1234";
    const plain = await mailbox.deliver({ from: ANN, text: `Pay at ${link} today.` });
    const filed = await mailbox.deliver({ from: ANN, text: `Pay at ${link}`, attachments: [FILE] });
    const inThread = async ({ threadId }) =>
      (await reader.call("get_thread", { threadId })).messages[0];
    const leftOut = {
      plaintextBody: expect.not.stringContaining("example.org"),
      warnings: [expect.stringContaining("damaged a link")],
    };

    expect((await reader.call("get_message", { messageId: plain.id })).plaintextBody).toContain(
      link,
    );
    expect(await reader.call("get_message", { messageId: filed.id })).toMatchObject(leftOut);
    expect(await inThread(plain)).toMatchObject(leftOut);
    sandbox.hosted.settings.askFor.outsideMail = false;
    expect((await inThread(plain)).plaintextBody).toContain(link);
  });

  test("a row has the labels that it was found by, though its newest message lacks them", async () => {
    const { mailbox, reader } = await setUp();
    const { threadId } = await mailbox.deliver({ from: ANN }, { labels: ["INBOX", "UNREAD"] });
    await mailbox.deliver({ from: OWNER.address, to: [ANN] }, { threadId, labels: ["SENT"] });
    const rowFor = async (query) => (await reader.call("search_threads", { query })).threads[0];
    expect(await rowFor(`in:inbox is:unread from:(${ANN} OR ${BO})`)).toMatchObject({
      labels: ["SENT", "INBOX", "UNREAD"],
      unread: true,
    });
    for (const query of ["is:starred OR in:inbox", "{is:starred in:inbox}", "-is:starred"]) {
      const { labels, unread } = await rowFor(query);
      expect([labels, unread]).toEqual([["SENT"], undefined]);
    }
  });

  test("a search of spam or drafts is refused before it is made, and one of Trash finds its mail", async () => {
    const { sandbox, mailbox, reader } = await setUp();
    await mailbox.deliver({ text: "binned" }, { labels: ["TRASH"] });
    expect(await reader.fail("search_threads", { query: "in:spam" })).toMatchObject({
      category: "unsupported",
      message: expect.stringContaining("never shows spam"),
    });
    expect((await reader.fail("search_threads", { query: "in:drafts" })).message).toContain(
      "list_drafts",
    );
    expect(sandbox.requests).toEqual([]);
    expect((await reader.call("search_threads", { query: "in:trash" })).threads).toHaveLength(1);
  });

  test("the daily cap is not retried, and its end is named", async () => {
    const { sandbox, reader } = await setUp();
    sandbox.hosted.settings.requestsLeftToday = 0;
    expect(await reader.fail("search_threads")).toMatchObject({
      category: "rate_limited",
      message: expect.stringMatching(/midnight Pacific/),
    });
    expect(sandbox.requests).toHaveLength(1);
  });

  test("with every optional field absent, each tool gives a result or a reason", async () => {
    const { sandbox, mailbox, reader } = await setUp();
    sandbox.hosted.settings.optionalFields = "none";
    const { id: messageId, threadId } = await mailbox.deliver({ from: ANN, text: "Hello" });
    expect((await reader.call("search_threads")).threads).toMatchObject([{ id: threadId }]);
    expect(await reader.call("get_thread", { threadId })).toMatchObject({ messageCount: 1 });
    expect(await reader.call("get_message", { messageId })).toMatchObject({ id: messageId });
    expect(await reader.fail("prepare_send", { threadId, body: "Yes." })).toMatchObject({
      category: "unsupported",
      message: expect.stringContaining("no address"),
    });
  });
});

describe("preparing a send", () => {
  test("prepare_reply's result is what the sender takes, and passes over a robot", async () => {
    const { mailbox, reader, others } = await setUp(["gmail-read", "gmail-send"]);
    const robot = { from: BO, headers: { "Auto-Submitted": "auto-replied" } };
    const threadId = await conversation(mailbox, "Plans", 2, robot);
    const reply = await reader.call("prepare_reply", { threadId });
    expect(reply).toEqual({ to: [ANN], cc: [], bcc: [], subject: "Re: Plans", threadId });
    await others[0].call("send_email", { ...reply, body: "Yes." });
    expect(mailbox.sent()).toMatchObject([{ threadId }]);
  });

  test("mail with files hides its Reply-To, which is never passed over in silence", async () => {
    const { mailbox, prompts, reader } = await setUp();
    const threadId = await conversation(mailbox, "Plans", 1, {
      replyTo: DESK,
      attachments: [FILE],
    });
    expect(await reader.call("prepare_send", { threadId, body: "Yes." })).toMatchObject({
      arguments: { to: [ANN], body: expect.stringContaining("> Plans, turn 1.") },
      warnings: [expect.stringContaining("Reply-To")],
    });
    expect(prompts).toHaveLength(1);
    expect((await reader.fail("prepare_reply", { threadId })).message).toContain("prepare_send");
  });

  test("a contact form's mail with a file is not answered to the owner in silence", async () => {
    const { mailbox, reader, others } = await setUp(["gmail-read", "gmail-write"]);
    const mail = { from: OWNER.address, to: [OWNER.address], replyTo: DESK, attachments: [FILE] };
    const { threadId } = await mailbox.deliver(mail, { labels: ["SENT", "INBOX"] });
    const prepared = await reader.call("prepare_send", { threadId, body: "Yes." });
    expect(prepared.warnings).toEqual([expect.stringContaining("Reply-To")]);
    const draft = await others[0].call("create_draft", { replyToThreadId: threadId, body: "Yes." });
    expect(draft.warning).toContain("Reply-To");
    expect((await reader.fail("prepare_reply", { threadId })).message).toContain("Reply-To");
  });

  test("a forward leaves files behind only when told to", async () => {
    const { mailbox, reader } = await setUp();
    const { id } = await mailbox.deliver({ from: ANN, text: "The plan.", attachments: [FILE] });
    const request = { forwardMessageId: id, to: [BO], body: "See." };
    expect((await reader.fail("prepare_send", request)).message).toContain("omitFiles");
    const prepared = await reader.call("prepare_send", { ...request, omitFiles: true });
    expect(prepared.arguments.body).toMatch(/Forwarded message.*The plan\./s);
  });

  test("an alias that the conversation used is not dropped in silence", async () => {
    const { mailbox, reader } = await setUp();
    const [alias] = OWNER.aliases;
    const { threadId } = await mailbox.deliver({ from: alias, to: [ANN] }, { labels: ["SENT"] });
    await mailbox.deliver({ from: ANN, to: [alias], text: "And?" }, { threadId });
    const prepared = await reader.call("prepare_send", { threadId, replyAll: true, body: "So." });
    expect(prepared.arguments).toMatchObject({ to: [ANN], cc: [] });
    expect([prepared.arguments.from, prepared.warnings]).toEqual([
      undefined,
      [expect.stringContaining("default")],
    ]);
  });

  test("a draft is sent and discarded, but one with files is refused", async () => {
    const { mailbox, reader, others } = await setUp(["gmail-read", "gmail-write", "gmail-send"]);
    const [writer, sender] = others;
    const draft = await writer.call("create_draft", { to: [ANN], subject: "Hi", body: "Noon?" });
    const prepared = await reader.call("prepare_send", { draftId: draft.id });
    await sender.call("send_email", prepared.arguments);
    await writer.call("trash_message", prepared.discard);
    expect(mailbox.sent().map(({ parsed }) => parsed.text.trim())).toEqual(["Noon?"]);
    expect((await reader.call("list_drafts")).drafts).toEqual([]);

    const mail = { from: OWNER.address, to: [ANN], text: "See.", attachments: [FILE] };
    const { draftId } = await mailbox.deliver(mail, { labels: ["DRAFT"] });
    expect((await reader.fail("prepare_send", { draftId })).message).toContain("has files");
  });
});

describe("the sender", () => {
  test("is not blocked by Google's word that it needs a confirmation that it cannot get", async () => {
    const { sandbox, reader: sender } = await setUp(["gmail-send"]);
    const mail = { to: [ANN], cc: [], bcc: [], subject: "Hi", body: "Noon?" };
    sandbox.hosted.settings.approvalShape = "refused";
    expect(await sender.fail("send_email", mail)).toMatchObject({
      category: "policy_refused",
      outcome: "not_applied",
    });
    sandbox.hosted.settings.approvalShape = "standard";
    expect(await sender.call("send_email", mail)).toEqual({ status: "sent" });
  });
});

test("no description names a tool or an argument that is not offered", async () => {
  const { connect } = await testRig();
  const toolsOver = async (upstream) => {
    const servers = ["gmail-read", "gmail-write", "gmail-send"];
    const clients = await Promise.all(servers.map((name) => connect(name, { upstream })));
    const lists = await Promise.all(clients.map(({ client }) => client.listTools()));
    const instructions = clients.map(({ client }) => client.getInstructions());
    return { tools: lists.flatMap(({ tools }) => tools), instructions };
  };
  const namesIn = ({ tools }) =>
    tools.flatMap(({ name, inputSchema }) => [name, ...Object.keys(inputSchema.properties)]);
  const [rest, hosted] = await Promise.all([toolsOver("rest"), toolsOver("hosted")]);
  const absent = namesIn(rest).filter(
    (name) => /[A-Z_]/.test(name) && !namesIn(hosted).includes(name),
  );
  const shown = JSON.stringify([
    hosted.tools.map(({ description, inputSchema }) => [description, inputSchema]),
    hosted.instructions,
  ]);
  expect(absent).toContain("count_messages");
  expect(absent.filter((name) => new RegExp(`\\b${name}\\b`).test(shown))).toEqual([]);
  expect(shown).not.toMatch(/at most 100\.|and Spam/);
});
