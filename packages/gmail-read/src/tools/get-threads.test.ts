import { startRig, UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { SAMPLE } from "@triptych-mcp/sandbox";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const ABSENT = "19b0000000abcdef";

let rig;
beforeAll(async () => {
  rig = await startRig({ mail: "sample" });
});
afterAll(() => rig.close());

async function converse(mailbox, mails) {
  let threadId;
  for (const mail of mails) {
    ({ threadId } = await mailbox.deliver({ subject: "Plan", ...mail }, { threadId }));
  }
  return threadId;
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  let reader;
  let chainId;
  beforeAll(async () => {
    reader = await rig.connect("gmail-read", { upstream });
    chainId = (await reader.call("search_threads", { query: SAMPLE.chain.query })).threads[0].id;
  });

  test("the 20-message chain costs at most 1.6 times its new words", async () => {
    const { json, text } = await reader.answer("get_threads", { threadIds: [chainId], last: 20 });
    const { messages } = json.threads[0];
    for (const [at, { sender, sentences }] of SAMPLE.chain.messages.entries()) {
      expect(messages[at]).toMatchObject({ sender, date: expect.any(String) });
      expect(messages[at].plaintextBody.replace(/\s+/g, " ")).toContain(sentences.join(" "));
    }
    const words = SAMPLE.chain.messages.flatMap(({ sentences }) => sentences).join(" ");
    expect(text.length).toBeLessThanOrEqual(1.6 * words.length);
  });

  test("each thread gives its last three, once and in order, and an absent one fails alone", async () => {
    const other = await converse(rig.sandbox.mailbox, [{ text: "Only one" }]);
    const { threads, failed, note } = await reader.call("get_threads", {
      threadIds: [other, ABSENT, chainId, other],
      last: 0,
    });
    expect(
      threads.map(({ id, messageCount, messages }) => [id, messageCount, messages.length]),
    ).toEqual([
      [other, 1, 1],
      [chainId, 20, 3],
    ]);
    expect(threads[1].labels).toContain("Projects/East Quay");
    expect(threads[1].messages.map(({ labels }) => labels)).toEqual([
      undefined,
      undefined,
      ["UNREAD"],
    ]);
    expect(failed).toEqual([{ id: ABSENT, category: "not_found" }]);
    expect(note).toContain("do not exist");
  });

  test("recipients show where the people change, and a name where it does", async () => {
    const ann = "Ann Lee <ann@example.com>";
    const id = await converse(rig.sandbox.mailbox, [
      { from: ann, to: "bo@example.com", text: "One" },
      { from: ann, to: "bo@example.com", text: "Two" },
      {
        from: "Payroll <ann@example.com>",
        to: "bo@example.com",
        cc: "cy@example.com",
        text: "Three",
      },
    ]);
    const { messages } = (await reader.call("get_threads", { threadIds: [id] })).threads[0];
    expect(messages.map((each) => [each.senderName, each.toRecipients, each.ccRecipients])).toEqual(
      [
        ["Ann Lee", ["bo@example.com"], undefined],
        [undefined, undefined, undefined],
        ["Payroll", ["bo@example.com"], ["cy@example.com"]],
      ],
    );
  });

  test("under one budget, pages reach every character once, in any process", async () => {
    const texts = [
      ["a"],
      ["old", "b ".repeat(3000), "c", "d"],
      ["e ".repeat(500)],
      ["f ".repeat(500)],
    ];
    const threadIds = [];
    for (const each of texts) {
      threadIds.push(
        await converse(
          rig.sandbox.mailbox,
          each.map((text) => ({ text: text.trim() })),
        ),
      );
    }
    const args = { threadIds: [...threadIds, ABSENT] };
    const launch = { upstream, flags: ["--max-result-chars", "2500"] };
    const pages = await allPages(await rig.connect("gmail-read", launch), "get_threads", args);
    const said = pages.flatMap(({ threads }) => threads).flatMap(({ messages }) => messages);
    const letters = (all) => [...all.join("").replaceAll(" ", "")].sort().join("");
    expect(letters(said.map(({ plaintextBody }) => plaintextBody))).toBe(
      letters(texts.flatMap((each) => each.slice(-3))),
    );
    expect(pages.flatMap(({ failed = [] }) => failed)).toHaveLength(1);

    const fresh = await rig.connect("gmail-read", launch);
    for (let at = pages.length - 1; at > 0; at--) {
      const pageToken = pages[at - 1].nextPageToken;
      expect(await fresh.call("get_threads", { ...args, pageToken })).toEqual(pages[at]);
    }
  });
});

test("twelve threads after a listing of fifty take one batch, and fit a minute's quota", async () => {
  const { sandbox, connect } = await testRig({ mail: "sample" });
  sandbox.mailbox.fill(10, () => ({ date: new Date(0) }));
  const reader = await connect("gmail-read");
  const { threads } = await reader.call("search_threads", { pageSize: 50 });
  expect(threads).toHaveLength(50);
  const listed = sandbox.requests.length;
  const threadIds = threads.slice(0, 12).map(({ id }) => id);
  const read = await reader.call("get_threads", { threadIds });
  expect(read.threads.map(({ id }) => id)).toEqual(threadIds);
  const sent = sandbox.requests.slice(listed).filter(({ inBatch }) => !inBatch);
  // One of them holds an invitation, whose calendar file Gmail stores apart.
  expect(sent.map(({ name }) => name).sort()).toEqual(["attachments.get", "batch", "labels.list"]);
  expect(sandbox.requests.reduce((sum, { units }) => sum + units, 0)).toBeLessThanOrEqual(6000);
});
