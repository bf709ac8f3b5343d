import { expect, test } from "vitest";
import { decodeText } from "./charset.ts";

const hex = (digits) => Buffer.from(digits, "hex");

test.each([
  ["iso-2022-jp", "1b2442327135441b2842", "会議"],
  ["Shift_JIS", "89ef8b63", "会議"],
  ["ISO-8859-1", "4772fcdf65", "Grüße"],
  ["windows-1252", "938094", "“€”"],
  ["utf-16le", "48006900", "Hi"],
  ["utf-16be", "00480069", "Hi"],
])("%s reads in its own bytes and after Gmail transcodes it", (charset, bytes, text) => {
  expect(decodeText(hex(bytes), charset)).toBe(text);
  expect(decodeText(Buffer.from(text), charset)).toBe(text);
});

test.each(["efbbbf4869", "fffe48006900", "feff00480069"])(
  "the BOM of %s wins, and goes",
  (bytes) => {
    expect(decodeText(hex(bytes), "iso-8859-1")).toBe("Hi");
  },
);

test.each([undefined, "x-unheard-of", "us-ascii"])(
  "the label %s reads as windows-1252",
  (label) => {
    expect(decodeText(hex("8035"), label)).toBe("€5");
  },
);

test("one bad byte does not spoil UTF-8", () => {
  expect(decodeText(hex("c3a9ff"), "utf-8")).toBe("é\ufffd");
});
