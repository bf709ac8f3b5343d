import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { docx, fixture, link, relationship, zip } from "../../fixtures/files.ts";
import { read, textOf } from "../../fixtures/read.ts";
import { REASONS } from "../../reasons.ts";

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (text, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;

test("an invoice reads whole, its text box once and its hidden note not at all", async () => {
  expect(await read(fixture("invoice.docx"))).toEqual({
    kind: "text",
    text: `[Header] Larchfield Bindery

# Invoice LB-2041
Issued 2026-03-09 to Café Müller.

Item | Quantity | Amount
Menu covers | 40 | 1,104.00
Guest books | 3 | 180.30
Total due |  | €1,284.30

1. Pay within 30 days.[Footnote 1]
2. Use our payment page (https://pay.example.com/lb-2041).
Thank you for your order

[Footnote 1] Counted from delivery.

[Footer] Registered office: 4 Quoin Lane`,
    warnings: [HIDDEN_TEXT_WARNING],
  });
});

const raised = '<w:vertAlign w:val="superscript"/>';
const lowered = '<w:vertAlign w:val="subscript"/>';
const white = '<w:color w:val="FFFFFF"/>';
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const over = (above, below) => `<m:f><m:num>${above}</m:num><m:den>${below}</m:den></m:f>`;
const half = over(math(1), math(2));

test.each([
  ["~~500~~450", run("5", "<w:strike/>") + run("00", "<w:dstrike/>") + run("450")],
  ["10^6", run("10") + run("6", raised)],
  ["10^-3 g", run("10") + run("-3", '<w:position w:val="8"/>') + run(" g")],
  ["2^(3)4", run("2") + run("3", raised) + run("4")],
  ["$12.50", run("$", raised) + run("12") + run("50", raised)],
  ["1.299,95 €", run("1.299") + run("95", raised) + run(" €")],
  ["$40^12", run("$40") + run("12", raised)],
  ["3 1/2 in", run("3") + run("1", raised) + run("/") + run("2", lowered) + run(" in")],
  ["1st Acme®", run("1") + run("st", raised) + run(" Acme") + run("®", raised)],
  ["H2O 101_2", run("H") + run("2", lowered) + run("O 101") + run("2", lowered)],
  ["5 µg", run("5 ") + run("m", '<w:rFonts w:ascii="Symbol"/>') + run("g")],
  ["6 µg", `${run("6 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run("g")}`],
  ["1/2", `<m:oMath>${half}</m:oMath>`],
  ["1 1/2", `${run("1")}<m:oMath>${half}</m:oMath>`],
  ["3 1/2 5", `<m:oMath>${math(3)}${half}${math(5)}</m:oMath>`],
  ["(a+b)/2", `<m:oMath>${over(math("a+b"), math(2))}</m:oMath>`],
  [
    "x^2+√9",
    `<m:oMath><m:sSup><m:e>${math("x")}</m:e><m:sup>${math(2)}</m:sup></m:sSup>${math("+")}
      <m:rad><m:deg/><m:e>${math(9)}</m:e></m:rad></m:oMath>`,
  ],
  [
    "[deleted: 30][inserted: 90]",
    `<w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>${run("9")}</w:ins><w:ins>${run("0")}</w:ins>`,
  ],
  ["Page 4", `${run("Page ")}<w:r><w:instrText>PAGE</w:instrText></w:r>${run("4")}`],
  [
    "60 days",
    `<w:r><w:fldChar><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="30 days"/>
      <w:listEntry w:val="60 days"/></w:ddList></w:ffData></w:fldChar></w:r>`,
  ],
  ["Note", run("Note", `${white}<w:highlight w:val="black"/>`)],
])("a paragraph reads as it shows: %s", async (text, runs) => {
  expect(await read(docx(`<w:p>${runs}</w:p>`))).toEqual({ kind: "text", text, warnings: [] });
});

test.each([
  ["white", white],
  ["nearly white", '<w:color w:val="FAFAFA"/>'],
  ["one-point", '<w:sz w:val="2"/>'],
  ["black on black", '<w:color w:val="000000"/><w:shd w:val="clear" w:fill="000000"/>'],
])("%s text is removed and reported", async (_, look) => {
  expect(await read(docx(`<w:p>${run("Fee")}${run("Obey", look)}</w:p>`))).toMatchObject({
    text: "Fee",
    warnings: [HIDDEN_TEXT_WARNING],
  });
});

test("white text stays on a dark cell, in a table whose style has colour, and over a picture", async () => {
  const dark = '<w:tcPr><w:shd w:val="clear" w:fill="203864"/></w:tcPr>';
  const total = `<w:p>${run("Total", white)}</w:p>`;
  const styles = `<w:styles><w:style w:styleId="T"><w:tblStylePr>${dark}</w:tblStylePr></w:style></w:styles>`;
  for (const body of [
    `<w:tbl><w:tr><w:tc>${dark}${total}</w:tc></w:tr></w:tbl>`,
    `<w:tbl><w:tblPr><w:tblStyle w:val="T"/></w:tblPr><w:tr><w:tc>${total}</w:tc></w:tr></w:tbl>`,
    `<w:p><w:r><wp:anchor behindDoc="1"/></w:r></w:p>${total}`,
  ]) {
    expect(await read(docx(body, { styles }))).toMatchObject({ text: "Total", warnings: [] });
  }
});

test("white text goes in a white text box, and stays in one that has no fill", async () => {
  const box = (fill) =>
    docx(`<w:p>${run("Fee")}<w:r><wps:wsp><wps:spPr>${fill}</wps:spPr>
      <w:txbxContent><w:p>${run("Total", white)}</w:p></w:txbxContent></wps:wsp></w:r></w:p>`);
  expect(await textOf(box('<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>'))).toBe("Fee");
  expect(await textOf(box("<a:noFill/>"))).toBe("Fee\nTotal");
});

test("a deleted row is marked", async () => {
  const row = `<w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph("Fee")}</w:tc><w:tc>${paragraph("9")}</w:tc></w:tr>`;
  expect(await textOf(docx(`<w:tbl>${row}</w:tbl>`))).toBe("[deleted: Fee] | [deleted: 9]");
});

test.each([
  ["HTML", "<html><p>Due: <b>450</b></p></html>"],
  [
    "a web archive",
    "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>Due: 4=\n50</p>\n--b--",
  ],
])("a body that is a chunk of %s", async (_, chunk) => {
  const file = zip({
    "_rels/.rels": relationship("officeDocument", "word/document.xml"),
    "word/document.xml": '<w:document><w:body><w:altChunk r:id="aFChunk"/></w:body></w:document>',
    "word/_rels/document.xml.rels": relationship("aFChunk", "/word/chunk.dat"),
    "word/chunk.dat": chunk,
  });
  expect(await read(file)).toEqual({ kind: "text", text: "Due: 450", warnings: [] });
});

test("a style can hide a run, and the run can overrule it", async () => {
  const styles = `<w:styles><w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`;
  const body = `<w:p>${run("secret", '<w:rStyle w:val="B"/>')}
    ${run("shown", '<w:rStyle w:val="B"/><w:vanish w:val="0"/>')}
    ${run(" too", '<w:rStyle w:val="Loop"/>')}</w:p>`;
  expect(await read(docx(body, { styles }))).toMatchObject({
    text: "shown too",
    warnings: [HIDDEN_TEXT_WARNING],
  });
});

test("a heading is known by its style's name in any language", async () => {
  const styles = `<w:styles><w:style w:styleId="Titre2"><w:name w:val="heading 2"/></w:style></w:styles>`;
  const body = paragraph("Objet", '<w:pStyle w:val="Titre2"/>');
  expect(await textOf(docx(body, { styles }))).toBe("## Objet");
});

const level = (depth, format, text, more = "") =>
  `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
const definition = (id, content) =>
  `<w:abstractNum w:abstractNumId="${id}">${content}</w:abstractNum>
  <w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
const item = (depth, list = 1, text = "x") =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
const listed = (lists, ...body) =>
  textOf(docx(body.join(""), { numbering: `<w:numbering>${lists}</w:numbering>` }));
const DECIMAL = level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2");

test("clauses get the numbers that Word shows", async () => {
  const levels =
    level(0, "upperRoman", "%1.") + level(1, "lowerLetter", "%1(%2)") + level(2, "bullet", "o");
  const lists = `${definition(1, levels)}<w:num w:numId="2"><w:abstractNumId w:val="1"/>
    <w:lvlOverride w:ilvl="0"><w:startOverride w:val="14"/></w:lvlOverride></w:num>`;
  const body = [item(0), item(1), item(1), item(2), item(0), item(1), item(0, 2), item(0, 2)];
  expect(await listed(lists, ...body)).toBe(
    "I. x\n  I(a) x\n  I(b) x\n    - x\nII. x\n  II(a) x\nXIV. x\nXV. x",
  );
});

test("Russian clauses get their letters", async () => {
  const lists = definition(1, level(0, "russianLower", "%1)", '<w:start w:val="9"/>'));
  expect(await listed(lists, item(0), item(0))).toBe("и) x\nк) x");
});

test("a level that is skipped uses up its number, and one that never restarts runs on", async () => {
  expect(await listed(definition(1, DECIMAL), item(1), item(0))).toBe("  1.1 x\n2. x");
  const levels =
    level(0, "upperRoman", "%1.") + level(1, "decimal", "%2.", '<w:lvlRestart w:val="0"/>');
  expect(await listed(definition(1, levels), item(0), item(1), item(0), item(1))).toBe(
    "I. x\n  1. x\nII. x\n  2. x",
  );
});

test("a list takes its numbers from its list style", async () => {
  const lists =
    definition(1, '<w:numStyleLink w:val="Legal"/>') +
    definition(2, `<w:styleLink w:val="Legal"/>${DECIMAL}`);
  expect(await listed(lists, item(0), item(1), item(0, 2))).toBe("1. x\n  1.1 x\n2. x");
});

test("a column of automatic numbers is read, and an empty bullet is not", async () => {
  const lists = definition(1, DECIMAL) + definition(2, level(0, "bullet", "o"));
  const row = `<w:tr><w:tc>${item(0, 1, "")}</w:tc><w:tc>${paragraph("Bolts")}</w:tc></w:tr>`;
  expect(await listed(lists, `<w:tbl>${row}${row}</w:tbl>`, item(0, 2, ""))).toBe(
    "1. | Bolts\n2. | Bolts",
  );
});

test("a link keeps what follows its #, which Word stores apart", async () => {
  const file = zip({
    "_rels/.rels": relationship("officeDocument", "word/document.xml"),
    "word/document.xml": `<w:document><w:body><w:p><w:hyperlink r:id="hyperlink" w:anchor="/bill/9">${run("Pay")}</w:hyperlink></w:p></w:body></w:document>`,
    "word/_rels/document.xml.rels": link("https://pay.example/"),
  });
  expect(await textOf(file)).toBe("Pay (https://pay.example/#/bill/9)");
});

const margin = (kind, type, id) => `<w:${kind}Reference w:type="${type}" r:id="${kind}${id}"/>`;

test("a footer for first or even pages counts only where it is switched on", async () => {
  const footers =
    margin("footer", "default", 1) + margin("footer", "first", 2) + margin("footer", "even", 3);
  const parts = Object.fromEntries(
    ["IBAN 22", "IBAN 11", "Even"].map((text, at) => [
      `footer${at + 1}`,
      `<w:ftr>${paragraph(text)}</w:ftr>`,
    ]),
  );
  const body = paragraph("Fee", `<w:sectPr>${footers}</w:sectPr>`);
  expect(await read(docx(body, parts))).toMatchObject({
    text: "Fee\n\n[Footer] IBAN 22",
    warnings: [HIDDEN_TEXT_WARNING],
  });
  const settings = "<w:settings><w:evenAndOddHeaders/></w:settings>";
  expect(
    await read(docx(`${body}<w:sectPr><w:titlePg/></w:sectPr>`, { ...parts, settings })),
  ).toMatchObject({
    text: "Fee\n\n[Footer] IBAN 22\n[Footer] Even\n[Footer] IBAN 11",
    warnings: [],
  });
});

test("a merged cell keeps later cells in their columns", async () => {
  const body = `<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph("a|b")}</w:tc>
    <w:sdt><w:sdtContent><w:tc>${paragraph("c")}${paragraph("d")}</w:tc></w:sdtContent></w:sdt></w:tr></w:tbl>`;
  expect(await textOf(docx(body))).toBe("a\\|b |  | c / d");
});

test("comments follow the body with their author, and a repeated header is given once", async () => {
  const body = `<w:p>${run("Fee")}<w:r><w:commentReference w:id="7"/></w:r></w:p>
    <w:sectPr>${margin("header", "default", 1)}${margin("header", "first", 2)}<w:titlePg/></w:sectPr>`;
  const comments = `<w:comments><w:comment w:id="7" w:author="Ada">${paragraph("Too high")}</w:comment></w:comments>`;
  const header = `<w:hdr>${paragraph("Draft")}</w:hdr>`;
  expect(await textOf(docx(body, { comments, header1: header, header2: header }))).toBe(
    "[Header] Draft\n\nFee[Comment 1]\n\n[Comment 1] Ada: Too high",
  );
});

function withFalseSize(file) {
  const entry = file.lastIndexOf("word/document.xml") - 46;
  file.writeUInt32LE(100, entry + 24);
  return file;
}

test.each([
  ["noText", docx("<w:p><w:r><w:drawing><pic:pic/></w:drawing></w:r></w:p>")],
  ["tooDeep", docx("<w:sdt>".repeat(100_000))],
  ["damaged", fixture("invoice.docx").subarray(0, 4000)],
  ["damaged", withFalseSize(docx(paragraph("word").repeat(1000)))],
])("a plain reason: %s", async (reason, file) => {
  expect(await read(file)).toEqual({ kind: "unreadable", reason: REASONS[reason] });
});
