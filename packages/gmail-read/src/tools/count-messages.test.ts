import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test("the count is exact across pages, and its query leaves out later arrivals", async () => {
  const { sandbox, connect } = await testRig();
  const deliver = (number, date) =>
    sandbox.mailbox.deliver(`From: news@example.com\nSubject: No. ${number}\n\nHi`, { date });
  for (let number = 1; number <= 620; number += 1)
    await deliver(number, new Date(number * 86_400_000));
  const reader = await connect("gmail-read");

  const { count, query, sample } = await reader.call("count_messages", {
    query: "from:news@example.com OR nothing",
  });
  expect([count, sample.length, sample[0].subject, sample[4].subject]).toEqual([
    620,
    5,
    "No. 620",
    "No. 1",
  ]);
  await deliver(621, new Date(Date.now() + 5000));
  expect(await reader.call("count_messages", { query })).toMatchObject({ count: 620 });
});

test.each(['subject:"open', "a) OR (b", "{a"])(
  "the query %s could escape its pin, and is refused",
  async (query) => {
    const reader = await (await testRig()).connect("gmail-read");
    expect(await reader.fail("count_messages", { query })).toMatchObject({
      category: "invalid_input",
    });
  },
);

test("Spam and Trash are counted where the query names them", async () => {
  const { sandbox, connect } = await testRig();
  for (const label of ["SPAM", "TRASH", "INBOX"]) {
    await sandbox.mailbox.deliver({ text: "Offer" }, { labels: [label], date: new Date(1e12) });
  }
  const reader = await connect("gmail-read");
  for (const query of ["in:spam", "in:trash offer", "offer"]) {
    expect(await reader.call("count_messages", { query })).toMatchObject({ count: 1 });
  }
});

test("a count or a search says which label in its query does not exist, wanted or excluded", async () => {
  const { sandbox, connect } = await testRig();
  sandbox.mailbox.fill(2, (n) => ({
    labels: n ? ["INBOX"] : ["Keep", "R&D (2026)", "Büro", "Tax", "Tax/Old bills"],
  }));
  const reader = await connect("gmail-read");
  for (const [query, note] of [
    ["label:Kepe", "label:Kepe names no label"],
    ["note -label:Kepe", "-label:Kepe names no label"],
    ["label:R&D (2026)", 'needs quotes: label:"R&D (2026)"'],
    ["label:“R&D (2026)”", 'needs quotes: label:"R&D (2026)"'],
    ["label:Bu\u0308ro", 'label:"Büro"'],
    ["-label:tax", 'nested in it, such as label:"Tax/Old bills"'],
    ["-label:tax -label:tax-old-bills", undefined],
    ["-label:keep -is:starred -from:ann", undefined],
  ]) {
    for (const tool of ["count_messages", "list_senders", "search_threads", "search_messages"]) {
      expect((await reader.call(tool, { query })).note).toEqual(
        note && expect.stringContaining(note),
      );
    }
  }
});
