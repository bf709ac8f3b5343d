import { expect, test } from "vitest";
import { forwardOf, quoteOf } from "./history.ts";
import { chooseParent, stateOf } from "./parent.ts";
import { reachesPeopleOf } from "./recipients.ts";
import { planReply } from "./reply.ts";
import { senderHeaders } from "./send-as.ts";

const [ME, ALIAS, ANN, BO] = [
  "me@example.com",
  "shop@example.com",
  "ann@example.org",
  "bo@example.org",
];
const sendAs = [
  { address: ME, name: "Olive Ash", isDefault: true, isPrimary: true },
  { address: ALIAS, replyTo: "desk@example.com", isDefault: false, isPrimary: false },
];
const message = (headers, ...labels) => ({
  ...stateOf(labels),
  headers: Object.entries({
    From: ANN,
    To: ME,
    Subject: "Plans",
    "Message-ID": "<1@example.org>",
    ...headers,
  }).map(([name, value]) => ({ name, value })),
});
const bare = (list) => list.map(({ address }) => address);
function plan(parent, choices = {}, thread = []) {
  const reply = planReply({ parent, thread, sendAs }, choices);
  return { ...reply, to: bare(reply.to), cc: bare(reply.cc), alias: reply.alias.address };
}
const warning = (words) => ({ warnings: [expect.stringContaining(words)] });
const all = { replyAll: true };

test.each([
  [
    "a contact form",
    message({ From: ME, "Reply-To": "cy@example.net" }, "SENT"),
    {},
    { to: ["cy@example.net"] },
  ],
  [
    "a form with a copy",
    message({ From: ME, Cc: BO, "Reply-To": ANN }, "SENT"),
    all,
    { to: [ANN], cc: [BO] },
  ],
  [
    "one's own mail with a Reply-To",
    message({ From: ALIAS, To: `${ME}, ${BO}`, "Reply-To": "desk@example.com" }, "SENT"),
    {},
    { to: [BO], alias: ALIAS },
  ],
  [
    "a malformed Cc",
    message({ Cc: `taro..k@example.org, ${BO}` }),
    all,
    { to: [ANN], cc: [BO], unusable: 1, ...warning("Left out: 1") },
  ],
  [
    "mail to an alias",
    message({ To: "Shop+x@example.com", Cc: ME }),
    {},
    { alias: ALIAS, warnings: [] },
  ],
  [
    "a list that delivers to an alias",
    message({ To: "l@example.org", "List-Id": "<l>", "Delivered-To": ALIAS }),
    all,
    { alias: ALIAS, warnings: [] },
  ],
  [
    "one's own mail from an alias",
    message({ From: ALIAS, To: BO }, "SENT"),
    {},
    { alias: ALIAS, to: [BO] },
  ],
  [
    "an id without brackets",
    message({ "Message-ID": "1@example.org" }),
    {},
    { inReplyTo: "<1@example.org>", warnings: [] },
  ],
  [
    "an id that is none",
    message({ "Message-ID": "12 34" }),
    {},
    { inReplyTo: undefined, ...warning("Message-ID") },
  ],
  [
    "a Reply-To elsewhere",
    message({ "Reply-To": "ann@evil.example" }),
    {},
    warning("another domain"),
  ],
  ["a Reply-To next door", message({ "Reply-To": "desk@help.example.org" }), {}, { warnings: [] }],
  ["mail to an old address", message({ To: BO, "Delivered-To": BO }), all, { warnings: [] }],
  ["a blind copy", message({ To: BO }), all, warning("Bcc")],
  [
    "all but one",
    message({ Cc: `${BO}, cy@example.org` }),
    { ...all, without: ["BO@example.org"] },
    { cc: ["cy@example.org"] },
  ],
  ["all but the sender", message({ Cc: BO }), { ...all, without: [ANN] }, { to: [BO], cc: [] }],
  [
    "with one moved to Bcc",
    message({ Cc: BO }),
    { ...all, bcc: [{ address: BO }] },
    { to: [ANN], cc: [] },
  ],
  ["with one added", message({}), { to: [{ address: BO }] }, { to: [ANN, BO] }],
  [
    "to another in their place",
    message({}),
    { ...all, to: [{ address: BO }], replacesUsual: true },
    { to: [BO], cc: [ANN] },
  ],
])("a reply: %s", (_, parent, choices, expected) => {
  expect(plan(parent, choices)).toMatchObject(expected);
});

test("a misspelt address in without is refused", () => {
  expect(() => plan(message({ Cc: BO }), { ...all, without: ["bob@example.org"] })).toThrow(
    "without[0]",
  );
});

test("the alias that the owner used before answers mail that does not name them", () => {
  const thread = [message({ From: ALIAS }, "SENT")];
  expect(plan(message({ To: "l@example.org" }), {}, thread).alias).toBe(ALIAS);
});

test("an alias has its Reply-To, and the account's name if it has none", () => {
  expect(senderHeaders(sendAs[1], sendAs)).toEqual({
    from: { name: "Olive Ash", address: ALIAS },
    replyTo: [{ address: "desk@example.com" }],
  });
});

test("the parent is not the owner's forward or a reaction, unless nothing else is there", async () => {
  const ann = message({});
  const forward = message({ From: ME, To: BO, Subject: "Fwd: Plans" }, "SENT");
  const mixed = message({ From: BO, "Content-Type": "multipart/alternative" });
  const parts = (mimeType) => async () => ({
    mimeType: "multipart/alternative",
    parts: [{ mimeType, headers: [], parts: [] }],
  });
  expect(
    await chooseParent([ann, forward, mixed], parts("text/vnd.google.email-reaction+json")),
  ).toBe(ann);
  expect(await chooseParent([ann, forward, mixed], parts("text/html"))).toBe(mixed);
  expect(await chooseParent([forward])).toBe(forward);
});

test("a reply to strangers reaches none of the parent's people", () => {
  const reaches = (...to) =>
    reachesPeopleOf(
      message({}),
      { to: to.map((address) => ({ address })), cc: [], bcc: [] },
      sendAs,
    );
  expect([reaches(ANN, BO), reaches(BO), reaches(BO, ME)]).toEqual([true, false, false]);
});

const original = (text, headers) => ({
  ...message({ From: `Ann Lee <${ANN}>`, ...headers }),
  date: new Date("2026-03-02T02:30:00Z"),
  text,
});

test("a quote is dated in local time", () => {
  expect(quoteOf(original("Well?\n\n> So"), "America/Los_Angeles", 100)).toBe(
    `On Sun, Mar 1, 2026 at 6:30 PM Ann Lee <${ANN}> wrote:\n> Well?\n>\n> > So`,
  );
});

test("a quote of 15 MB is cut between words, and marked so", () => {
  const quote = quoteOf(original("sum 12345\n".repeat(1_500_000)), "UTC", 26);
  expect(quote).toMatch(/wrote:\n> sum 12345\n> sum 12345\n> sum\n> \[The rest .* not quoted\.\]$/);
});

test("a forward's block has one line for each field, without hidden text", () => {
  const headers = { Subject: "=?UTF-8?Q?Plans=0D=0ATo:_x?=\u{e0068}", Bcc: BO };
  expect(forwardOf(original("Hi", headers), "UTC").split("\n")).toEqual([
    "---------- Forwarded message ---------",
    `From: Ann Lee <${ANN}>`,
    "Date: Mon, Mar 2, 2026 at 2:30 AM",
    "Subject: Plans To: x",
    `To: <${ME}>`,
    "",
    "Hi",
  ]);
});
