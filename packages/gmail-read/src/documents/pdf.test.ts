import { expect, test } from "vitest";
import { fixture, PICTURE, pdf, showText } from "./fixtures/files.ts";
import { read, textOf } from "./fixtures/read.ts";
import { REASONS } from "./reasons.ts";

test("an invoice keeps its lines and columns", async () => {
  const text = await textOf(fixture("invoice.pdf"));
  expect(text).toContain("Invoice LB-2041\nIssued 2026-03-09 to Café Müller.\n");
  expect(text).toContain("Menu covers\t40\t1,104.00\nGuest books\t3\t180.30\nTotal due\t€1,284.30");
});

test("pages are numbered, and those without text are named", async () => {
  expect(await read(pdf([showText("One"), PICTURE, showText("Three")]))).toEqual({
    kind: "text",
    text: "[Page 1]\nOne\n\n[Page 3]\nThree",
    warnings: ["Pages with no text (scanned or blank) were skipped: 2."],
  });
});

test("pages past the limit are reported", async () => {
  const content = await read(pdf(Array.from({ length: 1001 }, () => showText("Page"))));
  expect(content.warnings).toEqual(["Only the first 1000 of 1001 pages were read."]);
});

test("form values and typed notes are read", async () => {
  const field = "<< /Subtype /Widget /FT /Tx /T (Payee) /V (Ada Quill) /Rect [0 0 90 20] >>";
  const note = "<< /Subtype /FreeText /Contents (Approved) /Rect [0 30 90 50] >>";
  const file = pdf([showText("Claim")], { pageEntries: `/Annots [${field} ${note}]` });
  const lines = (await textOf(file)).split("\n");
  expect(lines.sort()).toEqual(["Claim", "[Field Payee: Ada Quill]", "[Note: Approved]"]);
});

test("stray bytes before the signature are allowed", async () => {
  expect(await textOf(Buffer.concat([Buffer.from("\r\n"), pdf([showText("Hi")])]))).toBe("Hi");
});

const JAPANESE = `/Subtype /Type0 /BaseFont /Mincho /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /Mincho /FontDescriptor << /FontName /Mincho >> >>]`;

test.each([
  ["encrypted", fixture("encrypted.pdf")],
  ["scanned", pdf([PICTURE, PICTURE])],
  ["damaged", fixture("invoice.pdf").subarray(0, 3000)],
  ["missingFonts", pdf([showText("\x90\xbf\x8b\x81")], { font: JAPANESE })],
])("a plain reason: %s", async (reason, file) => {
  expect(await read(file)).toEqual({ kind: "unreadable", reason: REASONS[reason] });
});
