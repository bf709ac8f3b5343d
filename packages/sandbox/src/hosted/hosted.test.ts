import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { replyChain, startSandbox } from "../index.ts";

const INSIDER = "Ines Okafor <ines@harborlight.example>";
const LETTER = { to: ["jo@example.com"], subject: "Hello", body: "Hi Jo" };

let sandbox;
beforeEach(async () => {
  sandbox = await startSandbox({ mail: "none" });
});
afterEach(() => sandbox.close());

async function request(host, options, body = "") {
  const tunnel = http.request(sandbox.env.HTTPS_PROXY, { method: "CONNECT", path: `${host}:443` });
  const [, socket] = await once(tunnel.end(), "connect");
  const ca = readFileSync(sandbox.env.NODE_EXTRA_CA_CERTS);
  const createConnection = () => tls.connect({ socket, ca, servername: host });
  const outgoing = http.request({ ...options, host, defaultPort: 443, createConnection });
  const [reply] = await once(outgoing.end(body), "response");
  return { status: reply.statusCode, body: await text(reply) };
}

async function call(name, args = {}, options = {}) {
  const { scope = "gmail.modify", method = "tools/call", canAsk = true, headers, params } = options;
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": canAsk ? { elicitation: { form: {} } } : {},
  };
  const reply = await request(
    "gmailmcp.googleapis.com",
    {
      method: "POST",
      path: "/mcp/v1",
      headers: {
        authorization: `Bearer ${sandbox.oauth.bearer([scope])}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": method,
        "mcp-name": name,
        ...headers,
      },
    },
    JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method,
      params: { name, arguments: args, _meta, ...params },
    }),
  );
  const { result, error } = JSON.parse(/^data: (.*)/m.exec(reply.body)?.[1] ?? reply.body);
  return { ...reply, result, error, data: result?.structuredContent };
}

function answer({ requestState }, choice = "ALLOW_ONCE") {
  const approval_choice = { action: "accept", content: { approval_choice: choice } };
  return { params: { requestState, inputResponses: { approval_choice } } };
}

async function approved(name, args, choice?) {
  return call(name, args, answer((await call(name, args)).result, choice));
}

const choicesOf = ({ result }) =>
  result.inputRequests.approval_choice.params.requestedSchema.properties.approval_choice.enum;

test("the tool list needs no token, and unknown fields can be added to it", async () => {
  sandbox.hosted.settings.extraFields = true;
  const { result } = await call("", {}, { method: "tools/list", headers: { authorization: "" } });
  expect(new Set(result.tools.map(({ name }) => name)).size).toBe(28);
  expect(result).toHaveProperty("fieldFromTheFuture");
});

describe("failures", () => {
  test.each(["mcp-method", "mcp-name", "mcp-protocol-version"])("%s must match", async (header) => {
    const reply = await call("list_labels", {}, { headers: { [header]: "other" } });
    expect(reply).toMatchObject({ status: 400, error: { code: -32020 } });
  });

  test("each has its form, and carries the planted text", async () => {
    const { settings } = sandbox.hosted;
    settings.errorText = "MARKER";
    const fails = async (pending, form) =>
      expect(await pending).toMatchObject({ ...form, body: expect.stringContaining("MARKER") });
    const isError = { status: 200, result: { isError: true } };

    await fails(call("list_labels", { colour: "red" }), isError);
    await fails(call("get_thread", { threadId: "missing" }), isError);
    await fails(call("search_threads", { pageSize: 51 }), isError);
    await fails(call("send_message", { ...LETTER, to: ["Jo <jo@example.com>"] }), isError);
    await fails(call("list_labels", {}, { params: { _meta: {} } }), { error: { code: -32602 } });
    await fails(call("send_message", LETTER, { canAsk: false }), { error: { code: -32021 } });
    await fails(call("search_threads", {}, { scope: "gmail.metadata" }), { status: 403 });
    settings.adminBlocks = ["list_labels"];
    const _meta = { "google.com/error": { details: [{ reason: "AdminPolicyBlock" }] } };
    await fails(call("list_labels"), { result: { isError: true, _meta } });
    sandbox.settings.quotaPerMinute = 0;
    await fails(call("list_drafts"), { status: 429 });
    settings.apiEnabled = false;
    await fails(call("list_drafts"), { ...isError, status: 403 });
    settings.agentClient = false;
    await fails(call("list_drafts"), { ...isError, status: 401 });
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });

  test("a fault can lose the reply to an applied change", async () => {
    sandbox.faults.inject({ on: "hosted.create_draft", applied: true, reply: "reset" });
    await expect(call("create_draft", LETTER)).rejects.toThrow();
    expect(sandbox.mailbox.drafts()).toHaveLength(1);
    expect(sandbox.requests).toMatchObject([
      { name: "hosted.create_draft", applied: true, units: 10 },
    ]);
  });
});

describe("reading", () => {
  test("a search pages, and shows the five oldest messages or the latest", async () => {
    sandbox.hosted.settings.replyAs = "sse";
    expect(await call("search_threads")).toMatchObject({
      body: expect.stringContaining("event: message"),
    });
    expect((await call("search_threads")).data).toEqual({});
    const ids = [];
    for (const mail of replyChain(7)) ids.push((await sandbox.mailbox.deliver(mail)).id);
    await sandbox.mailbox.deliver({ from: INSIDER, text: "Lunch?" });

    const first = await call("search_threads", { pageSize: 1 });
    const { data } = await approved("search_threads", { pageToken: first.data.nextPageToken });
    expect(data.threads).toMatchObject([
      { messageCount: 7, messages: ids.slice(0, 5).map((id) => ({ id })) },
    ]);
    expect(data).not.toHaveProperty("nextPageToken");
    expect(data.threads[0].messages[0]).not.toHaveProperty("ccRecipients");
    const summary = await approved("search_threads", {
      query: "snag",
      view: "THREAD_VIEW_SUMMARY",
    });
    expect(summary.data.threads[0].messages).toMatchObject([{ id: ids[6] }]);
  });

  test("withheld and unapproved mail is counted, not shown", async () => {
    await sandbox.mailbox.deliver({ text: "From outside" });
    const secret = await sandbox.mailbox.deliver({ from: INSIDER, text: "Secret" });
    sandbox.hosted.withhold(secret.id, "CONFIDENTIAL");
    const { data } = await call("search_threads", {}, { canAsk: false });
    expect(data).not.toHaveProperty("threads");
    expect(data.omittedContent.omittedReasonCounts).toEqual([
      { reason: "CONFIDENTIAL", omittedCount: 1 },
      { reason: "DATA_PROTECTION_POLICY", omittedCount: 1 },
    ]);
    expect((await call("get_message", { messageId: secret.id })).result.isError).toBe(true);
  });

  test("HTML arrives as text, and an attachment's id works over REST", async () => {
    const attachments = [{ filename: "a.csv", content: "1,2" }];
    const { id } = await sandbox.mailbox.deliver({ from: INSIDER, html: "<p>Hi</p>", attachments });
    const { data } = await call("get_message", { messageId: id });
    expect(data).toMatchObject({ sender: "ines@harborlight.example", plaintextBody: "Hi" });
    const { body } = await request("gmail.googleapis.com", {
      path: `/gmail/v1/users/me/messages/${id}/attachments/${data.attachments[0].id}`,
      headers: { authorization: `Bearer ${sandbox.oauth.bearer(["gmail.readonly"])}` },
    });
    expect(atob(JSON.parse(body).data)).toBe("1,2");
  });
});

describe("approvals", () => {
  test("a state covers only identical arguments, and runs again if replayed", async () => {
    const { result } = await call("send_message", LETTER);
    const changed = await call("send_message", { ...LETTER, body: "Other" }, answer(result));
    expect(changed.result.resultType).toBe("input_required");
    const denied = await call("send_message", LETTER, answer(result, "DENY_ONCE"));
    expect(denied.result.content[0].text).toContain("declined");
    expect(sandbox.mailbox.sent()).toEqual([]);

    await call("send_message", LETTER, answer(result));
    await call("send_message", LETTER, answer(result));
    expect(sandbox.mailbox.sent().map(({ parsed }) => parsed.text.trim())).toEqual([
      "Hi Jo",
      "Hi Jo",
    ]);
    expect(sandbox.requests.map(({ applied }) => applied)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
  });

  test("the nested shape completes the same way", async () => {
    sandbox.hosted.settings.approvalShape = "nested";
    const prompt = (await call("send_message", LETTER)).data.inputRequiredResult;
    const { requestedSchema } = prompt.inputRequests.approval_choice.elicitRequest;
    expect(requestedSchema.approval_choice.enumSchema.enumList).toContain("ALLOW_ONCE");
    const { data } = await call("send_message", LETTER, answer(prompt));
    expect(sandbox.mailbox.sent()).toMatchObject([{ id: data.id }]);
  });

  test("always is remembered for what it covers, and never offered for trash", async () => {
    const { data } = await approved("send_message", LETTER, "ALLOW_AUDIENCE_ALWAYS");
    expect((await call("send_message", LETTER)).result.resultType).toBe("complete");
    expect(choicesOf(await call("send_message", { to: ["al@example.com"] }))).toContain(
      "DENY_ONCE",
    );
    sandbox.hosted.forgetApprovals();
    expect((await call("send_message", LETTER)).result.resultType).toBe("input_required");
    expect(choicesOf(await call("trash_message", { messageId: data.id }))).toEqual([
      "ALLOW_ONCE",
      "DENY_ONCE",
    ]);
  });
});

describe("changes", () => {
  test("a reply draft quotes, loses its files when updated, and can be sent", async () => {
    const parent = await sandbox.mailbox.deliver({ subject: "Tiles", text: "Green or blue?" });
    const attachments = [{ filename: "a.txt", content: btoa("a") }];
    const draft = { replyToMessageId: parent.id, body: "Green", attachments };
    const draftId = (await call("create_draft", draft)).data.id;
    expect(sandbox.mailbox.draft(draftId).parsed.attachments).toHaveLength(1);
    await call("update_draft", { draftId, cc: ["jo@example.com"] });
    await approved("send_message", { draftId });

    const [{ threadId, parsed }] = sandbox.mailbox.sent();
    expect(threadId).toBe(parent.threadId);
    expect(parsed).toMatchObject({
      subject: "Re: Tiles",
      attachments: [],
      cc: { text: "jo@example.com" },
    });
    expect(parsed.text).toMatch(/^Green\n[\s\S]*> Green or blue\?/);
  });

  test("a reply stays in its thread, and a forward keeps the files", async () => {
    const attachments = [{ filename: "a.csv", content: "1,2" }];
    const { id, threadId } = await sandbox.mailbox.deliver({
      subject: "Hello",
      cc: "al@example.com",
      text: "Hi",
      attachments,
    });
    await approved("send_message", { ...LETTER, replyThreadId: threadId });
    await approved("reply", { messageId: id, body: "Thanks", replyAll: true });
    await approved("forward", { messageId: id, to: ["jo@example.com"] });
    expect(sandbox.mailbox.sent()).toMatchObject([
      { threadId },
      { threadId, parsed: { to: { text: "sam@example.com" }, cc: { text: "al@example.com" } } },
      { parsed: { subject: "Fwd: Hello", attachments: [{ filename: "a.csv" }] } },
    ]);
  });

  test("labels get parents, and untrash does not restore the inbox", async () => {
    const { id, threadId } = await sandbox.mailbox.deliver({ text: "Hi" });
    const { labelId } = (await call("create_label", { displayName: "Bills/2026" })).data;
    expect((await call("list_labels")).data.labels.map(({ name }) => name)).toContain("Bills");
    await call("label_thread", { threadId, labelIds: [labelId] });
    await call("unlabel_message", { messageId: id, labelIds: ["UNREAD"] });
    await call("update_message_labels", { messageId: id, addLabelIds: ["SPAM"] });
    await approved("trash_thread", { threadId });
    expect(sandbox.mailbox.labelNames(id)).toEqual(["Bills/2026", "TRASH"]);
    await call("untrash_thread", { threadId });
    expect(sandbox.mailbox.labelNames(id)).toEqual(["Bills/2026"]);
  });
});
