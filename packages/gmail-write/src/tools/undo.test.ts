import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

const SWEEP = { query: "from:news", addLabels: ["Swept"], removeLabels: ["INBOX", "UNREAD"] };

/** Every mixture of the labels that a sweep touches, and other mail between. */
const mixed = (index) => ({
  from: index % 11 === 0 ? "ann@example.com" : "news@example.com",
  labels: ["INBOX", "UNREAD", "Swept", "Old"].filter((_, bit) => (index >> bit) & 1),
});

async function setUp(count, describe = mixed) {
  const { sandbox, connect } = await testRig();
  const { mailbox } = sandbox;
  const messages = mailbox.fill(count, describe);
  const writer = await connect("gmail-write");
  return {
    sandbox,
    connect,
    mailbox,
    messages,
    writer,
    sweep: (args) => writer.answer("modify_labels", { ...SWEEP, maxCount: count, ...args }),
    async undo({ json }) {
      for (const step of json.undo) await writer.call("modify_labels", step);
    },
    state: () => ({
      labels: mailbox.labels().map(({ name }) => name),
      mail: messages.map(({ labelIds }) => labelIds.toSorted().join()),
    }),
  };
}

test("undo puts back each message and the list of labels, and can be run twice", async () => {
  const { mailbox, messages, sweep, undo, state } = await setUp(64);
  const before = state();
  const swept = await sweep();
  const visible = (id) => mailbox.labelNames(id).filter((name) => !/^(undo-|Old)/.test(name));
  expect(
    new Set(messages.filter((_, index) => index % 11).map(({ id }) => visible(id).join())),
  ).toEqual(new Set(["Swept"]));
  expect(mailbox.labels().at(-1)).toMatchObject({
    labelListVisibility: "labelHide",
    messageListVisibility: "hide",
  });
  await undo(swept);
  expect(state()).toEqual(before);
  await undo(swept);
  expect(state()).toEqual(before);
});

test.each([
  ["removes a user label", { query: "label:Old", addLabels: [], removeLabels: ["Old"] }],
  ["adds no user label", { addLabels: ["STARRED"] }],
  ["finds mail by the marks that it takes off", { query: "is:unread in:inbox" }],
])("undo reverses a sweep that %s", async (_, args) => {
  const { sweep, undo, state } = await setUp(64);
  const before = state();
  const swept = await sweep(args);
  expect(state().mail).not.toEqual(before.mail);
  await undo(swept);
  expect(state()).toEqual(before);
});

test("undo leaves alone what later sweeps and later mail brought", async () => {
  const { mailbox, sweep, undo, state } = await setUp(64);
  const before = state();
  const first = await sweep();
  const [late] = mailbox.fill(1, () => ({ from: "news@example.com", labels: ["Swept"] }));
  const second = await sweep({ query: "from:ann" });
  const ofAnn = ({ mail }) => mail.filter((_, index) => index % 11 === 0);
  const afterSecond = ofAnn(state());

  await undo(first);
  expect(ofAnn(state())).toEqual(afterSecond);
  expect(mailbox.labelNames(late.id)).toEqual(["Swept"]);
  await undo(second);
  expect(state()).toEqual(before);
});

test.each([
  ["was refused", { reply: { status: 400 } }, { status: "partial" }],
  ["was lost", { reply: "reset" }, { outcome: "unknown" }],
  ["was made unanswered", { reply: "reset", applied: true }, { outcome: "unknown" }],
])("undo is exact after a part %s", async (_, fault, expected) => {
  const { sandbox, sweep, undo, state } = await setUp(64);
  const before = state();
  sandbox.faults.inject({ on: "messages.batchModify", skip: 2, ...fault });
  const swept = await sweep();
  const { applied, notApplied, unknown } = swept.json;
  expect(swept.json).toMatchObject(expected);
  expect(applied + notApplied + unknown).toBe(58);
  expect(sandbox.requests.filter(({ name }) => name === "messages.batchModify")).toHaveLength(3);
  await undo(swept);
  expect(state()).toEqual(before);
});

test("a sweep that changed no mail leaves no marker", async () => {
  const { sandbox, sweep, state } = await setUp(64);
  const before = state();
  sandbox.faults.inject({ on: "messages.batchModify", reply: { status: 400 } });
  expect((await sweep()).json.outcome).toBe("not_applied");
  expect((await sweep({ query: "from:nobody", maxCount: 0 })).json).toEqual({
    status: "applied",
    applied: 0,
    undo: [],
  });
  expect(state()).toEqual(before);
});

test("a step that fails is finished by running it again", async () => {
  const { sandbox, writer, sweep, undo, state } = await setUp(64);
  const before = state();
  const swept = await sweep();
  sandbox.faults.inject({ on: "messages.batchModify", reply: "reset" });
  expect((await writer.fail("modify_labels", swept.json.undo[0])).outcome).toBe("unknown");
  await undo(swept);
  expect(state()).toEqual(before);
});

test("mail that has been trashed since stays in Trash, with its other labels back", async () => {
  const { mailbox, messages, sweep, undo } = await setUp(2, () => ({ from: "news@example.com" }));
  const swept = await sweep({ createMissing: true });
  mailbox.trash([messages[0]]);
  await undo(swept);
  expect(messages.map(({ labelIds }) => labelIds.toSorted())).toEqual([
    ["TRASH", "UNREAD"],
    ["INBOX", "UNREAD"],
  ]);
});

test("the result stays under 4,000 characters, and a sweep whose undo would not is refused", async () => {
  const names = Array.from({ length: 11 }, (_, index) => `${index}`.padEnd(200, "x"));
  const { sweep, undo, state } = await setUp(2100, (index) => ({
    from: "news@example.com",
    labels: names.filter((_, bit) => (index >> bit) & 1),
  }));
  const before = state();
  expect((await sweep({ addLabels: [], removeLabels: names })).json.message).toMatch(
    /six or fewer/,
  );
  const swept = await sweep({ addLabels: names.slice(0, 1), removeLabels: names.slice(1, 3) });
  expect(swept.text.length).toBeLessThan(4000);
  await undo(swept);
  expect(state()).toEqual(before);
});

test("a sweep deletes the markers that are over 30 days old, and no other label", async () => {
  const { mailbox, sweep, state } = await setUp(64);
  const markerOf = (days) =>
    `undo-${new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)}-0123abcd`;
  const kept = [markerOf(30), `${markerOf(90)} mine`, "undo-2020"];
  for (const name of [markerOf(32), ...kept]) mailbox.createLabel(name);
  await sweep();
  expect(state().labels).toEqual(expect.arrayContaining(kept));
  expect(state().labels).not.toContain(markerOf(32));
});

test("a step whose label was renamed since says how to go on, and that works", async () => {
  const { mailbox, writer, sweep, state } = await setUp(16);
  const before = state().mail;
  const { json } = await sweep({ addLabels: [], removeLabels: ["Old"] });
  mailbox.labels().find(({ name }) => name === "Old").name = "Past";
  const [step] = json.undo;
  expect((await writer.fail("modify_labels", step)).message).toMatch(/addLabels\[0\].*new name/);
  await writer.call("modify_labels", { ...step, addLabels: ["Past"] });
  expect(state().mail).toEqual(before);
});

test("the reader shows no marker on mail or among changes, and says where Gmail counts them", async () => {
  const { connect, messages, sweep } = await setUp(1, () => ({}));
  const reader = await connect("gmail-read");
  const { cursor } = await reader.call("list_changes");
  // The label is not there yet, which is no slip.
  await sweep({ query: "-label:Swept", createMissing: true });

  const { threads, note } = await reader.call("search_threads", { query: "has:userlabels" });
  expect([threads[0].labels, note]).toEqual([["Swept"], expect.stringContaining("undo-…")]);
  expect((await reader.answer("get_thread", { threadId: messages[0].id })).text).not.toMatch(
    /undo-/,
  );
  await sweep({ query: "label:Swept", addLabels: [], removeLabels: ["Swept"] });
  expect(
    (await reader.call("list_changes", { cursor })).changes.map(({ labels }) => labels),
  ).toEqual([["Swept"], ["INBOX", "UNREAD"], ["Swept"]]);
});
