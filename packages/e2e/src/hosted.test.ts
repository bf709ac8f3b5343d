import { approveAll } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

const MARKER = "MARKER7f3a";
const choose = (approval_choice) => () => ({ action: "accept", content: { approval_choice } });
const isSubmission = ({ body }) => body.includes("requestState");
const result = (value) => ({
  status: 200,
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, result: value }),
});

async function setUp(server, launch = {}, settings = {}) {
  const { sandbox, connect } = await testRig();
  Object.assign(sandbox.hosted.settings, { errorText: MARKER, extraFields: true }, settings);
  return { sandbox, server: await connect(server, { upstream: "hosted", ...launch }) };
}

describe.each([
  { approvalShape: "standard", replyAs: "json" },
  { approvalShape: "nested", replyAs: "sse" },
])("a prompt in the $approvalShape shape, as $replyAs,", (settings) => {
  test("reaches the person with Google's choices, and when allowed is submitted once", async () => {
    const forms = [];
    const person = (form) => forms.push(form) && approveAll(form);
    const { sandbox, server } = await setUp("gmail-send", { person }, settings);
    expect(await server.call("send_email", email())).toEqual({ status: "sent" });
    expect(forms).toHaveLength(1);
    expect(forms[0].requestedSchema.properties.approval_choice.enum).toEqual(
      expect.arrayContaining(["ALLOW_ONCE", "DENY_ONCE"]),
    );
    expect(sandbox.requests.map(isSubmission)).toEqual([false, true]);
    expect(sandbox.mailbox.sent()).toHaveLength(1);
  });

  test.each([
    ["denied", choose("DENY_ONCE"), "declined"],
    ["declined", () => ({ action: "decline" }), "declined"],
    ["dismissed", () => ({ action: "cancel" }), "declined"],
    ["answered with a choice that was not offered", choose("ALLOW_EVERYTHING"), "declined"],
    ["impossible to ask", null, "policy_refused"],
  ])("changes nothing when %s, and does not block a second try", async (_, person, category) => {
    const { sandbox, server } = await setUp("gmail-send", { person }, settings);
    for (const _try of [1, 2]) {
      expect(await server.fail("send_email", email())).toMatchObject({
        category,
        outcome: "not_applied",
      });
    }
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });

  test("whose reply is lost after approval is unknown, and is not submitted again", async () => {
    const { sandbox, server } = await setUp("gmail-send", {}, settings);
    sandbox.faults.inject({ on: isSubmission, applied: true, reply: "reset" });
    expect(await server.fail("send_email", email())).toMatchObject({
      category: "send_unknown_outcome",
    });
    expect(await server.fail("send_email", email())).toMatchObject({ category: "duplicate_send" });
    expect(sandbox.requests.filter(isSubmission)).toHaveLength(1);
    expect(sandbox.mailbox.sent()).toHaveLength(1);
  });

  test("on a read is submitted once too", async () => {
    const { sandbox, server } = await setUp("gmail-read", {}, settings);
    const { id } = await sandbox.mailbox.deliver({ from: "ana@example.com", text: "Hello" });
    sandbox.faults.inject({ on: isSubmission, reply: { status: 503 } });
    expect(await server.fail("get_message", { messageId: id })).toMatchObject({ retryable: true });
    expect(sandbox.requests.filter(isSubmission)).toHaveLength(1);
  });
});

test.each([
  [{ resultType: "input_required", structuredContent: {} }],
  [{ structuredContent: { inputRequiredResult: { requestState: "s" } } }],
  [{ content: [{ type: "text", text: '{"inputRequiredResult":{}}' }] }],
  [{ resultType: "deferred", structuredContent: {} }],
  [{ isError: true, content: [{ type: "text", text: MARKER }] }],
  [{}],
])("the result %j is not taken for a change that was made", async (value) => {
  const { sandbox, server } = await setUp("gmail-write");
  sandbox.faults.inject({ on: "hosted.trash_thread", reply: result(value) });
  const failure = await server.fail("trash_thread", { threadId: "abc" });
  expect(failure).toMatchObject({ category: "write_unknown_outcome" });
  expect(failure.message).not.toContain(MARKER);
});

test.each([
  ["an administrator's block", { adminBlocks: ["send_message"] }, "forbidden", /administrator/],
  [
    "a block without its reason",
    { adminBlocks: ["send_message"], errorReasons: false },
    "forbidden",
    /administrator/,
  ],
  [
    "a client that is not marked as an agent",
    { agentClient: false },
    "unauthorized",
    /access token.*AI agent/,
  ],
  ["a disabled API", { apiEnabled: false }, "forbidden", /gmailmcp\.googleapis\.com/],
])("%s is not applied, in our own words", async (_, settings, category, message) => {
  const { server } = await setUp("gmail-send", {}, settings);
  const failure = await server.fail("send_email", email());
  expect(failure).toMatchObject({
    category,
    outcome: "not_applied",
    message: expect.stringMatching(message),
  });
  expect(JSON.stringify(failure) + server.stderr()).not.toContain(MARKER);
});

test("a 403 keeps the cause that Google gives", async () => {
  const { sandbox, server } = await setUp("gmail-send");
  const reply = { status: 403, reason: "domainPolicy" };
  sandbox.faults.inject({ on: "hosted.send_message", reply });
  expect((await server.fail("send_email", email())).message).toMatch(/^A Workspace policy/);
});

test("withheld mail is reported, in a search and in a thread", async () => {
  const { sandbox, server } = await setUp("gmail-read");
  const lone = await sandbox.mailbox.deliver({ subject: "Lone", text: "a" });
  sandbox.hosted.withhold(lone.id, "SUSPICIOUS_CONTENT");
  expect(await server.call("search_threads")).toMatchObject({
    threads: [],
    omitted: [{ reason: "SUSPICIOUS_CONTENT", count: 1 }],
  });

  const { threadId } = await sandbox.mailbox.deliver({ subject: "Pair", text: "b" });
  sandbox.hosted.withhold(
    (await sandbox.mailbox.deliver({ text: "c" }, { threadId })).id,
    "CONFIDENTIAL",
  );
  expect(await server.call("get_thread", { threadId })).toMatchObject({ omitted: [{ count: 1 }] });
});

test("a client that cannot ask is told why it cannot see outside mail", async () => {
  const { sandbox, server } = await setUp("gmail-read", { person: null });
  const { id } = await sandbox.mailbox.deliver({ from: "ana@example.com", text: "Hello" });
  const { omitted, note } = await server.call("search_threads");
  expect([omitted, note]).toEqual([
    [{ reason: "DATA_PROTECTION_POLICY", count: 1 }],
    expect.stringContaining("approval"),
  ]);
  expect((await server.fail("get_message", { messageId: id })).message).toMatch(
    /outside mail.*elicitation/,
  );
});

test("a message with nothing but an id still reads", async () => {
  const { sandbox, server } = await setUp("gmail-read");
  sandbox.faults.inject({
    on: "hosted.get_message",
    times: 2,
    reply: result({ structuredContent: { id: "m1", novelty: [] } }),
  });
  expect(await server.call("get_message", { messageId: "m1" })).toEqual({
    id: "m1",
    threadId: "m1",
  });
});

test("--rest-attachments uses REST for an attachment's bytes and nothing else", async () => {
  const { sandbox, server } = await setUp("gmail-read", { flags: ["--rest-attachments"] });
  const { id: messageId } = await sandbox.mailbox.deliver({
    text: "See",
    attachments: [{ filename: "a.txt", content: "Gate 7" }],
  });
  const { attachments } = await server.call("get_message", { messageId });
  expect(
    await server.call("get_attachment", { messageId, partId: attachments[0].partId }),
  ).toMatchObject({ text: "Gate 7" });
  expect(
    sandbox.requests.filter(({ host }) => host === "gmail.googleapis.com").map(({ name }) => name),
  ).toEqual(["attachments.get"]);
});

test("what Google cannot serve is refused by name, and so are over 25 ids", async () => {
  const { sandbox, server } = await setUp("gmail-write");
  expect((await server.fail("create_draft", { forwardMessageId: "a" })).message).toContain(
    "Unknown argument: forwardMessageId",
  );
  const threadIds = Array.from({ length: 26 }, (_, index) => `t${index}`);
  expect(
    (await server.fail("modify_labels", { threadIds, removeLabels: ["INBOX"] })).message,
  ).toContain("at most 25");
  expect(sandbox.requests).toEqual([]);
});
