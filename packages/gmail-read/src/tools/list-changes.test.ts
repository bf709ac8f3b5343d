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
