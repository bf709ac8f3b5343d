import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, link, relationship, xlsx } from "../../fixtures/files.ts";
import { read, textOf } from "../../fixtures/read.ts";
import { LIMITS } from "../../limits.ts";
import { withoutNoise } from "../cell-values.ts";
import { NumberFormat } from "../number-format.ts";

const rowsOf = async (...parts) => (await textOf(xlsx(...parts))).replace("# Sheet: Data\n", "");

test("an invoice has ISO dates, its formula's total, and names its hidden sheet", async () => {
  expect(await read(fixture("invoice.xlsx"))).toEqual({
    kind: "text",
    text: `# Sheet: Invoice LB-2041
Issued | 2026-03-09
Delivered | 2026-03-11T14:30:00
Item | Quantity | Price | Amount
Menu covers | 40 | 27.6 | 1104
Guest books | 3 | 60.1 | 180.3
Total due |  |  | 1284.3`,
    warnings: ['Left out as hidden: sheet "Rates". Pass includeHidden to read them.'],
  });
  expect(await textOf(fixture("invoice.xlsx"), { includeHidden: true })).toContain(
    "# Sheet: Rates (hidden)\nLate fee | 7%",
  );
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

test("numbers on two lines of a cell stay two", async () => {
  expect(await rowsOf('<row><c t="str"><v>Net\nsum 12\n500</v></c></row>')).toBe("Net sum 12; 500");
});

test("sparse cells keep their column, or are named when far away", async () => {
  const rows = `<row r="1"><c r="A1"><v>1</v></c><c r="C1"><v>3</v></c></row>
    <row r="1048576"><c r="B1048576"><v>2</v></c><c r="XFD1048576"><v>9</v></c></row>`;
  expect(await rowsOf(rows)).toBe("1 |  | 3\n\n | 2 | [XFD1048576] 9");
});

test("a formula without a result is pointed out", async () => {
  expect(await read(xlsx("<row><c><f>SUM(A2:A9)</f></c></row>"))).toMatchObject({
    text: "# Sheet: Data\n=SUM(A2:A9)",
    warnings: [expect.stringMatching(/without a result/)],
  });
});

test("the 0 that a program saves in place of a result is not passed off as one", async () => {
  const row = "<row><c><v>0</v></c><c><f>B2*C2</f><v>0</v></c><c><f>A2</f><v>5</v></c></row>";
  expect(await read(xlsx(row, {}, '<calcPr fullCalcOnLoad="1"/>'))).toMatchObject({
    text: "# Sheet: Data\n0 | =B2*C2 | 5",
    warnings: [expect.stringMatching(/without a result/)],
  });
  expect(await rowsOf(row)).toBe("0 | 0 | 5");
});

test("the later cells of an uncalculated formula name its first", async () => {
  const rows = `<row><c><f t="array" ref="A1:A2">D1:D2*2</f><v>0</v></c><c><f t="shared" ref="B1:B2" si="0">D1</f></c></row>
    <row><c><v>0</v></c><c><f t="shared" si="0"/></c><c><v>0</v></c></row><row><c><v>0</v></c></row>`;
  expect(await rowsOf(rows, {}, '<calcPr fullCalcOnLoad="1"/>')).toBe(
    "=D1:D2*2 | =D1\n[formula from A1] | [formula from B1] | 0\n0",
  );
});

test.each([
  ['[>=1000]0,"k";0', 1234, "1k [exact 1234]"],
  ['[>=1000]0,"k";0', -1234, "-1234"],
  ["[<1]0%;0", 5, "5"],
  ['[=0]"-";dd/mm/yyyy', 46090, "2026-03-09"],
  ['[=0]"-";dd/mm/yyyy', 0, "-"],
])("the format %s shows %d by the section whose condition it meets", (code, value, shown) => {
  expect(new NumberFormat(code).show(value)).toBe(shown);
});

const ONE = '<row><c r="A1"><v>1</v></c></row>';
const sheetLinks = (list) => ({ "xl/_rels/worksheet.xml.rels": list });

test("a sheet's printed header and footer are read, without their codes", async () => {
  const margins = `<headerFooter><oddHeader>&amp;C&amp;"Arial,Bold"&amp;12 2026 in &amp;KFF0000R&amp;&amp;D</oddHeader>
    <oddFooter>&amp;L&amp;8IBAN 22&amp;CPage &amp;P of &amp;N&amp;R&amp;K01+00033 Mill Lane</oddFooter>
    <firstFooter>IBAN 11</firstFooter></headerFooter>`;
  expect(await rowsOf(ONE, {}, "", margins)).toBe(
    "1\n\n[Header] 2026 in R&D\n[Footer] IBAN 22 | 33 Mill Lane",
  );
});

test("a link keeps what follows its #", async () => {
  const links = '<hyperlinks><hyperlink ref="A1" r:id="hyperlink" location="/9"/></hyperlinks>';
  expect(await rowsOf(ONE, {}, "", links, sheetLinks(link("https://pay.example/")))).toBe(
    "1 (https://pay.example/#/9)",
  );
});

test("a threaded comment comes without the notice for older programs", async () => {
  const text = `[Threaded comment]\n\nYour version of Excel allows you to read this threaded comment.
    Learn more: https://go.microsoft.com/fwlink/?linkid=870924\n\nComment:\n    Too high_x000D_\nReply:\n    Agreed`;
  const comments = `<comments><comment ref="A1"><text><t>${text}</t></text></comment></comments>`;
  const links = sheetLinks(relationship("comments", "comments.xml"));
  expect(await rowsOf(ONE, { comments }, "", "", links)).toBe(
    "1\n\n[Comment on A1] Comment: Too high Reply: Agreed",
  );
});

test("a form's tick boxes give their state, place and label", async () => {
  const control = (id, row) =>
    `<control shapeId="${id}" r:id="box${id}"><controlPr><anchor><from><xdr:col>1</xdr:col><xdr:row>${row}</xdr:row></from></anchor></controlPr></control>`;
  const drawing = `<xdr:wsDr><xdr:sp><xdr:cNvPr id="1" hidden="1"/>
    <xdr:txBody><a:p><a:r><a:t>Express</a:t></a:r></a:p></xdr:txBody></xdr:sp></xdr:wsDr>`;
  const parts = {
    drawing,
    box1: '<formControlPr objectType="CheckBox" checked="Checked"/>',
    box2: '<formControlPr objectType="Radio"/>',
    box3: '<formControlPr objectType="Button"/>',
  };
  const links = Object.keys(parts).map(
    (name) => `<Relationship Id="${name}" Type="t/${name}" Target="${name}.xml"/>`,
  );
  const controls = `<controls>${control(1, 4)}${control(2, 5)}${control(3, 6)}</controls>`;
  expect(
    await rowsOf(
      ONE,
      parts,
      "",
      controls,
      sheetLinks(`<Relationships>${links.join("")}</Relationships>`),
    ),
  ).toBe("1\n\n[Box on B5] ☒ Express\n[Box on B6] ☐");
});

test("a file's own palette says what is white", async () => {
  const palette = [...Array(8).fill("ffffffff"), "ffffffff", "ff203864"].map(
    (rgb) => `<rgbColor rgb="${rgb}"/>`,
  );
  const styles = `<styleSheet><fonts><font><color indexed="9"/></font></fonts><cellXfs><xf/></cellXfs>
    <colors><indexedColors>${palette.join("")}</indexedColors></colors></styleSheet>`;
  expect(await rowsOf(ONE, { styles })).toBe("1");
});

const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode=";;;"/></numFmts>
  <fonts><font/><font><color rgb="FFFFFFFF"/></font><font><strike/></font></fonts>
  <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FF203864"/></patternFill></fill></fills>
  <cellXfs><xf/><xf numFmtId="164"/><xf fontId="1"/><xf fontId="1" fillId="1"/><xf fontId="2"/></cellXfs></styleSheet>`;
const [BLANK, WHITE, WHITE_ON_BLUE, STRUCK] = [1, 2, 3, 4];
const cell = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

test("hidden rows, columns and cells are left out and named, or marked on request", async () => {
  const rows = `<row>${cell(10)}${cell(1)}${cell(7, BLANK)}</row><row hidden="1">${cell(500)}</row>
    <row>${cell(20)}${cell(2)}${cell(8, WHITE)}</row><row>${cell(30)}${cell(3)}${cell(9)}</row>`;
  const file = xlsx(rows, { styles }, "", '<cols><col min="2" max="2" hidden="1"/></cols>');
  expect(await read(file)).toMatchObject({
    text: "# Sheet: Data\n10\n20\n30 | 9",
    warnings: [
      'Left out as hidden: row 2 and column B and cells C1, C3 of "Data". Pass includeHidden to read them.',
    ],
  });
  expect(await read(file, { includeHidden: true })).toMatchObject({
    text: `# Sheet: Data
10 | [hidden] 1 | [hidden] 7
[hidden row] 500
20 | [hidden] 2 | [hidden] 8
30 | [hidden] 3 | 9`,
    warnings: [],
  });
});

test("white text stays on a dark fill, and where a rule may give it one", async () => {
  const rule = '<conditionalFormatting sqref="B1:B9"/>';
  const row = `<row>${cell(1, WHITE_ON_BLUE)}${cell(2, WHITE)}</row>`;
  expect(await rowsOf(row, { styles }, "", rule)).toBe("1 | 2");
});

test("a value under a merged cell is hidden", async () => {
  const merge = '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>';
  expect(await rowsOf(`<row>${cell(1)}${cell(2)}${cell(3)}</row>`, {}, "", merge)).toBe("1 |  | 3");
});

test("a merged cell shows though its first row or column is hidden", async () => {
  const rows = `<row hidden="1"><c r="A1"><v>7</v></c><c r="C1"><v>500</v></c></row>
    <row><c r="C2"><v>20</v></c></row><row><c r="A3"><v>8</v></c><c r="C3"><v>30</v></c></row>`;
  const layout = `<cols><col min="1" max="1" hidden="1"/></cols>
    <mergeCells><mergeCell ref="A1:B2"/><mergeCell ref="A3:B3"/></mergeCells>`;
  expect(await rowsOf(rows, {}, "", layout)).toBe("7 | 20\n8 | 30");
});

test("struck cells and raised runs are marked", async () => {
  const power = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r>';
  const row = `<row>${cell(500, STRUCK)}<c t="inlineStr"><is>${power}</is></c></row>`;
  expect(await rowsOf(row, { styles })).toBe("~~500~~ | 10^6");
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
  [1 / 3, "0.00", "0.33 [exact 0.333333333333333]"],
  [1234567890123456, "General", "1234567890123456"],
  [123456, "0.0E+00", "1.2E+05 [exact 123456]"],
  [0.07, "0.0%", "7.0%"],
  [0.0725, "0%", "7% [exact 7.25%]"],
  [15, '0"%"', "15%"],
  [-40, '0.00" Cr";0.00" Dr"', "40.00 Dr [exact -40]"],
  [-40, "0.00;(0.00)", "(40.00)"],
  [1234567, "#,##0,", "1,235 [exact 1234567]"],
  [12345678, "000-00-0000", "012-34-5678"],
  [5551234567, "(000) 000-0000", "(555) 123-4567"],
  [1.5, "# ?/?", "1 1/2 [exact 1.5]"],
  [2134, "00000", "02134"],
  [1234.5, "#,##0.00 [$€-407]", "1,234.50 €"],
  [-5.5, "#,##0.00;[Red]#,##0.00", "5.50 [exact -5.5]"],
  [12, '_("$"* #,##0.00_)', "$12.00"],
  [3, '0 "days"', "3 days"],
  [3, '0 "unclosed', "3"],
  [73.96 / 86_400, "mm:ss.00", "00:01:13.960"],
  [1, "d/m/yy", "1900-01-01"],
  [61, "mmmm", "1900-03-01"],
  [36526, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2000-01-01"],
  [36526.999999999, "yyyy-mm-dd hh:mm", "2000-01-02T00:00:00"],
  [0.604166666666667, "h:mm AM/PM", "14:30:00"],
  [1.5, "[h]:mm", "36:00:00"],
  [1.5625, "h:mm", "13:30:00 [exact 37:30:00]"],
  [36526.75, "h:mm", "2000-01-01T18:00:00"],
  [0, "dd/mm/yyyy", "0"],
  [36526, '"Due "d mmm', "Due 2000-01-01"],
  [1e20, "d/m/yy", "100000000000000000000"],
])("%d as %s reads %s", (value, code, expected) => {
  expect(new NumberFormat(code).show(value)).toBe(expected);
});

test("a difference of amounts has no noise", () => {
  const cents = fc.integer({ min: 0, max: 10_000_000 });
  fc.assert(
    fc.property(cents, fc.integer({ min: -5000, max: 5000 }), (base, change) => {
      const difference = (base + change) / 100 - base / 100;
      expect(withoutNoise(difference)).toBe(String(change / 100));
    }),
    { numRuns: 5000 },
  );
});
