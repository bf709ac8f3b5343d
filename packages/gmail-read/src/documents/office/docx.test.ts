import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { docx, fixture, zip } from "../fixtures/files.ts";
import { read, textOf } from "../fixtures/read.ts";
import { REASONS } from "../reasons.ts";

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

test("tracked changes read as accepted, and field codes are left out", async () => {
  const content = await read(
    docx(`<w:p>${run("Pay in ")}<w:del><w:r><w:delText>60</w:delText></w:r></w:del>
      <w:moveFrom>${run("soon")}</w:moveFrom><w:ins>${run("30")}</w:ins>
      <w:r><w:instrText>PAGE</w:instrText></w:r></w:p>`),
  );
  expect(content).toMatchObject({
    text: "Pay in 30",
    warnings: [expect.stringMatching(/tracked/)],
  });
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

test("clauses get the numbers that Word shows", async () => {
  const level = (depth, format, text) =>
    `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering = `<w:numbering><w:abstractNum w:abstractNumId="0">
    ${level(0, "upperRoman", "%1.")}${level(1, "lowerLetter", "%1(%2)")}${level(2, "bullet", "o")}
    </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/>
    <w:lvlOverride w:ilvl="0"><w:startOverride w:val="14"/></w:lvlOverride></w:num></w:numbering>`;
  const item = (depth, list = 1) =>
    paragraph("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
  const body = [item(0), item(1), item(1), item(2), item(0), item(1), item(0, 2), item(0, 2)];
  expect(await textOf(docx(body.join(""), { numbering }))).toBe(
    "I. x\n  I(a) x\n  I(b) x\n    - x\nII. x\n  II(a) x\nXIV. x\nXV. x",
  );
});

test("a merged cell keeps later cells in their columns", async () => {
  const body = `<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph("a|b")}</w:tc>
    <w:sdt><w:sdtContent><w:tc>${paragraph("c")}${paragraph("d")}</w:tc></w:sdtContent></w:sdt></w:tr></w:tbl>`;
  expect(await textOf(docx(body))).toBe("a\\|b |  | c / d");
});

test("comments follow the body with their author, and a repeated header is given once", async () => {
  const body = `<w:p>${run("Fee")}<w:r><w:commentReference w:id="7"/></w:r></w:p>`;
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
  ["archive", zip({ "notes.txt": "hello" })],
])("a plain reason: %s", async (reason, file) => {
  expect(await read(file)).toEqual({ kind: "unreadable", reason: REASONS[reason] });
});
