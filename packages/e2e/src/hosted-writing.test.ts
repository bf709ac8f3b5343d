import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";

const ARCHIVE = { removeLabels: ["INBOX"] };
const PLANS = { from: "ann@example.com", subject: "Plans", text: "Shall we?" };

/** The person makes the given choices in turn, and then repeats the last. */
async function setUp({ choices = ["ALLOW_ONCE"], ...launch } = {}) {
  const { sandbox, connect } = await testRig();
  const { mailbox, requests } = sandbox;
  const prompts = { count: 0, open: 0, mostOpen: 0 };
  async function person() {
    const choice = choices[prompts.count++] ?? choices.at(-1);
    prompts.mostOpen = Math.max(prompts.mostOpen, ++prompts.open);
    await new Promise((resolve) => setTimeout(resolve, 20));
    prompts.open -= 1;
    return choice === "decline"
      ? { action: choice }
      : { action: "accept", content: { approval_choice: choice } };
  }
  const writer = await connect("gmail-write", { upstream: "hosted", person, ...launch });
  onTestFinished(() => {
    expect(requests.filter(({ host }) => host === "gmail.googleapis.com")).toEqual([]);
    expect(prompts.mostOpen).toBeLessThanOrEqual(1);
  });
  return {
    sandbox,
    mailbox,
    prompts,
    writer,
    reader: () => connect("gmail-read", { upstream: "hosted", person }),
    changes: () => requests.filter(({ applied }) => applied),
    threads: (count, labels = ["INBOX"]) =>
      mailbox.fill(count, () => ({ labels })).map(({ id }) => id),
    labelsOf: (ids) => ids.map((id) => mailbox.labelNames(id).toSorted().join()),
    async draft(args) {
      const result = await writer.call("create_draft", { body: "Yes.", ...args });
      return { ...result, ...mailbox.draft(result.id) };
    },
  };
}

describe("a reply draft", () => {
  test("gets its parent's Reply-To, people and subject, and one quote, for one prompt", async () => {
    const { mailbox, prompts, draft } = await setUp();
    const parent = await mailbox.deliver({
      ...PLANS,
      to: [OWNER.address, "bo@example.com"],
      cc: "cy@example.com",
      headers: { "Reply-To": "desk@example.com" },
    });
    const { parsed, threadId, warning } = await draft({
      replyToMessageId: parent.id,
      replyAll: true,
    });
    expect([parsed.to.text, parsed.cc.text, parsed.subject, threadId, warning]).toEqual([
      "desk@example.com",
      "bo@example.com, cy@example.com",
      "Re: Plans",
      parent.threadId,
      undefined,
    ]);
    expect([parsed.text.match(/Shall we/g).length, prompts.count]).toEqual([1, 1]);
  });

  test("to a thread passes over an automatic answer that only its headers show", async () => {
    const { mailbox, draft } = await setUp();
    const { threadId } = await mailbox.deliver(PLANS);
    const away = {
      from: "bo@example.com",
      subject: "Re: Plans",
      text: "Away",
      headers: { "Auto-Submitted": "auto-replied" },
    };
    await mailbox.deliver(away, { threadId });
    expect((await draft({ replyToThreadId: threadId })).parsed.to.text).toBe(PLANS.from);
  });

  test("to mail with a file says that Reply-To is unknown", async () => {
    const { mailbox, draft } = await setUp();
    const { id } = await mailbox.deliver({
      ...PLANS,
      attachments: [{ filename: "a.txt", content: "a" }],
    });
    const { parsed, warning } = await draft({ replyToMessageId: id });
    expect([parsed.to.text, parsed.subject, warning]).toEqual([
      PLANS.from,
      "Re: Plans",
      expect.stringContaining("Reply-To"),
    ]);
  });

  test("to an outsider has no quote unless it is asked for, which then needs no prompt", async () => {
    const { mailbox, prompts, draft } = await setUp();
    const { id } = await mailbox.deliver(PLANS);
    const args = { replyToMessageId: id, to: ["other@example.net"], subject: "Re: Plans" };
    const bare = await draft(args);
    expect([bare.parsed.text.trim(), bare.warning]).toEqual([
      "Yes.",
      expect.stringContaining("includeQuote"),
    ]);
    expect(bare.parsed.html).not.toContain("Shall");
    expect((await draft({ ...args, includeQuote: true })).parsed.text).toContain("> Shall we?");
    expect(prompts.count).toBe(1);
  });

  test("is signed by Google, once", async () => {
    const { mailbox, draft } = await setUp();
    mailbox.sendAs.set(OWNER.address, { signature: "Olive, Tiles Ltd" });
    for (const body of ["Yes.", "Yes.\n\n-- \nOlive, Tiles Ltd"]) {
      const { parsed } = await draft({ body, includeSignature: true });
      expect(parsed.text.match(/Tiles Ltd/g)).toHaveLength(1);
    }
  });

  test("among several is saved like one alone, and after a denial no more is asked or saved", async () => {
    const choices = ["ALLOW_ONCE", "DENY_ONCE", "ALLOW_TOOL_ALWAYS"];
    const { mailbox, prompts, writer, threads } = await setUp({ choices });
    const drafts = threads(4).map((replyToMessageId) => ({ replyToMessageId, body: "Yes." }));
    expect((await writer.fail("create_drafts", { drafts })).category).toBe("declined");
    expect([prompts.count, mailbox.drafts()]).toEqual([2, []]);

    await writer.call("create_drafts", { drafts });
    expect(
      mailbox.drafts().map(({ message }) => [message.threadId, message.parsed.to.text]),
    ).toEqual(drafts.map(({ replyToMessageId }) => [replyToMessageId, "sam@example.com"]));
    expect(prompts.count).toBe(3);
  });
});

describe("update_draft", () => {
  const DRAFT = {
    from: OWNER.address,
    to: "ann@example.com",
    bcc: "bo@example.com",
    subject: "Order",
  };

  test("a draft is read and reworded in two calls, and a stale version is refused", async () => {
    const { mailbox, reader, writer } = await setUp();
    const { draftId } = await mailbox.deliver(
      { ...DRAFT, text: "Send 40.\n\n-- \nOlive" },
      { labels: ["DRAFT"] },
    );
    const read = await (await reader()).call("get_draft", { draftId });
    const target = { draftId, expectedMessageId: read.messageId };
    await writer.call("update_draft", { ...target, body: "Please send 50.", cc: [] });

    const { to, bcc, subject, text, html } = mailbox.draft(draftId).parsed;
    expect([to.text, bcc.text, subject]).toEqual([DRAFT.to, DRAFT.bcc, DRAFT.subject]);
    for (const body of [text, html]) expect(body).toMatch(/Please send 50\..*Olive/s);
    expect((await writer.fail("update_draft", { ...target, body: "60" })).category).toBe(
      "conflict",
    );
  });

  test("a passage is changed in both bodies, with its formatting", async () => {
    const { mailbox, writer } = await setUp();
    const mail = { ...DRAFT, text: "Send 40 boxes", html: "<p>Send <b>40</b> boxes</p>" };
    const { draftId, id } = await mailbox.deliver(mail, { labels: ["DRAFT"] });
    await writer.call("update_draft", {
      draftId,
      expectedMessageId: id,
      find: "40",
      replaceWith: "50",
    });
    const { text, html } = mailbox.draft(draftId).parsed;
    expect([text.trim(), html.trim()]).toEqual(["Send 50 boxes", "<p>Send <b>50</b> boxes</p>"]);
  });

  test("whatever Google would lose is refused first", async () => {
    const { sandbox, mailbox, writer, changes } = await setUp();
    async function refusal(mail, edit = { subject: "New" }) {
      const { draftId, id } = await mailbox.deliver(
        { ...DRAFT, text: "Hi", ...mail },
        { labels: ["DRAFT"] },
      );
      return (await writer.fail("update_draft", { draftId, expectedMessageId: id, ...edit }))
        .message;
    }
    expect(await refusal({ attachments: [{ filename: "a.txt", content: "a" }] })).toContain(
      "files",
    );
    expect(await refusal({ inReplyTo: "<a@example.com>" })).toContain("reply");
    expect(await refusal({ from: OWNER.aliases[0] })).toContain("alias");
    expect(await refusal({ html: '<p>Hi<img src="https://example.com/logo.png"></p>' })).toContain(
      "pictures",
    );
    expect(await refusal({}, { clear: ["bcc"] })).toContain("Unknown argument: clear");
    sandbox.hosted.settings.optionalFields = "none";
    expect(await refusal({})).toContain("not given whole");
    expect(changes()).toEqual([]);
  });
});

describe("filing", () => {
  const FILE = { addLabels: ["Done"], createMissing: true, ...ARCHIVE };

  test("25 threads are labelled and archived, the first alone and then several at once", async () => {
    const { sandbox, prompts, writer, threads, labelsOf, changes } = await setUp();
    const threadIds = threads(25);
    sandbox.settings.latencyMs = 150;
    expect(await writer.call("modify_labels", { threadIds, ...FILE })).toMatchObject({
      applied: 25,
    });
    expect([labelsOf(threadIds), prompts.count]).toEqual([Array(25).fill("Done"), 25]);

    const [_label, ...filings] = changes();
    const besides = (one) =>
      sandbox.requests.filter(
        (other) => other.startedAt < one.endedAt && one.startedAt < other.endedAt,
      ).length - 1;
    expect(filings.slice(0, 2).map(besides)).toEqual([0, 0]);
    expect(Math.max(...filings.map(besides))).toBeGreaterThanOrEqual(3);
  });

  test("changes are made with one prompt if the person says always, and new mail is passed over", async () => {
    const { mailbox, prompts, writer, threads, labelsOf } = await setUp({
      choices: ["ALLOW_TOOL_ALWAYS"],
    });
    const ids = threads(15);
    const asOf = new Date().toISOString();
    await mailbox.deliver(PLANS, { threadId: ids[0] });
    const changes = [
      { threadIds: ids.slice(0, 10), ...ARCHIVE },
      { threadIds: ids.slice(10), addLabels: ["STARRED"], ...ARCHIVE },
    ];
    expect(await writer.call("modify_labels", { changes, asOf })).toMatchObject({
      applied: 14,
      skippedIds: [ids[0]],
    });
    expect(labelsOf(ids)).toEqual(["INBOX", ...Array(9).fill(""), ...Array(5).fill("STARRED")]);
    expect(prompts.count).toBe(1);

    const tooMany = [{ threadIds: threads(26), ...ARCHIVE }];
    expect((await writer.fail("modify_labels", { changes: tooMany })).message).toContain(
      "at most 25",
    );
  });

  test.each(["DENY_ONCE", "decline"])(
    "after %s nothing more is asked, and no thread is half changed",
    async (denial) => {
      const { prompts, writer, threads, labelsOf } = await setUp({
        choices: ["ALLOW_ONCE", "ALLOW_ONCE", denial],
      });
      const threadIds = threads(12);
      const result = await writer.call("modify_labels", { threadIds, ...FILE });
      expect(result).toMatchObject({
        status: "partial",
        applied: 2,
        failure: { category: "declined", message: expect.not.stringContaining("nothing") },
        note: expect.stringContaining("only if the person asks"),
      });
      expect(labelsOf(threadIds)).toEqual(
        threadIds.map((id) => (result.notAppliedIds.includes(id) ? "INBOX" : "Done")),
      );
      expect(prompts.count).toBe(3);
    },
  );

  test("a client that cannot ask changes nothing", async () => {
    const { writer, threads, changes } = await setUp({ person: null });
    const args = { threadIds: threads(3), addLabels: ["STARRED"], ...ARCHIVE };
    expect((await writer.fail("modify_labels", args)).category).toBe("policy_refused");
    expect(changes()).toEqual([]);
  });

  test("after an unknown outcome, the threads that were waiting for a prompt are left alone", async () => {
    const { sandbox, writer, threads, labelsOf } = await setUp();
    const threadIds = threads(12);
    const others = ({ body }) => !body.includes(threadIds[0]) && !body.includes(threadIds[1]);
    sandbox.faults.inject({
      on: ({ body }) => body.includes(threadIds[1]),
      reply: { status: 503 },
    });
    sandbox.faults.inject({
      on: others,
      times: Number.POSITIVE_INFINITY,
      reply: { delayMs: 1000 },
    });
    expect(await writer.fail("move_threads", { threadIds, to: "trash" })).toMatchObject({
      applied: 1,
      unknownIds: [threadIds[1]],
      notAppliedIds: threadIds.slice(2),
    });
    expect(labelsOf(threadIds)).toEqual(["TRASH", ...Array(11).fill("INBOX")]);
  });

  test("a thread that got only the first of its steps is in doubt", async () => {
    const { sandbox, writer, threads } = await setUp();
    const threadIds = threads(2);
    sandbox.faults.inject({ on: "hosted.label_thread", reply: { status: 400 } });
    expect(await writer.fail("modify_labels", { threadIds, ...FILE })).toMatchObject({
      unknownIds: [threadIds[0]],
      notAppliedIds: [threadIds[1]],
    });
  });

  test("threads go to Trash and to Spam, and come back", async () => {
    const { writer, threads, labelsOf } = await setUp();
    const threadIds = threads(3);
    for (const to of ["trash", "inbox", "spam", "inbox"]) {
      expect(await writer.call("move_threads", { threadIds, to })).toEqual({
        status: "applied",
        applied: 3,
      });
      expect(labelsOf(threadIds)).toEqual(Array(3).fill(to.toUpperCase()));
    }
  });

  test.each(["threadIds", "messageIds"])(
    "SPAM and TRASH come off %s through Google's own tools",
    async (key) => {
      const { writer, threads, labelsOf } = await setUp();
      for (const place of ["SPAM", "TRASH"]) {
        const ids = threads(1, [place, "UNREAD"]);
        await writer.call("modify_labels", {
          [key]: ids,
          addLabels: ["INBOX"],
          removeLabels: [place, "UNREAD"],
        });
        expect(labelsOf(ids)).toEqual(["INBOX"]);
      }
    },
  );
});
