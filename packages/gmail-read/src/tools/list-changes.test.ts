import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test.each([1, 7, 100])(
  "polling history in pages of %i misses nothing and repeats nothing",
  async (pageSize) => {
    const { sandbox, connect } = await testRig();
    const { mailbox } = sandbox;
    sandbox.settings.historyPageSize = pageSize;
    await mailbox.deliver({ text: "before the first cursor" });
    const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
    let { cursor, more } = await reader.call("list_changes");

    const arrived = [];
    const arrive = async () => arrived.push(await mailbox.deliver({ text: "new" }));
    while (arrived.length < 40) await arrive();
    const starred = [...arrived];
    mailbox.modify(starred, ["STARRED"], []);
    const seen = [];
    do {
      if (arrived.length < 45) await arrive();
      const page = await reader.call("list_changes", { cursor });
      seen.push(...page.changes);
      ({ cursor, more } = page);
    } while (more);

    const idsOf = (type) =>
      seen.filter((change) => change.type === type).map(({ messageId }) => messageId);
    expect(idsOf("added")).toEqual(arrived.map(({ id }) => id));
    expect(idsOf("labelsAdded")).toEqual(starred.map(({ id }) => id));
    expect(await reader.call("list_changes", { cursor })).toEqual({ changes: [], cursor });
  },
);

test.each([7, 100])(
  "a filtered poll of pages of %i gives each wanted change once, whatever the last filter was",
  async (pageSize) => {
    const { sandbox, connect } = await testRig();
    const { mailbox } = sandbox;
    sandbox.settings.historyPageSize = pageSize;
    const bills = mailbox.createLabel("Bills");
    const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
    const { cursor: first } = await reader.call("list_changes");
    const arrived = mailbox.fill(45, (n) => ({ labels: n % 3 ? ["INBOX"] : ["Bills"] }));
    mailbox.modify(arrived, ["STARRED"], []);
    mailbox.modify(arrived, [bills.id], ["INBOX"]);
    async function poll(filter, from = first) {
      const page = await reader.call("list_changes", { cursor: from, ...filter });
      const rest = page.more ? await poll(filter, page.cursor) : { ...page, changes: [] };
      return { changes: [...page.changes, ...rest.changes], cursor: rest.cursor };
    }

    const all = await poll({});
    expect(all.changes).toHaveLength(45 + 45 + 30 + 30);
    const only = (keeps) => ({ cursor: all.cursor, changes: all.changes.filter(keeps) });
    expect(await poll({ types: ["added", "labelsRemoved"] })).toEqual(
      only(({ type }) => type !== "labelsAdded"),
    );
    expect(await poll({ label: "bills" })).toEqual(only(({ labels }) => labels.includes("Bills")));
    expect(await poll({ types: ["deleted"] })).toEqual(only(() => false));
    expect((await poll({ types: ["added"], summary: true })).changes).toMatchObject(
      arrived.map(({ id }, n) => ({ messageId: id, subject: `Note ${n}` })),
    );

    const cut = await reader.call("list_changes", { cursor: first, label: "INBOX", summary: true });
    const last = all.changes.findIndex(
      ({ messageId }) => messageId === cut.changes.at(-1).messageId,
    );
    expect((await poll({}, cut.cursor)).changes).toEqual(all.changes.slice(last + 1));
  },
);

test("a filtered poll can stop and go on inside one record of many changes", async () => {
  const { sandbox, connect } = await testRig();
  const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
  const { cursor } = await reader.call("list_changes");
  const ids = Array.from({ length: 60 }, (_, n) => `m${n}`);
  const labelsAdded = ids.map((id, n) => ({
    message: { id, threadId: id },
    labelIds: [n % 2 ? "STARRED" : "IMPORTANT"],
  }));
  const body = JSON.stringify({ history: [{ id: "2000", labelsAdded }], historyId: "2000" });
  sandbox.faults.inject({ on: "history.list", times: 2, reply: { status: 200, body } });

  const one = await reader.call("list_changes", { cursor, label: "STARRED" });
  const two = await reader.call("list_changes", { cursor: one.cursor, label: "STARRED" });
  expect([one.more, two.more]).toEqual([true, undefined]);
  expect([...one.changes, ...two.changes].map(({ messageId }) => messageId)).toEqual(
    ids.filter((_, n) => n % 2),
  );
});

test("summaries stop at 100 a call, and an arrival that is gone still counts", async () => {
  const { sandbox, connect } = await testRig();
  const reader = await connect("gmail-read");
  const { cursor } = await reader.call("list_changes");
  const [gone] = sandbox.mailbox.fill(120);
  sandbox.mailbox.store.remove(gone);
  const { changes, more } = await reader.call("list_changes", { cursor, summary: true });
  expect([changes.length, more]).toEqual([100, true]);
  expect(changes.slice(0, 2).map(({ snippet }) => snippet)).toEqual([undefined, "This is note 1."]);
  expect((await reader.fail("list_changes", { cursor, label: "Bils" })).message).toMatch(
    /list_labels/,
  );
});

test("cursors that release 0.1.0 gave out still open", async () => {
  const { sandbox, connect } = await testRig();
  const ids = sandbox.mailbox.fill(3).map(({ id }) => id);
  const reader = await connect("gmail-read");
  const after = async (cursor) =>
    (await reader.call("list_changes", { cursor })).changes.map(({ messageId }) => messageId);
  // At the start of the sandbox's history, and one change into its second record.
  expect(await after("4mRqm0WyIxMDAwIiwwXQ")).toEqual(ids);
  expect(await after("QBy4RZWyIxMDAzIiwxXQ")).toEqual(ids.slice(2));
});

test("an expired cursor says how to resync", async () => {
  const { sandbox, connect } = await testRig();
  const reader = await connect("gmail-read");
  const { cursor } = await reader.call("list_changes");
  await sandbox.mailbox.deliver({ text: "new" });
  sandbox.mailbox.expireHistory();
  expect((await reader.fail("list_changes", { cursor })).message).toMatch(
    /expired.*without a cursor.*search_threads/,
  );
});

test("a change that cannot fit is an error, not an empty page for ever", async () => {
  const { sandbox, connect } = await testRig();
  const labels = Array.from({ length: 12 }, (_, index) => `${"x".repeat(190)}${index}`);
  for (const name of labels) sandbox.mailbox.createLabel(name);
  const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
  const { cursor } = await reader.call("list_changes");
  await sandbox.mailbox.deliver({ text: "Hi" }, { labels });
  expect((await reader.fail("list_changes", { cursor })).message).toMatch(/--max-result-chars/);
});

test("a label is found in either Unicode form", async () => {
  const { sandbox, connect } = await testRig();
  const reader = await connect("gmail-read");
  const { cursor } = await reader.call("list_changes");
  sandbox.mailbox.fill(2, (n) => ({ labels: n ? ["INBOX"] : ["Büro"] }));
  const { changes } = await reader.call("list_changes", { cursor, label: "bu\u0308ro" });
  expect(changes).toMatchObject([{ labels: ["Büro"] }]);
});
