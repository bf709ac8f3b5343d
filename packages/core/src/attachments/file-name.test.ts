import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedName, safeFileName } from "./file-name.ts";

test.each([
  ["año 2026.pdf", "año 2026.pdf"],
  ["../../.ssh/authorized_keys", "_.._.ssh_authorized_keys"],
  [".bashrc", "bashrc"],
  ["C:\\a.txt:stream", "C__a.txt_stream"],
  ["NUL.txt", "_NUL.txt"],
  ["invoice\u202efdp.exe. ", "invoicefdp.exe"],
  ["..", "attachment"],
  [`${"é".repeat(300)}.pdf`, `${"é".repeat(97)}.pdf`],
])("%j is saved as %j", (given, safe) => {
  expect(safeFileName(given)).toBe(safe);
});

test("any name becomes one that is short, visible and free of folders, and stays so", () => {
  const unit = fc.oneof(fc.constantFrom(".", " ", "/", "con"), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(unit), (pieces) => {
      const name = safeFileName(pieces.join(""));
      expect(name).toMatch(/^(?![. ])[^/\\:\p{Cc}]+(?<![. ])$/u);
      expect(Buffer.byteLength(numberedName(name, 1000))).toBeLessThan(255);
      expect(safeFileName(name)).toBe(name);
    }),
  );
});

test("a number goes before the extension", () => {
  expect(["a.tar.gz", "README"].map((name) => numberedName(name, 2))).toEqual([
    "a (2).tar.gz",
    "README (2)",
  ]);
});
