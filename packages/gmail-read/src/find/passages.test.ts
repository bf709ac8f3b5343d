import fc from "fast-check";
import { expect, test } from "vitest";
import { findPassages } from "./passages.ts";

const FILLER = "Nothing of any interest is said in this rather long and dull paragraph.";
const among = (paragraph) => [FILLER, paragraph, FILLER].join("\n\n");
const padded = (words) => `${words} The rest of the paragraph makes it long enough to stand alone.`;

test.each([
  ["CAFE resume", "Le résumé du café."],
  ["résumé", "The RESUME is here."],
  ["cafe", "Un cafe\u0301 noir."],
  ["strasse lodz", "Die Straße nach Łódź."],
  ["οδος", "Η ΟΔΌΣ μας."],
  ["istanbul", "İSTANBUL."],
  ["frist", "Die Kündigungsfrist."],
  ["code gate?", "The gate code is 4471."],
  ['"gate code"', "The gate\ncode is 4471."],
  ["termination", "Notice of termi-\nnation."],
  ["email", "Send an e-mail."],
  ["wi-fi", "The Wi-Fi password."],
  ["wifi", "The WI-FI password."],
  ["Wi-Fi", "The wifi password."],
  ["jean-pierre", "Ask Jean-\nPierre."],
  ["CHECK-IN", "The check\u2011in is at three."],
  ["check-in", "You can check in at three."],
  ["follow up", "The follow-up is at three."],
  ["term due", "The long-term fee is past-due."],
  ["andre-marie", "Ask Andre\u0301-Marie."],
  ["A-17", "Gate A\u201117."],
  ["office", "The oﬃce."],
  ["解約", "契約の解\n約について。"],
  ["(1,200.50)", "It costs 1,200.50 now."],
  ["1200.50", "It costs $1,200.50 now."],
  ["1,200.50", "Es kostet 1.200,50 € netto."],
  ["1200,50€", "Il coûte 1\u202f200,50\u00a0€ net."],
  ["€40", "It costs € 40 now."],
  ["555-0142", "Call 555 0142 now."],
  ["555 0142", "Call 555-0142 now."],
  ["DE8937040044", "Pay to DE89 3704 0044."],
  ["a1042", "Order A-1042."],
  ["10-12", "It runs 10–12 May."],
  ["500", "Bolts,12,500,3.20"],
  ["11", "It was on 2021-11-05."],
  ["4.25%", "The rate is 4.250% now."],
  ["12,5", "Es wiegt 12,500 kg."],
  ["c++ a.*b", "Use C++ for a.*b here."],
])("%j finds %j", (find, words) => {
  expect(findPassages(among(padded(words)), find)).toEqual([padded(words)]);
});

test.each([
  ["cat", "Our communication."],
  ["4.25", "It costs 4250."],
  ["cat", "Our communi-\ncation."],
  ["check-in", "A check is in the post."],
  ["42", "Invoice 1042."],
  ["1250", "It costs 12.50."],
  ["12", "Items 1 2 3."],
  ["gate code", "The gate is open."],
  ["gate code", `The gate. ${FILLER.repeat(5)} The code.`],
  ["a.c", "abc"],
])("%j is not in %j", (find, text) => {
  expect(findPassages(text, find)).toEqual([]);
});

test("a heading brings its paragraph, and the page that it is on", () => {
  const clause =
    "14.2 Termination\n\nEither party may end this agreement on ninety days of notice.";
  const text = `[Page 1]\n${FILLER}\n\n[Page 2]\n${among(clause)}`;
  expect(findPassages(text, "termination")).toEqual([`[Page 2]\n${clause}`]);
});

test("a long paragraph is cut between sentences, and near matches share a passage", () => {
  const run = `${FILLER} `.repeat(30);
  const passages = findPassages(
    `${run}One zebra. Two zebras. ${run}A third zebra. ${run}`,
    "zebra",
  );
  expect(passages).toHaveLength(2);
  for (const passage of passages) expect(passage).toMatch(/^Nothing .{200,800}paragraph\.$/);
});

test("a word is found wherever it stands, whatever is before it", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 900, size: "max" });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(findPassages(`${before} Zébra ${after}`, "zebra").join()).toContain("Zébra");
    }),
    { numRuns: 40 },
  );
});

test.each([
  ["1 234 567,89", " word"],
  ["1\u202f234\u202f567,89", " word"],
  ["1,234,567.89", "です"],
])("a passage has all of %j or none, wherever its edges fall", (amount, word) => {
  const words = (length) => word.repeat(length).slice(0, length);
  const gap = word.startsWith(" ") ? " " : "";
  const shown = new Set();
  for (let length = 150; length < 520; length++) {
    const side = [words(length), amount, words(600)].join(gap);
    const before = [words(600), amount, words(length)].join(gap);
    for (const text of [`total${side}`, `${before}${gap}total`]) {
      shown.add(/\d.*\d|\d/.exec(findPassages(text, "total").join())?.[0]);
    }
  }
  expect(shown).toEqual(new Set([amount, undefined]));
});
