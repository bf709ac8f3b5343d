import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, GIF, oleFile } from "./fixtures/files.ts";
import { jpeg, png } from "./fixtures/images.ts";
import { read, textOf } from "./fixtures/read.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

const CSV = "item;price\nCafé;4,50";
const binary = (text) => Buffer.from(text, "latin1");

test.each([
  ["a BOM and CRLF", `\ufeff\r\n${CSV.replace("\n", "\r\n")}\r\n`],
  ["CR alone", CSV.replace("\n", "\r")],
  ["UTF-16LE", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${CSV}`, "utf16le").swap16()],
  ["Windows-1252", binary(CSV)],
])("a CSV with %s, labelled as Excel's", async (_, file) => {
  expect(await textOf(file, { mimeType: "application/vnd.ms-excel", filename: "a.xls" })).toBe(CSV);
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
  ["oldOffice", oleFile("WordDocument"), "a.doc"],
  ["otherImage", "II*\0", "a.tiff"],
  ["unsupported", "MZ\0\0", "a.txt"],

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
