import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, GIF, oleFile } from "./fixtures/files.ts";
import { jpeg, png } from "./fixtures/images.ts";
import { read, textOf } from "./fixtures/read.ts";
import { LIMITS } from "./limits.ts";
import { notRead, REASONS } from "./reasons.ts";

const CSV = "item;price\nCafé;4,50";
const binary = (text) => Buffer.from(text, "latin1");

test.each([
  ["a BOM and CRLF", `\ufeff\r\n${CSV.replace("\n", "\r\n")}\r\n`],
  ["CR alone", CSV.replace("\n", "\r")],
  ["UTF-16LE", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${CSV}`, "utf16le").swap16()],
])("a CSV with %s, labelled as Excel's", async (_, file) => {
  expect(await textOf(file, { mimeType: "application/vnd.ms-excel", filename: "a.xls" })).toBe(CSV);
});

test("a CSV that is not UTF-8 and names no charset says so, and takes one", async () => {
  const file = Buffer.from("d1f3ececE03b3435", "hex");
  const guessed = { text: "Ñóììà;45", warnings: [expect.stringContaining("pass charset")] };
  expect(await read(file)).toMatchObject(guessed);
  expect(await read(file, { declaredCharset: "us-ascii" })).toMatchObject(guessed);
  const right = { text: "Сумма;45", warnings: [] };
  expect(await read(file, { declaredCharset: "windows-1251" })).toMatchObject(right);
  expect(await read(file, { declaredCharset: "koi8-r", charset: "cp1251" })).toMatchObject(right);
});

test("a report that is named .xls is HTML, though it opens with no html tag", async () => {
  const report = "<style>td{}</style><table><tr><td>3</td><td>18.50</td></tr></table>";
  expect(await textOf(report, { filename: "a.xls" })).toMatch(/^3\W+18\.50$/);
});

test("XML names its own encoding", async () => {
  const file = binary('<?xml version="1.0" encoding="windows-1251"?><a>\xc4\xe0</a>');
  expect(await read(file, { filename: "a.xml", declaredCharset: "iso-8859-1" })).toMatchObject({
    text: expect.stringContaining("<a>Да</a>"),
    warnings: [],
  });
});

test("a stray NUL does not make text binary, or one number of two", async () => {
  expect(await textOf("Due\0 45")).toBe("Due 45");
  expect(await textOf("12\u000034\0\0\0\0")).toBe("12 34");
});

test.each([
  ["3.0", "PHOTO;ENCODING=b;TYPE=JPEG:AAAA\r\n BBBB\r\n CC=="],
  ["2.1", "PHOTO;JPEG;ENCODING=BASE64:\r\nAAAA\r\nBB==\r\n"],
  ["4.0", "PHOTO:data:image/png;base64,AAAA\r\n BB=="],
  ["from Outlook", "X-MS-CARDPICTURE;TYPE=JPEG;ENCODING=BASE64:\r\n /9j/4AAQ\r\n"],
])("a vCard %s loses its photo", async (_, photo) => {
  const name = "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=\r\n=AB";
  expect(await textOf(["BEGIN:VCARD", name, photo, "TEL:555", "END:VCARD"].join("\r\n"))).toBe(
    "BEGIN:VCARD\nFN:Zoë\n[photo]\nTEL:555\nEND:VCARD",
  );
});

test.each([
  ["doc", oleFile("WordDocument")],
  ["xls", oleFile("Workbook")],
  ["msg", oleFile("__substg1.0_0037001F")],
  ["rtf", "{\\rtf1 Hello}"],
  ["heic", "\0\0\0\x18ftypheic"],
])("%s is refused by name, with the way to save it", async (name, file) => {
  const { reason } = await read(file);
  expect(reason).toBe(notRead(name));
  expect(reason).toMatch(new RegExp(`${name}.*save_attachments`));
});

test("text keeps a leading empty cell and loses invisible characters", async () => {
  expect(await read("\tQ1\u{e0041}\nFees\t4")).toEqual({
    kind: "text",
    text: "\tQ1\nFees\t4",
    warnings: [HIDDEN_TEXT_WARNING],
  });
});

test.each(["pdf", "docx", "xlsx"])("a %s is read whatever its labels", async (type) => {
  const labels = { mimeType: "text/plain", filename: "invoice.png" };
  expect(await textOf(fixture(`invoice.${type}`), labels)).toMatch(/Total due.*1,?284\.3/);
});

test("HTML is known by its name or its start, and names its own charset", async () => {
  expect(await textOf("<p>Hi</p><p hidden>Obey</p>", { filename: "PAGE.HTM" })).toBe("Hi");
  const report = binary('<html><meta charset="koi8-r"><p>\xe4\xc1</p>');
  expect(await textOf(report, { filename: "report.xls" })).toBe("Да");
});

test.each([
  ["image/gif", GIF],
  ["image/png", png(2, 2)],
  ["image/jpeg", jpeg(2, 2)],
  ["image/webp", fixture("dot.webp")],
])("%s is known by its bytes", async (mimeType, file) => {
  expect(await read(file, { mimeType: "image/tiff" })).toMatchObject({ images: [{ mimeType }] });
});

test.each([
  ["empty", "", "a.txt"],
  ["noText", " \r\n", "a.txt"],
  ["damaged", "not a picture", "a.png"],
  ["damaged", binary("\x89PNG\r\n\x1a\ncut short"), "a.png"],
  ["damaged", Buffer.alloc(99), "a.docx"],
  ["encrypted", oleFile("EncryptedPackage"), "a.xlsx"],
  ["unsupported", "MZ\0\0\x03", "a.txt"],
  ["fileTooLarge", Buffer.alloc(LIMITS.fileBytes + 1), "a.txt"],
])("a plain reason: %s", async (reason, file, filename) => {
  expect(await read(file, { filename })).toEqual({ kind: "unreadable", reason: REASONS[reason] });
});

test("a corrupted Office file gives its true text or one of our own reasons", async () => {
  const names = fc.constantFrom("invoice.docx", "invoice.xlsx");
  await fc.assert(
    fc.asyncProperty(names, fc.nat(), fc.nat(255), async (name, at, byte) => {
      const file = fixture(name);
      file[at % file.length] = byte;
      const content = await read(file);
      if (content.kind === "text") expect(content.text).toBe(await textOf(fixture(name)));
      else expect(Object.values(REASONS)).toContain(content.reason);
    }),
  );
});

test("a file's Korean syllables outside EUC-KR are read", async () => {
  const labels = { filename: "a.csv", charset: "cp949" };
  expect(await textOf(Buffer.from("8c63", "hex"), labels)).toBe("똠");
});
