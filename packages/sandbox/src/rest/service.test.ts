import { buffer, text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, test } from "vitest";
import { roundTrips, startSandbox } from "../index.ts";
import { open } from "../test-client.ts";

const HOST = "https://gmail.googleapis.com";
const ME = "/gmail/v1/users/me";
let sandbox;
let mailbox;
beforeEach(async () => {
  sandbox = await startSandbox({ mail: "none" });
  mailbox = sandbox.mailbox;
});
afterEach(() => sandbox.close());

const ask = (path, { scope = "gmail.modify", headers, ...options } = {}) =>
  open(sandbox, HOST + path, {
    ...options,
    headers: { authorization: `Bearer ${sandbox.oauth.bearer([scope])}`, ...headers },
  });
async function api(path, body, options) {
  const response = await ask(ME + path, { body: body && JSON.stringify(body), ...options });
  return { status: response.statusCode, ...JSON.parse((await text(response)) || "{}") };
}
const batch = async (paths) => {
  const parts = paths.map(
    (path, index) =>
      `--b\r\nContent-Type: application/http\r\nContent-ID: <${index}>\r\n\r\nGET ${ME}${path}\r\n\r\n`,
  );
  const headers = { "content-type": "multipart/mixed; boundary=b" };
  return text(await ask("/batch/gmail/v1", { headers, body: `${parts.join("")}--b--` }));
};
const raw = (mail) => Buffer.from(mail).toString("base64url");
const bytes = ({ data }) => Buffer.from(data, "base64url");

test("checks the token and each method's scopes", async () => {
  const { id } = await mailbox.deliver({ text: "Hi" });
  const status = async (path, scope, method) =>
    (await api(path, undefined, { scope, method })).status;
  expect((await open(sandbox, `${HOST}${ME}/profile`)).statusCode).toBe(401);
  expect(await status("/profile", "gmail.send")).toBe(403);
  expect(await status(`/messages/${id}`, "gmail.compose")).toBe(403);
  expect(await status(`/messages/${id}`, "gmail.metadata")).toBe(403);
  expect(await status(`/messages/${id}?format=metadata`, "gmail.metadata")).toBe(200);
  expect(await status(`/messages/${id}/trash`, "gmail.readonly", "POST")).toBe(403);
  expect(await status(`/messages/${id}`, "gmail.modify", "DELETE")).toBe(403);
  expect(await status(`/messages/${id}`, "https://mail.google.com/", "DELETE")).toBe(204);
});

test("transcodes inline text but not attachments, and opens attached mail", async () => {
  const latin = "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: base64";
  const { id } = await mailbox.deliver(
    `SUBJECT: =?utf-8?q?Caf=C3=A9?=\nContent-Type: multipart/mixed; boundary=b\n\n--b\n${latin}\n\n6Sc=\n` +
      `--b\n${latin}\nContent-Disposition: attachment; filename=a.txt\n\n6Sc=\n` +
      "--b\nContent-Type: message/rfc822\n\nSubject: Inner\n\nInside\n--b--\n",
  );
  const { payload, snippet } = await api(`/messages/${id}`);
  const [body, file, attached] = payload.parts;
  expect(snippet).toBe("é&#39;");
  expect(payload.headers[0]).toEqual({ name: "SUBJECT", value: "Café" });
  expect(bytes(body.body).toString()).toBe("é'");
  expect(file.body.attachmentId).toHaveLength(600);
  const fetched = await api(`/messages/${id}/attachments/${file.body.attachmentId}`);
  expect([...bytes(fetched)]).toEqual([0xe9, 0x27]);
  expect(attached.body).toEqual({ size: 0 });
  expect(attached.parts).toMatchObject([{ partId: "2.0", body: { size: 6 } }]);
});

test("pages, masks fields, and compresses only when both headers ask", async () => {
  expect(await api("/threads")).toEqual({ status: 200, resultSizeEstimate: 0 });
  const [old, recent] = [await mailbox.deliver({}), await mailbox.deliver({})];
  const first = await api("/threads?maxResults=1&fields=threads(id),nextPageToken");
  expect(first.threads).toEqual([{ id: recent.id }]);
  const second = await api(`/threads?pageToken=${first.nextPageToken}&fields=threads/id`);
  expect(second).toEqual({ status: 200, threads: [{ id: old.id }] });
  expect((await api("/threads?fields=threads(id")).status).toBe(400);
  expect((await api("/threads?fields=threads/subject")).status).toBe(400);

  const headers = { "accept-encoding": "gzip" };
  expect(await text(await ask(`${ME}/profile`, { headers }))).toContain(mailbox.address);
  const zipped = await ask(`${ME}/profile`, { headers: { ...headers, "user-agent": "t (gzip)" } });
  expect(gunzipSync(await buffer(zipped)).toString()).toContain(mailbox.address);
});

test("a batch is one round trip whose parts are priced, limited and faulted singly", async () => {
  const { id } = await mailbox.deliver({});
  sandbox.settings.maxConcurrent = 2;
  sandbox.faults.inject({ on: "labels.list", reply: { status: 503 } });
  const reply = await batch([
    `/threads/${id}`,
    "/labels",
    "/threads/none?format=minimal",
    "/profile",
  ]);
  const parts = [...reply.matchAll(/<response-(\d)>\r\n\r\nHTTP\/1.1 (\d+)/g)];
  expect(parts.map(([, n, status]) => `${n}:${status}`).join()).toBe("0:200,1:503,2:404,3:429");
  expect(sandbox.requests.map(({ units }) => units)).toEqual([0, 120, 0, 40, 0]);
  expect(roundTrips(sandbox.requests)).toBe(1);

  sandbox.settings.quotaPerMinute = 161;
  expect((await api("/profile")).status).toBe(200);
  expect((await api("/profile")).error.errors[0].reason).toBe("rateLimitExceeded");
  sandbox.faults.inject({ on: "getProfile", reply: "reset" });
  await expect(batch(["/labels", "/profile"])).rejects.toThrow("socket hang up");
});

test("a send is stamped, and threads only with the id, reply headers and subject", async () => {
  const { threadId } = await mailbox.deliver({ subject: "Plan", messageId: "<p@example.com>" });
  const send = (head, thread) =>
    api("/messages/send", {
      raw: raw(`To: a@example.com\r\n${head}\r\n\r\nYes`),
      threadId: thread,
    });
  const head = "Subject: Re: Plan\r\nIn-Reply-To: <p@example.com>";
  expect(
    (await send(`${head}\r\nFrom: x@example.com\r\nMessage-ID: <m@x>`, threadId)).threadId,
  ).toBe(threadId);
  expect((await send(`${head}\r\nFrom: ${mailbox.aliases[0]}`)).threadId).not.toBe(threadId);
  expect((await send("Subject: Re: Plan", threadId)).threadId).not.toBe(threadId);
  expect((await send(head.replace("Plan", "Other"), threadId)).threadId).not.toBe(threadId);
  const senders = mailbox.sent().map(({ parsed }) => parsed.from.value[0].address);
  expect(senders).toEqual([mailbox.address, mailbox.aliases[0], mailbox.address, mailbox.address]);
  expect(mailbox.sent()[0].parsed.messageId).toMatch(/@mail\.gmail\.com>$/);
});

test("large mail needs an upload, and updating a draft changes its message id", async () => {
  const mail = `To: a@example.com\r\n\r\n${"line\r\n".repeat(200_000)}`;
  expect((await api("/drafts", { message: { raw: raw(mail) } })).status).toBe(413);
  const headers = { "content-type": "message/rfc822" };
  await text(await ask(`/upload${ME}/drafts?uploadType=media`, { headers, body: mail }));
  const [{ id, message }] = mailbox.drafts();
  await text(
    await ask(`/upload${ME}/drafts/${id}?uploadType=multipart`, {
      method: "PUT",
      headers: { "content-type": "multipart/related; boundary=b" },
      body: `--b\r\nContent-Type: application/json\r\n\r\n{"message":{"threadId":"${message.threadId}"}}\r\n--b\r\nContent-Type: message/rfc822\r\n\r\n${mail}\r\n--b--`,
    }),
  );
  expect(mailbox.draft(id).id).not.toBe(message.id);
  expect(mailbox.draft(id).threadId).toBe(message.threadId);
  expect(mailbox.draft(id).submitted.equals(Buffer.from(mail))).toBe(true);
  expect((await api("/drafts/send", { id })).labelIds).toEqual(["SENT"]);
  expect((await api(`/drafts/${id}`)).status).toBe(404);
});

test("label changes follow Gmail's rules and reach the history until it expires", async () => {
  const { id } = await mailbox.deliver({});
  const history = `/history?startHistoryId=${(await api("/profile")).historyId}`;
  const label = await api("/labels", { name: "Bills" });
  expect((await api("/labels", { name: "bills" })).status).toBe(409);
  expect((await api("/labels", { name: "Inbox" })).status).toBe(400);
  await api("/messages/batchModify", { ids: [id, "abc"], addLabelIds: [label.id] });
  await api(`/threads/${id}/trash`, {});
  await api(`/threads/${id}/untrash`, {});
  expect(mailbox.labelNames(id)).toEqual(["UNREAD", "Bills"]);

  sandbox.settings.historyPageSize = 3;
  const page = await api(history);
  expect(page.history[0].labelsAdded).toMatchObject([{ message: { id }, labelIds: [label.id] }]);
  expect((await api(`${history}&pageToken=${page.nextPageToken}`)).history).toHaveLength(1);
  mailbox.expireHistory();
  expect((await api(history)).status).toBe(404);
});
