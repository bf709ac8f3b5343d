import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { replyChain, SAMPLE } from "@triptych-mcp/sandbox";
import { describe, expect, test } from "vitest";

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("a long chain and a newsletter each come whole, in few characters", async () => {
    const reader = await (await testRig({ mail: "sample" })).connect("gmail-read", { upstream });
    const read = async ({ query }) => {
      const { threads } = await reader.call("search_threads", { query });
      return reader.answer("get_thread", { threadId: threads[0].id });
    };

    const chain = await read(SAMPLE.chain);
    const sentences = SAMPLE.chain.messages.flatMap((message) => message.sentences);
    const said = chain.json.messages.map(({ plaintextBody }) => plaintextBody).join(" ");
    expect(chain.json.messages.map(({ sender }) => sender)).toEqual(
      SAMPLE.chain.messages.map(({ sender }) => sender),
    );
    expect(sentences.filter((sentence) => said.split(sentence).length !== 2)).toEqual([]);
    expect(chain.text.length).toBeLessThan(2.5 * sentences.join(" ").length);

    const newsletter = await read(SAMPLE.newsletter);
    for (const paragraph of SAMPLE.newsletter.paragraphs)
      expect(newsletter.json.messages[0].plaintextBody).toContain(paragraph);
    expect(newsletter.text.length).toBeLessThan(1.5 * 6500);
  });

  test("over budget the newest come first, and pages reach every character but no draft", async () => {
    const { sandbox, connect } = await testRig();
    const { threadId } = await sandbox.mailbox.deliver({ subject: "Long", text: "start" });
    const texts = ["start", "a line of the long one\n".repeat(400).trim(), "middle", "newest"];
    for (const text of texts.slice(1))
      await sandbox.mailbox.deliver({ subject: "Re: Long", text }, { threadId });
    await sandbox.mailbox.deliver({ text: "unsent" }, { threadId, labels: ["DRAFT"] });

    const reader = await connect("gmail-read", { upstream, flags: ["--max-result-chars", "2500"] });
    const pages = await allPages(reader, "get_thread", { threadId });
    expect(pages[0].messages.map(({ plaintextBody }) => plaintextBody)).toEqual([
      "middle",
      "newest",
    ]);
    expect(pages[0].note).toContain("2 older");
    const joined = new Map();
    for (const { id, plaintextBody } of pages.flatMap(({ messages }) => messages)) {
      joined.set(id, (joined.get(id) ?? "") + plaintextBody);
    }
    expect([...joined.values()].sort()).toEqual(texts.toSorted());
  });

  test("a thread that does not exist is not found", async () => {
    const reader = await (await testRig()).connect("gmail-read", { upstream });
    expect(await reader.fail("get_thread", { threadId: "19b0000000abcdef" })).toMatchObject({
      category: "not_found",
    });
  });
});

test("every message of a 500-message thread is reached once", async () => {
  const { sandbox, connect } = await testRig();
  for (const mail of replyChain(500)) await sandbox.mailbox.deliver(mail);
  const ids = sandbox.mailbox.messages().map(({ id }) => id);
  const pages = await allPages(await connect("gmail-read"), "get_thread", {
    threadId: sandbox.mailbox.message(ids[0]).threadId,
  });
  expect(pages.flatMap(({ messages }) => messages.map(({ id }) => id)).sort()).toEqual(ids.sort());
});

test.each(["../x", "a/b", "a?b", "a b", "", "x".repeat(129)])(
  "the id %j makes no request",
  async (threadId) => {
    const { sandbox, connect } = await testRig();
    expect(await (await connect("gmail-read")).fail("get_thread", { threadId })).toMatchObject({
      category: "invalid_input",
    });
    expect(sandbox.requests).toEqual([]);
  },
);

test("a message says that it is automatic, and where its list is left by mail", async () => {
  const { sandbox, connect } = await testRig();
  const { threadId } = await sandbox.mailbox.deliver({ text: "A person's words" });
  for (const header of [
    "Auto-Submitted: auto-replied",
    "X-Failed-Recipients: bo@example.org",
    "List-Unsubscribe: <https://list.example/u>, <mailto:leave@list.example?cc=cy@example.org>",
  ]) {
    await sandbox.mailbox.deliver(`From: ann@example.org\n${header}\n\nHi`, { threadId });
  }
  const { messages } = await (await connect("gmail-read")).call("get_thread", { threadId });
  expect(
    messages.map(({ automatic, unsubscribeMailto }) => automatic ?? unsubscribeMailto),
  ).toEqual([undefined, "reply", "bounce", "leave@list.example"]);
});
