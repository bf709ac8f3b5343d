import { afterEach, beforeEach, expect, test } from "vitest";
import { startSandbox } from "../index.ts";
import { parseContent } from "../mailbox/message.ts";
import { callGmail } from "../test-client.ts";

let sandbox;
let mailbox;
beforeEach(async () => {
  sandbox = await startSandbox({ mail: "none" });
  mailbox = sandbox.mailbox;
});
afterEach(() => sandbox.close());

const api = (http, body, scope = "gmail.modify") =>
  callGmail(sandbox, sandbox.oauth.bearer([scope]), http, body);
const SETTINGS = "gmail.settings.basic";
const criteria = { query: "from:news@example.com" };
const createFilter = (action, scope = SETTINGS) =>
  api("POST /settings/filters", { criteria, action }, scope);

test("a filter needs its own scope, and files new mail until it is deleted", async () => {
  const action = { addLabelIds: [mailbox.createLabel("News").id], removeLabelIds: ["INBOX"] };
  const arrive = async (from) => mailbox.labelNames((await mailbox.deliver({ from })).id);
  expect(await api("GET /settings/filters")).toEqual({ status: 204 });
  expect((await createFilter(action, "gmail.modify")).status).toBe(403);
  expect((await createFilter(action, "https://mail.google.com/")).status).toBe(403);
  const { id } = await createFilter(action);
  expect(id).toMatch(/^[\w-]{38}$/);
  expect((await api("GET /settings/filters")).filter).toEqual([{ id, criteria, action }]);
  expect(await arrive("news@example.com")).toEqual(["UNREAD", "News"]);
  expect(await arrive("ana@example.com")).toEqual(["INBOX", "UNREAD"]);
  expect(await api(`DELETE /settings/filters/${id}`, undefined, SETTINGS)).toEqual({ status: 204 });
  expect((await api(`GET /settings/filters/${id}`)).status).toBe(404);
  expect(await arrive("news@example.com")).toEqual(["INBOX", "UNREAD"]);
});

test("refuses the filters that Gmail refuses", async () => {
  const twoLabels = ["A", "B"].map((name) => mailbox.createLabel(name).id);
  await createFilter({ addLabelIds: ["STARRED"] });
  for (const [action, words] of [
    [{ addLabelIds: ["STARRED"], removeLabelIds: [] }, "already exists"],
    [{ addLabelIds: [] }, "any actions"],
    [{ addLabelIds: ["SPAM"] }, "Invalid label"],
    [{ addLabelIds: ["Label_9"] }, "Invalid label"],
    [{ addLabelIds: twoLabels }, "Too many user labels"],
    [{ forward: "a@example.com" }, "forwarding address"],
  ]) {
    const message = expect.stringContaining(words);
    expect((await createFilter(action)).error).toMatchObject({ code: 400, message });
  }
  while (mailbox.filters.all.length < 1000) mailbox.filters.add({ criteria, action: {} });
  expect((await createFilter({ addLabelIds: ["IMPORTANT"] })).status).toBe(500);
});

test("Gmail adds no name to From, and swaps an unverified one for the default", async () => {
  const [alias] = mailbox.aliases;
  mailbox.sendAs.set(alias, { isDefault: true, signature: "<b>Studio</b>" });
  mailbox.sendAs.set("new@example.com", { verificationStatus: "pending" });
  expect((await api("GET /settings/sendAs")).sendAs).toMatchObject([
    { isPrimary: true, isDefault: false, displayName: "", signature: "" },
    { sendAsEmail: alias, isDefault: true, signature: "<b>Studio</b>" },
    { verificationStatus: "pending" },
  ]);
  const { address } = mailbox;
  for (const [head, from] of [
    ["Subject: Hi", { name: "", address: alias }],
    ["From: New <new@example.com>", { name: "", address: alias }],
    [`From: ${address}`, { name: "", address }],
    [`From: May <${address}>`, { name: "May", address }],
  ]) {
    const sent = await mailbox.send({ raw: Buffer.from(`To: a@example.com\r\n${head}\r\n\r\nHi`) });
    expect(sent.parsed.from.value).toEqual([from]);
  }
});

test("a draft may have the web client's id, takes no labels, and can be trashed", async () => {
  const { id } = await mailbox.deliver({}, { labels: ["DRAFT"], draftId: "s:123" });
  expect((await api("GET /drafts/s%3A123")).message.id).toBe(id);
  await api(`POST /messages/${id}/modify`, { addLabelIds: ["STARRED"] });
  expect((await api(`POST /messages/${id}/trash`)).labelIds).toEqual(["DRAFT", "TRASH"]);
  expect(await api("GET /drafts")).not.toHaveProperty("drafts");
  expect((await api("GET /drafts?includeSpamTrash=true")).drafts).toMatchObject([{ id: "s:123" }]);
  expect((await api(`POST /messages/${id}/untrash`)).labelIds).toEqual(["DRAFT"]);
});

test("filled mail is threaded, counted and found, and reads as its bytes would", async () => {
  const messages = mailbox.fill(2100, (index) => ({
    from: `Zoë <sender${index % 40}@example.com>`,
    text: "Café\nat ten",
    thread: index % 700,
    labels: index < 10 ? ["INBOX", "UNREAD"] : ["INBOX"],
  }));
  expect(await api("GET /labels/INBOX")).toMatchObject({
    messagesTotal: 2100,
    threadsTotal: 700,
    threadsUnread: 10,
  });
  expect((await api("GET /messages?q=from:sender39@")).messages).toHaveLength(52);
  const last = messages.at(-1);
  const { root, words, snippet, parsed } = await parseContent(last.raw);
  expect(last).toMatchObject({ root, words, snippet, parsed: { inReplyTo: parsed.inReplyTo } });
});

test("spam leaves the inbox and the lists, and history can be asked for just that", async () => {
  const [{ id }, other] = mailbox.fill(2);
  const history = `GET /history?startHistoryId=${other.historyId}`;
  const modify = (addLabelIds) => api(`POST /messages/${id}/modify`, { addLabelIds });
  expect((await modify(["SPAM", "TRASH"])).status).toBe(400);
  expect((await modify(["SPAM"])).labelIds).toEqual(["UNREAD", "SPAM"]);
  expect((await api("GET /messages")).messages).toHaveLength(1);
  expect((await api("GET /messages?includeSpamTrash=true")).messages).toHaveLength(2);
  mailbox.trash([other]);
  expect((await api(`${history}&historyTypes=labelAdded&labelId=SPAM`)).history).toMatchObject([
    { labelsAdded: [{ message: { id }, labelIds: ["SPAM"] }] },
  ]);
});
