import { expect, test } from "vitest";
import { Mailbox } from "./mailbox.ts";
import { search } from "./search.ts";

const mailbox = new Mailbox({ name: "Me", address: "me@example.com", aliases: [] });
await mailbox.deliver(
  {
    from: "Ana <ana@one.example>",
    to: "me@example.com",
    subject: "Invoice",
    text: "The blue door is open",
    messageId: "<a@one.example>",
    attachments: [{ filename: "march.pdf", content: "x".repeat(4000) }],
  },
  { labels: ["INBOX", "Bills/2026"], date: new Date("2026-01-15T07:59:00Z") },
);
await mailbox.deliver(
  {
    from: "bo@two.example",
    cc: "ana@one.example",
    subject: "News",
    html: "<style>p { color: red }</style><p>door, blue &amp; 明日の会議</p>",
    headers: { "List-Id": "<news.two.example>" },
  },
  { labels: ["UNREAD", "CATEGORY_UPDATES"], date: new Date("2026-07-15T07:01:00Z") },
);
await mailbox.deliver({ subject: "Binned", text: "blue" }, { labels: ["TRASH"] });

test.each([
  ["blue door", "News Invoice"],
  ['"blue door"', "Invoice"],
  ["blu OR red", ""],
  ["会議", "News"],
  ["blue from:ana OR from:bo -subject:news", "Invoice"],
  ["{from:ana list:news.two.example}", "News Invoice"],
  ["-(subject:(invoice OR binned))", "News"],
  ["to:me has:attachment filename:pdf larger:4k", "Invoice"],
  ["cc:ana is:unread category:updates smaller:1M", "News"],
  ["label:bills-2026 in:inbox is:read", "Invoice"],
  ["from:na@one.example", "Invoice"],
  ["from:me", ""],
  ["label:Label_1", ""],
  ["before:2026/01/15", "Invoice"],
  ["after:2026/07/15", "News"],
  [`before:${Date.parse("2026-01-15T07:59:00Z") / 1000}`, ""],
  ["in:trash newer_than:1d", "Binned"],
  ["in:trash older_than:1d", ""],
  ["rfc822msgid:a@one.example", "Invoice"],
  ['(open "door', "Invoice"],
])("%s finds [%s]", (query, subjects) => {
  const found = search(mailbox, { query }).map(({ parsed }) => parsed.subject);
  expect(found.join(" ")).toBe(subjects);
});
