import { startRig, UPSTREAMS } from "@triptych-mcp/harness/rig";
import { rowsPdf } from "@triptych-mcp/sandbox";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GIF } from "../documents/fixtures/files.ts";

const PEOPLE = ["Ann Lee <ann@example.com>", "Bo Ek <bo@example.com>"];
const FACT = "The code for the Café's side gate is 4471.";

const wordsOf = (n) =>
  [
    `In round ${n} we went over the seating, the menu and the music once more, and moved each of them a little forward.`,
    n === 14 ? FACT : `The florist will ring about order ${n} before the end of the week.`,
    `Please look at draft ${n} of the programme and say whether anything is missing from it.`,
  ].join("\n\n");

let rig;
const thread = [];
beforeAll(async () => {
  rig = await startRig({ mail: "none", quotaPerMinute: 6000 });
  const { mailbox } = rig.sandbox;
  mailbox.fill(2000);
  let history = "";
  for (let n = 1; n <= 40; n++) {
    const from = PEOPLE[n % 2];
    const text = `${wordsOf(n)}\n\nKind regards,\n${from.split(" <")[0]}\nEvents, Acme Ltd${history}`;
    const mail = { from, subject: n === 1 ? "Party" : "Re: Party", text };
    thread.push(await mailbox.deliver(mail, { threadId: thread[0]?.threadId }));
    history = `\n\nOn Tue, 3 Mar 2026 at 09:15, ${from} wrote:\n${text.replace(/^/gm, "> ")}`;
  }
});
afterAll(() => rig.close());

describe.each(UPSTREAMS)("over %s", (upstream) => {
  let reader;
  beforeAll(async () => {
    reader = await rig.connect("gmail-read", { upstream });
  });
  const read = (args) => reader.answer("get_thread", { threadId: thread[0].threadId, ...args });

  test("the last three of forty messages take one call and 3,000 characters", async () => {
    const { json, text } = await read({ last: 3, find: " " });
    expect(json.messageCount).toBe(40);
    expect(json.nextPageToken).toBeUndefined();
    expect(json.messages.map(({ plaintextBody }) => plaintextBody)).toEqual(
      [38, 39, 40].map((n) => `${wordsOf(n)}\n\n[quoted text folded]`),
    );
    expect(text.length).toBeLessThanOrEqual(3000);
  });

  test("a fact that 26 later messages quote takes one call and 1,500 characters", async () => {
    const { json, text } = await read({ find: "GATE cafe", last: 0 });
    expect(json.messages).toMatchObject([
      {
        id: thread[13].id,
        sender: "ann@example.com",
        date: expect.any(String),
        plaintextBody: expect.stringContaining(FACT),
      },
    ]);
    expect(text.length).toBeLessThanOrEqual(1500);
  });

  test("words that no one wrote are not found, and the result says so", async () => {
    const { json } = await read({ find: "folded" });
    expect(json).toMatchObject({ messages: [], note: expect.stringContaining("fewer") });
  });
});

describe("in a file", () => {
  let reader;
  beforeAll(async () => {
    reader = await rig.connect("gmail-read");
  });
  async function read(filename, content, find) {
    const { id } = await rig.sandbox.mailbox.deliver({
      text: "See",
      attachments: [{ filename, content }],
    });
    return reader.answer("get_attachment", { messageId: id, partId: "1", find });
  }

  test("one clause of a long PDF takes one call and 3,000 characters", async () => {
    const clause = [
      "47.9 Termination for convenience",
      "Either party may end this agreement by giving the other",
      "ninety days of notice in writing.",
    ];
    const pages = Array.from({ length: 60 }, (_, page) =>
      Array.from({ length: 25 }, (_, n) => [
        (page === 46 && clause[n - 8]) ||
          `${page + 1}.${n + 1} The supplier shall keep the goods dry and insured.`,
      ]),
    );
    const { json, text } = await read("contract.pdf", rowsPdf(pages), "termination CONVENIENCE");
    expect(json.text.replace(/\s+/g, " ")).toContain(clause.join(" "));
    expect(json.text).toMatch(/^\[Page 47\]/);
    expect(json.nextPageToken).toBeUndefined();
    expect(text.length).toBeLessThanOrEqual(3000);
  });

  test("finding nothing says what was not searched", async () => {
    const { json } = await read("dot.gif", GIF, "total");
    expect(json).toMatchObject({
      note: expect.stringContaining("fewer"),
      warnings: [expect.stringContaining("images")],
    });
  });
});
