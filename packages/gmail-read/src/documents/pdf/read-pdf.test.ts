import { deflateSync } from "node:zlib";
import { imageSize } from "image-size";
import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import { extractText } from "../extract-text.ts";
import { fixture, PICTURE, pdf, showText } from "../fixtures/files.ts";
import { at, fill, onePage, SCAN, stream } from "../fixtures/pdfs.ts";
import { read, textOf } from "../fixtures/read.ts";
import { noSuchPage, REASONS } from "../reasons.ts";

const readPages = (bytes, first, last) =>
  extractText({ bytes, filename: "", mimeType: "", pages: { first, last } });

test("an invoice keeps its lines and columns", async () => {
  const text = await textOf(fixture("invoice.pdf"));
  expect(text).toContain("Invoice LB-2041\nIssued 2026-03-09 to Café Müller.\n");
  expect(text).toContain(
    "Menu covers\t40\t1,104.00\nGuest books\t3\t180.30\nTotal due\t\t€1,284.30",
  );
});

test("pages are numbered, a picture is shown, and a blank page is named", async () => {
  expect(await read(pdf([showText("One"), PICTURE, "", showText("Four")]))).toMatchObject({
    text: "[Page 1]\nOne\n\n[Page 2: see image 1]\n\n[Page 3: blank]\n\n[Page 4]\nFour",
    warnings: [],
    images: [{ mimeType: "image/jpeg" }],
  });
});

test("a long file is read in ranges", async () => {
  const file = pdf(Array.from({ length: 1002 }, (_, index) => showText(`Sheet ${index + 1}`)));
  expect((await read(file)).warnings).toEqual([
    'Only pages 1 to 1000 of 1002 were read. Call again with pages "1001-1002".',
  ]);
  expect(await readPages(file, 1001, 5000)).toEqual({
    kind: "text",
    text: "[Page 1001]\nSheet 1001\n\n[Page 1002]\nSheet 1002",
    warnings: [],
    lastPage: 1002,
  });
  expect((await readPages(file, 1003, 1003)).reason).toBe(noSuchPage(1002));
});

test("a read that runs out of time names the rest, and a later one can end on the same page", async () => {
  const file = pdf(["One", "Two", "Three"].map(showText));
  expect(await read(file, { seconds: 0 })).toMatchObject({
    text: "[Page 1]\nOne",
    warnings: [expect.stringContaining('pages "2-3"')],
  });
  for (const seconds of [0, 60]) {
    expect((await read(file, { seconds, lastPage: 2 })).text).toBe(
      "[Page 1]\nOne\n\n[Page 2]\nTwo",
    );
  }
});

test("a ligature that only ActualText spells stays in its word, also in a group", async () => {
  const ligature = "/Span << /ActualText (ffi) >> BDC (M) Tj EMC";
  const words = `BT /F 16 Tf 90 99 Td (Head o) Tj ${ligature} (ce 450) Tj ET`;
  const parts = {
    resources: "/XObject << /G 6 0 R >>",
    objects: [stream(words, "/Subtype /Form /BBox [0 0 612 792]")],
  };
  for (const content of [words, "2 0 0 2 30 300 cm /G Do"]) {
    expect(await read(onePage(content, parts))).toEqual({
      kind: "text",
      text: "Head office 450",
      warnings: [],
    });
  }
});

test.each([
  ["ABCDEF+SymbolMT", "\u00b5"],
  ["Wingdings-Regular", "\u{1f53e}"],
  ["OpenSymbol", "\ufffd"],
])("a private code in the font %s reads %s", async (name, shown) => {
  const font = `/Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding /ToUnicode 6 0 R`;
  const codes = stream("1 beginbfchar <6D> <F06D> endbfchar");
  const page = onePage(at(72, 700, "500 m"), { font, objects: [codes] });
  expect(await textOf(page)).toBe(`500 ${shown}`);
});

test.each([
  ["2D", "0000", "Refund -45.00 (net)"],
  ["2D", "E088", "Refund -45.00 (net)"],
  ["34", "0000", "Refund -\ufffd5.00 (net)"],
  ["20", "0000", "Refund -45.00 (net)"],
])("the glyph %s, recorded as %s, is neither dropped nor invented", async (glyph, code, shown) => {
  const font = "/Subtype /Type1 /BaseFont /Helvetica /ToUnicode 6 0 R";
  const codes = stream(`1 beginbfchar <${glyph}> <${code}> endbfchar`);
  const page = onePage(at(72, 700, "Refund -45.00 (net)"), { font, objects: [codes] });
  expect(await textOf(page)).toBe(shown);
});

test("a scan comes back as it shows, with its scanner's stamp", async () => {
  const marked = SCAN + fill("1 0 0", 0, 692, 100, 100) + at(72, 20, "Scanned by PocketScan");
  const { text, images } = await read(onePage(marked, { page: "/Rotate 90" }));
  expect(text).toBe("[Page 1: see image 1]\nScanned by PocketScan");
  const { width, height, data } = decode(images[0].bytes);
  expect([width, height]).toEqual([1800, 1391]);
  const [red, green] = data.subarray((20 * width + width - 20) * 4);
  expect(red - green).toBeGreaterThan(200);
});

test("scans that one result has no room for are named with the range to ask for", async () => {
  const file = pdf(Array(10).fill(PICTURE), { pageEntries: "/MediaBox [0 0 612 306]" });
  const { images, warnings } = await read(file);
  expect(images).toHaveLength(8);
  expect(warnings).toEqual([expect.stringContaining('Call again with pages "9-10"')]);
  expect((await readPages(file, 9, 10)).images).toHaveLength(2);
});

test("a page of any size gives an image that clients accept", async () => {
  const { images } = await read(onePage(SCAN, { page: "/MediaBox [0 0 14400 14400]" }));
  expect(imageSize(images[0].bytes)).toMatchObject({ width: 1800, height: 1800 });
});

test("glyphs that the file does not name are shown, and never guessed", async () => {
  const font = `/Subtype /Type0 /BaseFont /Secret /Encoding /Identity-H /DescendantFonts [<< /Subtype /CIDFontType2 /BaseFont /Secret /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) >> >>]`;
  const { text } = await read(onePage(at(72, 700, "\x001\x002\x003"), { font }));
  expect(text).toBe("[Page 1: see image 1]");
});

test.each([
  ["UniJIS-UCS2-H", "Japan1", "8acb6c4266f8", "請求書"],
  ["UniJIS-UCS2-V", "Japan1", "8acb6c4266f8", "請求書"],
  ["90ms-RKSJ-H", "Japan1", "90bf8b81", "請求"],
  ["GBK-EUC-H", "GB1", "b7a2c6b1", "发票"],
  ["UniKS-UCS2-H", "Korea1", "c1a1c7a5", "송장"],
  ["ETen-B5-H", "CNS1", "b56fb2bc", "發票"],
])("a font that is not embedded and uses %s", async (encoding, ordering, codes, text) => {
  const font = `/Subtype /Type0 /BaseFont /Mincho /Encoding /${encoding} /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /Mincho /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >> /FontDescriptor << /FontName /Mincho /Flags 4 >> >>]`;
  const words = `BT /F 12 Tf 72 700 Td <${codes}> Tj ET`;
  for (const content of [words, `${fill("0 0 0.4", 0, 600, 300, 150)} 1 g ${words}`]) {
    expect(await read(onePage(content, { font }))).toEqual({ kind: "text", text, warnings: [] });
  }
  expect((await read(onePage(`1 g ${words}`, { font }))).text).toBe("");
  expect(await textOf(onePage(words.replace(codes, codes.slice(0, 4)), { font }))).toBe(text[0]);
});

test("a scan that is pasted under a letter is shown, but a backdrop is not", async () => {
  const letter = [1, 2, 3, 4]
    .map((line) => at(72, 760 - 14 * line, "Kind regards ".repeat(5)))
    .join("");
  expect((await read(onePage(`${letter} 1 0 0 0.5 0 0 cm ${SCAN}`))).images).toHaveLength(1);
  expect((await read(onePage(SCAN + letter))).images).toBeUndefined();
});

test("a page that is cut short is read with a warning", async () => {
  const lines = Array.from({ length: 40 }, (_, line) => at(72, 760 - 14 * line, `Line ${line}`));
  const packed = deflateSync(lines.join(""));
  expect((await read(pdf([packed]))).warnings).toEqual([]);
  expect(await read(pdf([packed.subarray(0, packed.length / 2)]))).toMatchObject({
    text: expect.stringContaining("Line 1\n"),
    warnings: [expect.stringContaining("damaged")],
  });
});

test("stray bytes before the signature are allowed", async () => {
  expect(await textOf(Buffer.concat([Buffer.from("\r\n"), pdf([showText("Hi")])]))).toBe("Hi");
});

test.each([
  ["encrypted", fixture("encrypted.pdf")],
  ["noText", pdf(["", ""])],
  ["damaged", fixture("invoice.pdf").subarray(0, 3000)],
])("a plain reason: %s", async (reason, file) => {
  expect(await read(file)).toEqual({ kind: "unreadable", reason: REASONS[reason] });
});
