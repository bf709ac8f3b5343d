import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startRig, UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages } from "@triptych-mcp/harness/testing";
import { replyChain } from "@triptych-mcp/sandbox";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const SMALL_PAGES = ["--max-result-chars", "2500"];
const LONG = Array.from({ length: 400 }, (_, n) => `Line ${n} of the long one`).join("\n");
const WROTE = "On Tue, 3 Mar 2026 at 09:15, Ann Lee <ann@example.com> wrote:";

let rig;
let mailbox;
beforeAll(async () => {
  rig = await startRig({ mail: "none", movableClock: true });
  mailbox = rig.sandbox.mailbox;
});
afterAll(() => rig.close());

const count = (name) => rig.sandbox.requests.filter((each) => each.name === name).length;

async function chain(size, options?) {
  const delivered = [];
  for (const mail of replyChain(size)) delivered.push(await mailbox.deliver(mail, options));
  return delivered;
}

const JOBS = {
  get_thread: async () => ({ threadId: (await chain(20))[0].threadId }),
  "get_thread, last": async () => ({ threadId: (await chain(20))[0].threadId, last: 15 }),
  "get_thread, find": async () => ({ threadId: (await chain(30))[0].threadId, find: "fitter" }),
  get_message: async () => ({ messageId: (await mailbox.deliver({ text: LONG })).id }),
  search_threads: async () => {
    const subject = `Cut${mailbox.messages().length}`;
    mailbox.fill(20, () => ({ subject }));
    return { query: `subject:${subject}`, pageSize: 25 };
  },
};

describe.each(UPSTREAMS)("over %s", (upstream) => {
  let reader;
  let other;
  beforeAll(async () => {
    const start = () => rig.connect("gmail-read", { upstream, flags: SMALL_PAGES });
    [reader, other] = await Promise.all([start(), start()]);
  });

  test.each(Object.keys(JOBS))(
    "%s fetches once, and another process gives the same pages",
    async (job) => {
      const [tool, args] = [job.split(",")[0], await JOBS[job]()];
      const pages = [await reader.call(tool, args)];
      rig.sandbox.clearRequests();
      while (pages.at(-1).nextPageToken) {
        pages.push(await reader.call(tool, { ...args, pageToken: pages.at(-1).nextPageToken }));
      }
      expect(pages.length).toBeGreaterThan(1);
      expect(rig.sandbox.requests).toEqual([]);
      const pageToken = pages.at(-2).nextPageToken;
      expect(await other.call(tool, { ...args, pageToken })).toEqual(pages.at(-1));
      for (const [at, page] of pages.slice(1).entries()) {
        const again = await other.call(tool, { ...args, pageToken: pages[at].nextPageToken });
        expect(again).toEqual(page);
      }
    },
  );
});

describe("what waits", () => {
  let reader;
  beforeAll(async () => {
    reader = await rig.connect("gmail-read", { flags: SMALL_PAGES });
  });

  test("a thread fetches few more bodies than it shows, and each only once", async () => {
    const [{ threadId }] = await chain(30, { bodyByAttachmentId: true });
    rig.sandbox.clearRequests();
    const { messages } = await reader.call("get_thread", { threadId });
    expect(count("attachments.get") - messages.length).toBeLessThanOrEqual(3);
    rig.sandbox.clearRequests();
    await allPages(reader, "get_thread", { threadId });
    expect([count("threads.get"), count("attachments.get")]).toEqual([1, 30]);
  });

  test("a file is fetched once, and another process gives the same pages", async () => {
    const attachments = [{ filename: "long.csv", content: LONG }];
    const args = {
      messageId: (await mailbox.deliver({ text: "See", attachments })).id,
      partId: "1",
    };
    rig.sandbox.clearRequests();
    const pages = await allPages(reader, "get_attachment", args);
    expect(pages.map(({ text }) => text).join("")).toBe(LONG);
    expect([pages.length > 3, count("messages.get")]).toEqual([true, 1]);
    const fresh = await rig.connect("gmail-read", { flags: SMALL_PAGES });
    const pageToken = pages[1].nextPageToken;
    expect(await fresh.call("get_attachment", { ...args, pageToken })).toEqual(pages[2]);
  });

  test("nothing outlives its credential", async () => {
    const file = join(rig.home, "credential.json");
    const logIn = () => {
      const credential = rig.sandbox.oauth.credential(["gmail.readonly"]);
      writeFileSync(file, JSON.stringify(credential), { mode: 0o600 });
    };
    logIn();
    const flags = [...SMALL_PAGES, "--credential-file", file];
    const server = await rig.connect("gmail-read", { credential: "none", flags });
    const { id: messageId } = await mailbox.deliver({ text: LONG });
    const { nextPageToken: pageToken } = await server.call("get_message", { messageId });
    logIn();
    rig.sandbox.clearRequests();
    await server.call("get_message", { messageId, pageToken });
    expect(count("messages.get")).toBe(1);
    rmSync(file);
    expect(await server.fail("get_message", { messageId, pageToken })).toMatchObject({
      category: "unauthorized",
    });
  });

  test("a body whose id has expired meanwhile is fetched afresh", async () => {
    const [{ threadId }] = await chain(20, { bodyByAttachmentId: true });
    const [first, second] = await allPages(reader, "get_thread", { threadId });
    await reader.call("get_thread", { threadId });
    rig.sandbox.faults.inject({ on: "attachments.get", reply: { status: 400 } });
    const pageToken = first.nextPageToken;
    expect(await reader.call("get_thread", { threadId, pageToken })).toEqual(second);
  });

  test("a row that failed is asked for again on its own page", async () => {
    const [oldest] = mailbox.fill(20, () => ({ subject: "Flaky" }));
    const on = ({ name, url }) => name === "threads.get" && url.includes(oldest.threadId);
    rig.sandbox.faults.inject({ on, reply: { status: 400 } });
    const pages = await allPages(reader, "search_threads", { query: "Flaky", pageSize: 25 });
    expect(pages.flatMap(({ threads }) => threads)).toHaveLength(20);
  });

  test("last ends at the same message, though another has arrived and nothing waits", async () => {
    const delivered = await chain(20);
    const args = { threadId: delivered[0].threadId, last: 12 };
    const pages = [await reader.call("get_thread", args)];
    await mailbox.deliver({ text: "Late" }, { threadId: args.threadId });
    await rig.clock.advance(301_000);
    rig.sandbox.clearRequests();
    while (pages[0].nextPageToken) {
      pages.unshift(
        await reader.call("get_thread", { ...args, pageToken: pages[0].nextPageToken }),
      );
    }
    expect(count("threads.get")).toBe(1);
    expect(pages.flatMap(({ messages }) => messages.map(({ id }) => id))).toEqual(
      delivered.slice(-12).map(({ id }) => id),
    );
  });

  test("a token is refused once its message folds differently", async () => {
    const old = "The first message, which the second one quotes.";
    const first = await mailbox.deliver({ text: old });
    const text = `${WROTE}\n> ${old}\n\n${LONG}`;
    const { id: messageId } = await mailbox.deliver({ text }, { threadId: first.threadId });
    const { nextPageToken: pageToken } = await reader.call("get_message", { messageId });
    mailbox.store.remove(first);
    await rig.clock.advance(301_000);
    expect(await reader.fail("get_message", { messageId, pageToken })).toMatchObject({
      category: "conflict",
    });
  });
});
