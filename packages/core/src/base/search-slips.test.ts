import { expect, test } from "vitest";
import { withLocalDates } from "./query-dates.ts";
import { slipsInSearch } from "./search-slips.ts";

const NAMES = [
  "Keep",
  "Tax returns",
  "Keep/Old",
  "Home/Leases",
  "Important stuff",
  "VIP/ann@example.com",
];
const LABELS = NAMES.map((name, index) => ({ id: `Label_${index}`, name }));
const slips = (query, wanted) => slipsInSearch(withLocalDates(query), wanted, async () => LABELS);

test.each([
  ["in:inbox -label:Kepe", "-label:Kepe names no label"],
  ["-(is:starred OR label:Kepe)", "-label:Kepe names no label"],
  ["(-label:{Keep Kepe}) before:1772323200", "-label:Kepe names no label"],
  ["-is:stared", "-is:stared names no label"],
  ["-label:Label_0", 'label:"Keep"'],
  ["-label:Leases", 'label:"Home/Leases"'],
  ["-label:Tax returns", 'needs quotes: label:"Tax returns"'],
  ["-label:Important stuff", 'needs quotes: label:"Important stuff"'],
  ["-label:ann@example.com", '-label:… names no label. Give the whole name: label:"…"'],
  ["-lable:Keep", "lable: is no Gmail operator"],
  ["-sender:(ann OR bo)", "sender: is no Gmail operator"],
  ["-has:attachments", "no search -has:attachments"],
  ["-category:promotion", "no search -category:promotion"],
  ["-(from:ann or from:bo)", "OR in capitals"],
  ["-from:(ann or bo)", "OR in capitals"],
  ...[
    "- label:Keep",
    "–label:Keep",
    "--label:Keep",
    "!is:starred",
    "NOT urgent",
    "not (in:sent)",
  ].map((query) => [query, "one plain minus sign"]),
  ...["-label: Keep", "from: is:unread", "from:()", 'from:""'].map((query) => [query, "no value"]),
  ["larger:10 MB", "such as 10M"],
  ["larger:1.5M", "such as 10M"],
  ["older_than:month", "such as 14d"],
  ["before:March", "such as 2026/03/31"],
  ['before:"2026/03/01 09:30"', "such as 2026/03/31"],
])("%s lets in mail that is not meant", async (query, advice) => {
  expect(await slips(query, "widening")).toContain(advice);
});

test.each([
  ["label:Kepe", "names no label"],
  ["sender:ann", "no Gmail operator"],
  ["from:ann or from:bo", "OR in capitals"],
  ["after:2026/03/01 before:2026/03/01", "give before: the next day"],
])("%s only finds less", async (query, advice) => {
  expect(await slips(query, "widening")).toBeUndefined();
  expect(await slips(query, "all")).toContain(advice);
});

test.each([
  '-label:keep -label:"Tax returns" -label:tax-returns -label:home-leases -label:(Keep OR unread)',
  "-label:Keep old invoices",
  "-is:starred -in:chats -has:yellow-star -category:social -label:^smartlabel_receipt",
  'Re: lunch - not today, tea or coffee subject:(Fwd: ref:12 - not from:) "NOT -label:Kepe"',
  "https://example.com/a -https://example.com/b 10:30 -5 larger:10M m.smith@example.com",
  "after:2026/03/01 before:2026/03/02 older_than:1y after:1900/01/01",
  "after:2026/03/01 OR before:2026/01/01",
  "{after:2026/03/01 before:2026/01/01}",
])("%s has no slip", async (query) => {
  expect(await slips(query, "all")).toBeUndefined();
});
