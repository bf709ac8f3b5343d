import { runInTerminal } from "@triptych-mcp/harness/terminal";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";
import {
  choose,
  expectEachToDiffer,
  MARKER,
  markedRig,
  RECIPIENT,
  selftest,
  willing,
} from "./fixtures.ts";

const upstream = "hosted";
const always = (shown) => willing(shown, "ALLOW_TOOL_ALWAYS");
const SEND = { upstream, flags: ["--to", RECIPIENT], typist: willing };
const WRITE = { upstream, flags: ["--write"], typist: willing };
const MANUAL = { name: "A prompt is not charged as a second request" };

const answering =
  (words, result, times = Infinity) =>
  (sandbox) =>
    sandbox.faults.inject({
      on: ({ body }) => words.test(String(body)),
      times,
      reply: { status: 200, body: JSON.stringify({ jsonrpc: "2.0", id: 1, result }) },
    });
const newestThread = ({ mailbox }) => ({
  structuredContent: { threads: [{ id: mailbox.messages().at(-1).threadId }] },
});
const prompting = (...choices) => ({
  resultType: "input_required",
  requestState: MARKER,
  inputRequests: {
    approval_choice: {
      params: {
        message: MARKER,
        requestedSchema: { properties: { approval_choice: { enum: choices } } },
      },
    },
  },
});

/** Breaches for which the sandbox has no switch. */
const STAGED = {
  "other choices": answering(/"get_message".*"RAW"/, prompting(MARKER), 1),
  "a silent refusal": answering(/"get_thread".*clientCapabilities":\{\}/, {
    isError: true,
    content: [{ text: MARKER }],
  }),
  "short-lived prompts": ({ hosted }) => {
    hosted.settings.promptLifetimeMs = 60_000;
  },
  "a page token that starts again": (sandbox) =>
    answering(/pageToken/, newestThread(sandbox))(sandbox),
  "fewer ids": (sandbox) => answering(/IDS_ONLY","pageSize":10\}/, newestThread(sandbox))(sandbox),
  "listed spam": (sandbox) => answering(/in:spam/, newestThread(sandbox))(sandbox),
  "a count of mail that is not shown": ({ mailbox, faults }) => {
    const { threadId } = mailbox.messages().find(({ labelIds }) => labelIds.includes("TRASH"));
    answering(new RegExp(`"get_thread".*${threadId}`), {
      structuredContent: { id: threadId, messageCount: 1 },
    })({ faults });
  },
  "no partId": (sandbox) => {
    const { id } = sandbox.mailbox.messages().find(({ parsed }) => parsed.attachments[0]?.filename);
    const messages = [{ id, attachments: [{ filename: MARKER }] }];
    answering(/"get_thread".*FULL_CONTENT/, { structuredContent: { id, messages } })(sandbox);
  },
  "a second copy": ({ mailbox }) => mailbox.deliver(mailbox.sent()[0].raw, { labels: ["SENT"] }),
  "a prompt for a label": answering(/"label_thread"/, prompting("ALLOW_ONCE")),
  "a narrower scope": ({ faults }) =>
    faults.inject({ on: "hosted.update_label", reply: { status: 403 } }),
  "a refused grant": ({ faults }) => faults.inject({ on: "token", reply: { status: 401 } }),
};

function breaking(rig, run) {
  return async (breaches) => {
    const { hosted, faults } = rig.sandbox;
    faults.clear();
    hosted.forgetApprovals();
    Object.assign(hosted.settings, {
      broken: breaches.filter((breach) => !(breach in STAGED)),
      promptLifetimeMs: Infinity,
    });
    for (const breach of breaches) await STAGED[breach]?.(rig.sandbox);
    return run(breaches);
  };
}

describe("the reader's selftest over hosted", () => {
  test("holds on a sound Google, and each check differs on one that breaks it", async () => {
    const rig = await markedRig();
    const typist = (shown) => {
      if (!shown.includes("two minutes")) return always(shown);
      rig.clock.advance(120_000);
      return "yes";
    };
    const read = () =>
      selftest(rig, "gmail-read", { upstream, flags: ["--rest-attachments"], typist });
    await selftest(rig, "gmail-send", SEND);
    const sound = await read();
    expect(sound).toMatchObject({ code: 0, differs: [], notTested: [MANUAL], changes: [] });

    const rounds = [
      { token: "accepts this credential" },
      {
        toolList: "lists every tool",
        readPrompts: "bring up no prompt",
        denial: "A denial",
        fields: ["labelType", "internalDate"],
        notFound: "not found",
        bodyDecoding: "FULL_CONTENT",
      },
      {
        "other choices": "allow or deny once",
        "short-lived prompts": "after two minutes",
        rowMessages: ["A summary shows", "oldest five"],
        raw: ["RAW is base64url", "RAW is refused"],
        restAttachments: "REST accepts",
      },
      {
        "fewer ids": "IDS_ONLY",
        messageCount: "leaves out drafts",
        "listed spam": "in:spam",
        "no partId": "partId",
      },
      {
        "a page token that starts again": "A page token",
        searchOperators: "epoch",
        "a count of mail that is not shown": "trashed mail",
        alwaysWithoutElicitation: 'An "always"',
        envelope: "structuredContent",
        "a second copy": "exactly one copy",
      },
      {
        "a silent refusal": ["is told so", 'An "always"'],
        sentContent: ["Sent mail keeps", "In-Reply-To"],
      },
    ];
    const run = async (breaches) => {
      if (breaches.includes("sentContent")) await selftest(rig, "gmail-send", SEND);
      return read();
    };
    await expectEachToDiffer(sound, rounds, breaking(rig, run));
  });

  test("answers no prompt without a terminal, and asks nothing of REST", async () => {
    const rig = await markedRig();
    Object.assign(rig.sandbox.hosted.settings, { replyAs: "sse", approvalShape: "nested" });
    const { code, checks } = await selftest(rig, "gmail-read", { upstream });
    expect(code).toBe(0);
    expect(checks).toContainEqual(
      expect.objectContaining({ result: "holds", detail: expect.stringContaining("nested shape") }),
    );
    const asked = rig.sandbox.requests.filter(({ name }) => name !== "token");
    expect(
      asked.filter(
        ({ host, body }) => !host.startsWith("gmailmcp.") || body.includes("inputResponses"),
      ),
    ).toEqual([]);
  });

  test("raises no false alarm on a lived-in mailbox, with a person or without", async () => {
    const rig = await testRig({ mail: "sample" });
    const { mailbox } = rig.sandbox;
    await mailbox.deliver(
      { from: mailbox.address, subject: "Re: Alone", text: "Hi" },
      { labels: ["DRAFT"] },
    );
    for (const typist of [undefined, willing]) {
      const run = await selftest(rig, "gmail-read", { upstream, typist });
      expect(run).toMatchObject({ code: 0, differs: [] });
    }
  });

  test("stays within its cost when every prompt is allowed only once", async () => {
    const rig = await markedRig();
    await selftest(rig, "gmail-send", SEND);
    const run = await selftest(rig, "gmail-read", {
      upstream,
      flags: ["--rest-attachments"],
      typist: willing,
    });
    expect(run).toMatchObject({ code: 0, differs: [] });
    expect(run.notTested.map(({ name }) => name)).toEqual([
      expect.stringContaining("two minutes"),
      expect.stringContaining('An "always"'),
      MANUAL.name,
    ]);
  });
});

test("the writer's selftest over hosted holds, and each check differs on a Google that breaks it", async () => {
  const rig = await markedRig();
  const sound = await selftest(rig, "gmail-write", WRITE);
  expect(sound).toMatchObject({ code: 0, differs: [], notTested: [] });
  expect(sound.stderr).toMatch(/Left in the mailbox.*a label named/);
  const drafts = rig.sandbox.mailbox
    .drafts()
    .map(({ message }) => message.labelIds.includes("TRASH"));
  expect(drafts).toEqual([false, true, true]);

  const rounds = [
    { token: "accepts this credential" },
    {
      toolList: "lists every tool",
      labelEditing: "nested label",
      labelPrompts: "Archiving",
      draftContent: "A draft keeps its links",
      replyDraft: "A reply draft",
    },
    {
      envelope: "structuredContent",
      "a narrower scope": "update_label",
      "a prompt for a label": "Adding a label",
      draftUpdate: "update_draft",
      raw: "keeps a file",
    },
  ];
  await expectEachToDiffer(
    sound,
    rounds,
    breaking(rig, () => selftest(rig, "gmail-write", WRITE)),
  );
});

test("the sender's selftest over hosted sends two messages, and each check differs on a Google that breaks it", async () => {
  const rig = await markedRig();
  const sound = await selftest(rig, "gmail-send", SEND);
  expect(sound).toMatchObject({ code: 0, differs: [], notTested: [] });
  const recipients = rig.sandbox.mailbox
    .sent()
    .map(({ parsed }) => [parsed.to.text, parsed.bcc?.text.toLowerCase()]);
  expect(recipients).toEqual([
    [RECIPIENT, RECIPIENT],
    [RECIPIENT, undefined],
  ]);
  const typist = (shown) => choose(shown, "DENY_ONCE") ?? "yes";
  expect(await selftest(rig, "gmail-send", { ...SEND, typist })).toMatchObject({
    code: 0,
    changes: [],
  });

  const rounds = [
    { "a refused grant": "accepts this credential" },
    { toolList: "lists every tool", sendScope: "A send works" },
    {
      sendPrompt: "The prompt for a send",
      sentContent: "replyThreadId",
      envelope: "structuredContent",
    },
  ];
  await expectEachToDiffer(
    sound,
    rounds,
    breaking(rig, () => selftest(rig, "gmail-send", SEND)),
  );
});

describe("grant", () => {
  const grant = (rig, server, typist) =>
    runInTerminal(rig, server, { upstream, flags: ["grant"] }, typist);

  test('after "always", searching, reading and archiving bring up no prompt, and a send still does', async () => {
    const rig = await markedRig();
    const { mailbox } = rig.sandbox;
    const before = structuredClone(mailbox.messages().map(({ labelIds }) => labelIds));
    expect(await grant(rig, "gmail-read", always)).toMatchObject({
      code: 0,
      stdout:
        "search_threads: Always allowed.\nget_thread: Always allowed.\nget_message: Always allowed.\n",
    });
    expect(await grant(rig, "gmail-write", always)).toMatchObject({
      code: 0,
      stdout: "unlabel_thread: Always allowed.\nupdate_message_labels: Always allowed.\n",
    });
    expect(mailbox.messages().map(({ labelIds }) => labelIds)).toEqual([
      ...before,
      ["DRAFT", "TRASH"],
    ]);

    const one = await mailbox.deliver({
      from: "new@stranger.example",
      subject: "Fresh",
      text: "One",
    });
    const other = await mailbox.deliver({ from: "other@stranger.example", text: "Two" });
    for (const canAsk of [true, false]) {
      let prompts = 0;
      const decline = () => {
        prompts++;
        return { action: "decline" };
      };
      const [reader, writer, sender] = await Promise.all(
        ["gmail-read", "gmail-write", "gmail-send"].map((server) =>
          rig.connect(server, { upstream, person: canAsk ? decline : null }),
        ),
      );
      expect((await reader.call("search_threads", { query: "Fresh" })).threads).toMatchObject([
        { subject: "Fresh" },
      ]);
      await reader.call("get_thread", { threadId: one.threadId });
      await reader.call("get_message", { messageId: other.id });
      await writer.call("modify_labels", { threadIds: [one.threadId], removeLabels: ["INBOX"] });
      await writer.call("modify_labels", { messageIds: [other.id], removeLabels: ["INBOX"] });
      expect([prompts, one.labelIds, other.labelIds]).toEqual([0, ["UNREAD"], ["UNREAD"]]);
      expect((await sender.fail("send_email", email())).category).toBe(
        canAsk ? "declined" : "policy_refused",
      );
      expect([prompts, mailbox.sent()]).toEqual([Number(canAsk), []]);
    }
  });

  test("fails when Google will ask again, and shows a stranger's subject as plain text", async () => {
    const rig = await markedRig();
    await rig.sandbox.mailbox.deliver({ subject: "Hi \u001b[2J there", text: "Hi" });
    const { code, stdout, stderr } = await grant(rig, "gmail-read", willing);
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining("get_thread: Google will ask again."),
    ]);
    expect(stderr).toContain("Hi  [2J there");
  });

  test("needs a terminal, hosted mode and a yes, and the sender has none", async () => {
    const rig = await markedRig();
    const refusals = await Promise.all([
      rig.run("gmail-read", ["grant"], { upstream, credential: "bearer" }),
      rig.run("gmail-read", ["grant"], { credential: "bearer" }),
      grant(rig, "gmail-write", () => "no"),
      grant(rig, "gmail-send", always),
    ]);
    expect(refusals).toMatchObject(
      ["in a terminal", "--upstream hosted", "was not yes", "Unknown command"].map((words) => ({
        code: 1,
        stderr: expect.stringContaining(words),
      })),
    );
    expect(rig.sandbox.requests).toEqual([]);
  });
});
