import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, xlsx } from "../fixtures/files.ts";
import { read, textOf } from "../fixtures/read.ts";
import { LIMITS } from "../limits.ts";
import { formatNumber, parseFormat } from "./xlsx-numbers.ts";

const rowsOf = async (...parts) => (await textOf(xlsx(...parts))).replace("# Sheet: Data\n", "");

test("an invoice has ISO dates, its formula's total and its hidden sheet", async () => {
  expect(await read(fixture("invoice.xlsx"))).toEqual({
    kind: "text",
    text: `# Sheet: Invoice LB-2041
Issued | 2026-03-09
Delivered | 2026-03-11T14:30:00
Item | Quantity | Price | Amount
Menu covers | 40 | 27.6 | 1104
Guest books | 3 | 60.1 | 180.3
Total due |  |  | 1284.3

# Sheet: Rates (hidden)
Late fee | 7%`,
    warnings: [],
  });
});

test("every type of cell", async () => {
  const sharedStrings =
    "<sst><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si></sst>";
  const row = `<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>a_x000D_b &amp; c</t></is></c>
    <c t="b"><v>1</v></c><c t="e"><v>#DIV/0!</v></c><c t="str"><f>X()</f><v>007</v></c>
    <c t="d"><v>2026-03-09</v></c></row>`;
  expect(await rowsOf(row, { sharedStrings })).toBe(
    "東京 | a b & c | TRUE | #DIV/0! | 007 | 2026-03-09",
  );
});

test("sparse cells keep their column, or are named when far away", async () => {
  const rows = `<row r="1"><c r="A1"><v>1</v></c><c r="C1"><v>3</v></c></row>
    <row r="1048576"><c r="B1048576"><v>2</v></c><c r="XFD1048576"><v>9</v></c></row>`;
  expect(await rowsOf(rows)).toBe("1 |  | 3\n\n | 2 | [XFD1048576] 9");
});

test("a formula without a result, and a hidden row, are pointed out", async () => {
  expect(await read(xlsx('<row hidden="1"><c><f>SUM(A2:A9)</f></c></row>'))).toMatchObject({
    text: "# Sheet: Data\n=SUM(A2:A9)",
    warnings: [expect.stringMatching(/hides/), expect.stringMatching(/without a result/)],
  });
});

test("a built-in date format in both date systems", async () => {
  const styles = '<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>';
  const row = '<row><c s="1"><v>36526</v></c></row>';
  expect(await rowsOf(row, { styles })).toBe("2000-01-01");
  expect(await rowsOf(row, { styles }, '<workbookPr date1904="1"/>')).toBe("2004-01-02");
});

test("one long string in every cell stops at the limit of text", async () => {
  const sharedStrings = `<sst><si><t>${"x".repeat(30_000)}</t></si></sst>`;
  const rows = `<row>${'<c t="s"><v>0</v></c>'.repeat(1000)}</row>`.repeat(100);
  const { text, warnings } = await read(xlsx(rows, { sharedStrings }));
  expect(text.length).toBe(LIMITS.textChars);
  expect(warnings).toEqual([expect.stringMatching(/^Only the first 5,000,000 characters/)]);
});

test.each([
  [0.1 + 0.2, "General", "0.3"],
  [100000.01 - 100000, "0.00", "0.01"],
  [1.00000001, "General", "1.00000001"],
  [1 / 3, "0.00", "0.333333333333333"],
  [1234567890123456, "0", "1234567890123456"],
  [1.5e-9, "0.0E+00", "1.5e-9"],
  [0.07, "0.0%", "7%"],
  [7, '0"%"', "7"],
  [2134, "00000", "02134"],
  [-5.5, "#,##0.00 [$€-407];[Red]-#,##0.00", "-5.5 €"],
  [12, '_("$"* #,##0.00_)', "12 $"],
  [3, '0 "days"', "3"],
  [1, "d/m/yy", "1900-01-01"],
  [61, "mmmm", "1900-03-01"],
  [36526, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2000-01-01"],
  [36526.999999999, "yyyy-mm-dd hh:mm", "2000-01-02T00:00:00"],
  [0.604166666666667, "h:mm AM/PM", "14:30:00"],
  [1.5, "[h]:mm", "36:00:00"],
  [1e20, "d/m/yy", "100000000000000000000"],
])("%d as %s reads %s", (value, code, expected) => {
  expect(formatNumber(value, parseFormat(code), false)).toBe(expected);
});

test("a difference of amounts has no noise", () => {
  const cents = fc.integer({ min: 0, max: 10_000_000 });
  fc.assert(
    fc.property(cents, fc.integer({ min: -5000, max: 5000 }), (base, change) => {
      const difference = (base + change) / 100 - base / 100;
      expect(formatNumber(difference, { kind: "number" }, false)).toBe(String(change / 100));
    }),
    { numRuns: 5000 },
  );
});
