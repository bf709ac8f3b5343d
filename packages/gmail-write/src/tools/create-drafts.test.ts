import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

const NAMES = ["ann", "bo", "cy", "di", "ed"];
const NOTES = NAMES.map((name) => ({ to: [`${name}@example.com`], subject: name, body: "Hi" }));
const statuses = ({ drafts }) => drafts.map(({ status }) => status);

async function setUp(launch) {
  const { sandbox, connect } = await testRig();
  return { sandbox, mailbox: sandbox.mailbox, writer: await connect("gmail-write", launch) };
}

test("five follow-ups are one call, and the next day's run is told of them", async () => {
  const { mailbox, writer } = await setUp();
  mailbox.sendAs.set(OWNER.address, { signature: "Maya" });
  const drafts = [];
  for (const name of NAMES) {
    const asked = { from: OWNER.address, to: `${name}@example.com`, subject: name, text: "When?" };
    const { threadId } = await mailbox.deliver(asked, { labels: ["SENT"] });
    drafts.push({ replyToThreadId: threadId, body: "Any news?", includeSignature: true });
  }
  const result = await writer.call("create_drafts", { drafts });

  expect(result.status).toBe("drafts_saved");
  for (const [index, { id, status, warning }] of result.drafts.entries()) {
    const { threadId, parsed } = mailbox.draft(id);
    expect([status, warning, threadId]).toEqual([
      "draft_saved",
      undefined,
      drafts[index].replyToThreadId,
    ]);
    expect([parsed.to.text, parsed.subject]).toEqual([
      `${NAMES[index]}@example.com`,
      `Re: ${NAMES[index]}`,
    ]);
    expect(parsed.text).toMatch(/^Any news\?\n\n-- \nMaya\n\nOn .*\n> When\?$/);
  }
  expect([mailbox.drafts().length, mailbox.sent().length]).toEqual([5, 0]);
  const again = await writer.call("create_drafts", { drafts: drafts.slice(0, 1) });
  expect(again.drafts[0].warning).toMatch(/already has another draft/);
});

test("one bad draft, wherever it stands, saves none", async () => {
  const { mailbox, writer } = await setUp();
  for (const bad of [
    { to: ["bob.example.com"] },
    { replyToThreadId: "abc" },
    { from: "boss@example.com" },
  ]) {
    const failure = await writer.fail("create_drafts", { drafts: [...NOTES, ...NOTES, bad] });
    expect([failure.outcome, failure.message]).toEqual([
      "not_applied",
      expect.stringContaining("drafts[10]"),
    ]);
  }
  for (const drafts of [[], Array(26).fill(NOTES[0])]) {
    expect((await writer.fail("create_drafts", { drafts })).category).toBe("invalid_input");
  }
  expect(mailbox.drafts()).toEqual([]);
});

test.each(UPSTREAMS)(
  "over %s, nothing is dispatched after an unknown outcome",
  async (upstream) => {
    const { sandbox, mailbox, writer } = await setUp({ upstream });
    const on = upstream === "rest" ? "drafts.create" : "hosted.create_draft";
    sandbox.faults.inject({ on, skip: 2, applied: true, reply: { status: 500 } });
    const failure = await writer.fail("create_drafts", { drafts: NOTES });
    expect(failure.category).toBe("write_unknown_outcome");
    expect(statuses(failure)).toEqual([
      "draft_saved",
      "draft_saved",
      "unknown",
      "not_saved",
      "not_saved",
    ]);
    expect(mailbox.draft(failure.drafts[1].id).parsed.subject).toBe("bo");
    expect(sandbox.requests.filter(({ name }) => name === on)).toHaveLength(3);
  },
);

test("a refusal half-way is a partial result", async () => {
  const { sandbox, writer } = await setUp();
  sandbox.faults.inject({ on: "drafts.create", skip: 1, reply: { status: 403 } });
  const result = await writer.call("create_drafts", { drafts: NOTES.slice(0, 3) });
  expect([result.status, result.failure.category]).toEqual(["partial", "forbidden"]);
  expect(statuses(result)).toEqual(["draft_saved", "not_saved", "not_saved"]);
});

test("25 drafts with a warning each are all reported within a small budget", async () => {
  const { mailbox, writer } = await setUp({ flags: ["--max-result-chars", "4000"] });
  const [{ threadId }] = mailbox.fill(1);
  const drafts = Array(25).fill({ replyToThreadId: threadId, body: "Any news?" });
  const { text, json } = await writer.answer("create_drafts", { drafts });
  expect(text.length).toBeLessThanOrEqual(4000);
  expect(json.drafts.map(({ id }) => id)).toEqual(mailbox.drafts().map(({ id }) => id));
  expect([1, 24].map((index) => json.drafts[index].warning)).toEqual([
    expect.stringContaining("another draft"),
    "As for drafts[1].",
  ]);
});
