import { expect, test } from "vitest";
import { hasCutPart, inlineBytes } from "../parse/parts.ts";
import { rawPart, splitMail } from "./split.ts";

const INNER =
  "Subject: Tea\r\nContent-Type: multipart/mixed; boundary=b1\r\n\r\n--b1\r\n\r\nAt four.\r\n--b1--\r\n";
const MAIL = Buffer.from(
  [
    "From ada@example.com Mon Mar  9 10:00:00 2026",
    "Content-Type: multipart/mixed;",
    ' boundary="b"',
    "",
    "A preamble.",
    "--b",
    "Content-Transfer-Encoding: quoted-printable",
    "",
    "4=",
    "50 =E2=82=AC --b",
    "--b ",
    "Content-Transfer-Encoding: base64",
    "",
    "YQ==",
    "Yg==",
    "--b",
    "Content-Type: message/rfc822",
    "",
    INNER,
    "--b--",
    "An epilogue.",
  ].join("\r\n"),
);

test.each([
  ["0", "450 € --b"],
  ["1", "ab"],
  ["2", INNER],
  ["2.0.0", "At four."],
])("part %s has its exact bytes", (partId, content) => {
  expect(inlineBytes(rawPart(MAIL, partId)).toString()).toBe(content);
});

test("a mail that is cut short keeps its last part", () => {
  const { parts } = splitMail(MAIL.subarray(0, MAIL.indexOf("Yg==")));
  expect(parts.map((part) => inlineBytes(part).toString())).toEqual(["450 € --b", "a"]);
});

test("nesting past the limit is cut, and marked so", () => {
  const level = (_, depth) => `Content-Type: multipart/mixed; boundary=b${depth}\n\n--b${depth}\n`;
  const nested = (length) =>
    splitMail(Buffer.from(`${Array.from({ length }, level).join("")}\nHi`));
  expect([100, 101].map((depth) => hasCutPart(nested(depth)))).toEqual([false, true]);
});
