import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { replyChain, startSandbox } from "../index.ts";
import { ASSUMPTIONS } from "./settings.ts";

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
      path: options.path ?? "/mcp/v1",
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

const asks = ({ result }) => result.resultType === "input_required";
const textOf = ({ result }) => result.content[0].text;

const choicesOf = ({ result }) =>
  result.inputRequests.approval_choice.params.requestedSchema.properties.approval_choice.enum;

test("the tool list needs no token, and unknown fields can be added to it", async () => {
  sandbox.hosted.settings.extraFields = true;
  const { result } = await call("", {}, { method: "tools/list", headers: { authorization: "" } });
  expect(new Set(result.tools.map(({ name }) => name)).size).toBe(30);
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

  test("the two caps are 429s that name their metric, and failures count", async () => {
    sandbox.hosted.settings.requestsLeftToday = 12;
    await call("search_threads");
    await call("get_thread", { threadId: "missing" });
    sandbox.settings.quotaPerMinute = 0;
    const [minute, day] = [await call("list_labels"), await call("list_labels")];
    expect([minute.status, day.status]).toEqual([429, 429]);
    expect(textOf(minute)).toContain("Total Query Cost");
    expect(textOf(day)).toContain("Daily Free Requests");
  });

  test.each([
    [{ cannotAskAs: "toolError" }, false],
    [{ approvalShape: "refused" }, true],
  ])("with %j, a send fails for want of confirmation", async (settings, canAsk) => {
    Object.assign(sandbox.hosted.settings, settings);
    const reply = await call("send_message", LETTER, { canAsk });
    expect(reply).toMatchObject({ status: 200, result: { isError: true } });
    expect(textOf(reply)).toContain("requires user confirmation");
    expect(sandbox.mailbox.sent()).toEqual([]);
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

  test("spam and uncounted mail leave no trace in a search", async () => {
    await sandbox.mailbox.deliver({ from: INSIDER, text: "Win" }, { labels: ["SPAM"] });
    const { id } = await sandbox.mailbox.deliver({ from: INSIDER, text: "Secret" });
    sandbox.hosted.withhold(id, "ENCRYPTED", { counted: false });
    for (const query of ["in:spam", "in:anywhere"]) {
      expect((await call("search_threads", { query, includeTrash: true })).data).toEqual({});
    }
  });

  test("the endpoint for hosts without elicitation cannot send, and omits outside mail", async () => {
    await sandbox.mailbox.deliver({ text: "From outside" });
    const path = "/mcp/v1self";
    expect((await call("search_threads", {}, { path })).data).toHaveProperty("omittedContent");
    expect((await call("send_message", LETTER, { path })).error.code).toBe(-32602);
  });

  test("optional fields can be all present or all absent", async () => {
    const { id, threadId } = await sandbox.mailbox.deliver({ from: INSIDER, text: "Hi" });
    sandbox.hosted.settings.optionalFields = "all";
    expect((await call("search_threads")).data).toMatchObject({
      threads: [{ messages: [{ subject: "", ccRecipients: [] }] }],
      nextPageToken: "",
      omittedContent: { omittedReasonCounts: [] },
    });
    expect((await call("create_draft", LETTER)).data).toHaveProperty("messageId");
    sandbox.hosted.settings.optionalFields = "none";
    const { result, data } = await call("get_thread", { threadId });
    expect(data).toEqual({ id: threadId, messages: [{ id }] });
    expect(result).not.toHaveProperty("resultType");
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

  test("a call can ask more than once, and a prompt can expire", async () => {
    sandbox.hosted.settings.promptsPerCall = 2;
    const second = await approved("send_message", LETTER);
    expect(asks(second)).toBe(true);
    await call("send_message", LETTER, answer(second.result));
    sandbox.hosted.settings.promptLifetimeMs = 0;
    expect(textOf(await approved("send_message", LETTER))).toContain("Invalid requestState");
    expect(sandbox.mailbox.sent()).toHaveLength(1);
  });

  test("of the label changes, archiving and marking spam ask", async () => {
    const { id: messageId, threadId } = await sandbox.mailbox.deliver({ text: "Hi" });
    const archive = { threadId, labelIds: ["INBOX"] };
    await approved("unlabel_thread", archive, "ALLOW_TOOL_ALWAYS");
    expect(asks(await call("label_thread", archive))).toBe(false);
    expect(asks(await call("unlabel_thread", archive))).toBe(false);
    const byMessage = await call("update_message_labels", { messageId, removeLabelIds: ["INBOX"] });
    expect(asks(byMessage)).toBe(true);

    await approved("mark_thread_spam", { threadId });
    await call("unlabel_thread", { threadId, labelIds: ["SPAM"] });
    expect(sandbox.mailbox.labelNames(messageId)).toEqual(["UNREAD", "SPAM"]);
    await call("unmark_thread_spam", { threadId });
    expect(sandbox.mailbox.labelNames(messageId)).toEqual(["UNREAD"]);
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
  test("a reply draft quotes, and loses its files and its thread when updated", async () => {
    const parent = await sandbox.mailbox.deliver({ subject: "Tiles", text: "Green or blue?" });
    const attachments = [{ filename: "a.txt", content: btoa("a") }];
    const reply = { replyToMessageId: parent.id, to: ["sam@example.com"], subject: "Re: Tiles" };
    const draft = { ...reply, body: "Green", attachments };
    const draftId = (await call("create_draft", draft)).data.id;
    expect(sandbox.mailbox.draft(draftId).parsed.attachments).toHaveLength(1);
    expect(sandbox.mailbox.draft(draftId).threadId).toBe(parent.threadId);
    await call("update_draft", { draftId, cc: ["jo@example.com"] });
    await approved("send_message", { draftId });

    const [{ threadId, parsed }] = sandbox.mailbox.sent();
    expect(threadId).not.toBe(parent.threadId);
    expect(parsed).toMatchObject({
      subject: "Re: Tiles",
      attachments: [],
      cc: { text: "jo@example.com" },
    });
    expect(parsed.text).toMatch(/^Green\n[\s\S]*> Green or blue\?/);
  });

  test("a reply draft gets no recipient or subject of its own accord", async () => {
    const { id } = await sandbox.mailbox.deliver({ subject: "Tiles", text: "Green or blue?" });
    const { data } = await call("create_draft", { replyToMessageId: id, body: "Green" });
    const { to, subject } = sandbox.mailbox.draft(data.id).parsed;
    expect([to, subject]).toEqual([undefined, undefined]);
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

  test("a filter needs its own scope and an approval, and filters come in pages", async () => {
    const scope = "gmail.settings.basic";
    const rule = { criteria: { from: "jo@example.com" }, action: { removeLabelIds: ["INBOX"] } };
    expect((await call("create_filter", rule)).status).toBe(403);
    const { result } = await call("create_filter", rule, { scope });
    expect(sandbox.mailbox.filters.all).toEqual([]);
    await call("create_filter", rule, { scope, ...answer(result) });
    sandbox.mailbox.filters.add({ ...rule, action: { ...rule.action, forward: "al@example.com" } });

    const first = (await call("list_filters", { pageSize: 1 })).data;
    const second = (await call("list_filters", { pageToken: first.nextPageToken })).data;
    const listed = { id: expect.any(String), ...rule };
    expect([first.filters, second]).toEqual([[listed], { filters: [listed] }]);
    expect(second.filters[0].id).not.toBe(first.filters[0].id);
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

describe("assumptions", () => {
  const LINK = "https://example.com/?id=41";
  const read = async (name, args?, options?) => JSON.parse(textOf(await call(name, args, options)));
  const deliver = (mail = {}, options?) =>
    sandbox.mailbox.deliver({ from: INSIDER, subject: "Hello", text: LINK, ...mail }, options);
  const withFile = () => deliver({ attachments: [{ filename: "a.csv", content: "1,2" }] });
  const saveDraft = async (args) => sandbox.mailbox.draft((await read("create_draft", args)).id);

  /** Each says whether its assumption holds. */
  const PROBES = {
    token: async () => (await call("list_labels")).status === 200,
    toolList: async () => (await call("", {}, { method: "tools/list" })).body.includes('"query"'),
    envelope: async () => (await call("list_labels")).data !== undefined,
    readPrompts: async () => !asks(await call("list_drafts")),
    async alwaysWithoutElicitation() {
      const args = { messageId: (await deliver({ from: "ana@example.com" })).id };
      await approved("get_message", args, "ALLOW_TOOL_ALWAYS");
      return (await call("get_message", args, { canAsk: false })).status === 200;
    },
    async denial() {
      const args = { messageId: (await deliver()).id };
      return (await approved("trash_message", args, "DENY_ONCE")).result.isError === true;
    },
    async rowMessages() {
      const { id, threadId } = await deliver({ subject: "Long" });
      for (let count = 0; count < 5; count++) await deliver({}, { threadId });
      return (await read("search_threads", { query: "Long" })).threads[0].messages[0].id === id;
    },
    async messageCount() {
      const { threadId } = await deliver();
      await deliver({}, { threadId, labels: ["DRAFT"] });
      return (await read("get_thread", { threadId })).messageCount === 1;
    },
    async fields() {
      const { viewUrl } = await read("get_message", { messageId: (await deliver()).id });
      return viewUrl.includes(`authuser=${sandbox.mailbox.address}`);
    },
    async raw() {
      const args = { messageId: (await withFile()).id, messageFormat: "RAW" };
      return (await call("get_message", args)).result.isError === true;
    },
    async bodyDecoding() {
      const { plaintextBody } = await read("get_message", { messageId: (await deliver()).id });
      return plaintextBody.includes(LINK);
    },
    async searchOperators() {
      await deliver({ subject: "Dated" });
      return !(await read("search_threads", { query: "Dated after:9999999999" })).threads;
    },
    notFound: async () => /not found/.test(textOf(await call("get_thread", { threadId: "a" }))),
    async restAttachments() {
      const { id, attachments } = await read("get_message", { messageId: (await withFile()).id });
      const { status } = await request("gmail.googleapis.com", {
        path: `/gmail/v1/users/me/messages/${id}/attachments/${attachments[0].id}`,
        headers: { authorization: `Bearer ${sandbox.oauth.bearer(["gmail.readonly"])}` },
      });
      return status === 200;
    },
    async replyDraft() {
      const { id, threadId } = await deliver();
      return (await saveDraft({ ...LETTER, replyToMessageId: id })).threadId === threadId;
    },
    draftContent: async () => (await saveDraft({ body: LINK })).parsed.text.includes(LINK),
    async draftUpdate() {
      const { id, draftId } = await saveDraft(LETTER);
      await call("update_draft", { draftId, body: "Other" });
      return sandbox.mailbox.draft(draftId).id !== id;
    },
    async labelPrompts() {
      const args = { threadId: (await deliver()).threadId, labelIds: ["INBOX"] };
      return choicesOf(await call("unlabel_thread", args)).includes("ALLOW_TOOL_ALWAYS");
    },
    async labelEditing() {
      const args = { labelId: sandbox.mailbox.createLabel("Old").id, displayName: "New" };
      return (await call("update_label", args, { scope: "gmail.labels" })).status === 200;
    },
    sendScope: async () =>
      (await call("send_message", LETTER, { scope: "gmail.send" })).status === 200,
    async sendPrompt() {
      const { body } = await call("send_message", { ...LETTER, bcc: ["al@example.com"] });
      return body.includes("al@example.com") && body.includes(LETTER.body);
    },
    async sentContent() {
      await approved("send_message", { ...LETTER, body: LINK });
      return sandbox.mailbox.sent().at(-1).parsed.text.includes(LINK);
    },
  };

  test("all hold by default", async () => {
    for (const name of ASSUMPTIONS) expect(await PROBES[name](), name).toBe(true);
  });

  test("each has a switch that breaks it", async () => {
    for (const name of ASSUMPTIONS) {
      sandbox.hosted.settings.broken = [name];
      expect(await PROBES[name](), name).toBe(false);
    }
  });

  test("no switch but the token's breaks another", async () => {
    const switches = ASSUMPTIONS.filter((name) => name !== "token");
    for (const name of ASSUMPTIONS) {
      sandbox.hosted.settings.broken = switches.filter((other) => other !== name);
      expect(await PROBES[name](), name).toBe(true);
    }
  });
});
