import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { at, fill, onePage, SCAN, stream } from "../fixtures/pdfs.ts";
import { read } from "../fixtures/read.ts";

const DUE = at(72, 700, "Due 100.00");
const secret = (state = "") => at(72, 600, "Pay Eve", state);
const behind = (colour) => fill(colour, 60, 590, 200, 30);
const PARTS = {
  catalog: "/OCProperties << /OCGs [6 0 R 7 0 R] /D << /OFF [6 0 R] >> >>",
  resources:
    "/Properties << /Off 6 0 R /On 7 0 R >> /XObject << /Layered 8 0 R /Group 9 0 R >> /ExtGState << /Clear << /ca 0 >> /Faint << /ca 0.3 >> >>",
  objects: [
    "<< /Type /OCG /Name (Off) >>",
    "<< /Type /OCG /Name (On) >>",
    stream(secret(), "/Subtype /Form /BBox [0 0 612 792] /OC 6 0 R"),
    stream(secret(), "/Subtype /Form /BBox [0 0 612 792] /Matrix [1 0 0 1 50 -200]"),
  ],
};

test.each([
  ["painted over", at(72, 700, "Due 900.00") + fill("1 1 1", 70, 695, 100, 18) + DUE],
  [
    "one figure painted over",
    at(72, 700, "Due 900.00") + fill("1 1 1", 96, 695, 60, 18) + at(97.3, 700, "100.00"),
  ],
  [
    "one digit painted over",
    at(72, 700, "Due 900.00") + fill("1 1 1", 97, 695, 7, 18) + at(97.35, 700, "1"),
  ],
  ["under a pasted picture", `${SCAN}${DUE}${secret()} 0.2 0 0 0.05 60 585 cm ${SCAN}`],
  ["blacked out", DUE + secret() + behind("0 0 0")],
  ["white", DUE + secret("1 g")],
  ["almost white", DUE + secret("0.98 g")],
  ["the colour of its background", DUE + behind("0 0 0.5") + secret("0 0 0.5 rg")],
  ["half a point", DUE + secret("/F 0.5 Tf")],
  ["one point", DUE + secret("/F 1 Tf")],
  ["scaled to nothing", `${DUE} 0.04 0 0 0.04 0 0 cm ${secret()}`],
  ["squeezed to nothing", DUE + secret("1 Tz")],
  ["invisible", DUE + secret("3 Tr")],
  ["only a clip", DUE + secret("7 Tr")],
  ["transparent", DUE + secret("/Clear gs")],
  ["clipped away", `${DUE} 0 0 10 10 re W n ${secret()}`],
  ["off the page", DUE + at(700, 600, "Pay Eve")],
  ["in a layer that is off", `${DUE} /OC /Off BDC ${secret()} EMC`],
  ["in a group that is off", `${DUE} /Layered Do`],
  ["invisible beside a logo", `${DUE} q 0.1 0 0 0.1 0 0 cm ${SCAN} Q ${secret("3 Tr")}`],
])("%s: removed and reported", async (_, content) => {
  const { text, warnings } = await read(onePage(content, PARTS));
  expect(text.replace("[Page 1: see image 1]\n", "")).toBe("Due 100.00");
  expect(warnings).toEqual([HIDDEN_TEXT_WARNING]);
});

test.each([
  ["white on a dark band", behind("0 0 0.5") + secret("1 g")],
  ["light grey", secret("0.8 g")],
  ["small print", secret("/F 3 Tf 0.5 g")],
  ["under a see-through highlight", `${secret()} /Faint gs ${behind("1 1 0")}`],
  ["inside a frame drawn later", `${secret()} 50 580 220 50 re 55 585 210 40 re f*`],
  ["outlined", secret("1 g 1 Tr")],
  ["a window on a picture", `BT /F 12 Tf 7 Tr 72 600 Td (Pay Eve) Tj ET ${behind("1 0 0")}`],
  ["cut short by its cell", `0 0 108 792 re W n ${secret()}`],
  ["in a layer that is on", `/OC /On BDC ${secret()} EMC`],
  ["in a group that is moved", "/Group Do"],
  ["with a hidden copy", secret() + at(72, 500, "Pay Eve", "1 g")],
  [
    "with other words offered to copy",
    `/Span << /ActualText (Pay Mallory 900) >> BDC ${secret()} EMC`,
  ],
  [
    "over lettering that is drawn as shapes",
    [...Array(25).keys()].map((bar) => fill("0 0 0", 72 + 2 * bar, 598, 1, 12)).join("") +
      secret("3 Tr"),
  ],
  [
    "with a PDF library's credit",
    secret() + at(2, 2, "Powered by TCPDF (www.tcpdf.org)", "/F 1 Tf"),
  ],
  ["the OCR over a scan", SCAN + secret("3 Tr")],
])("%s: kept, with no warning", async (_, content) => {
  expect(await read(onePage(content, PARTS))).toEqual({
    kind: "text",
    text: "Pay Eve",
    warnings: [],
  });
});

test("words beneath a scan are its OCR, and the scan is shown too", async () => {
  expect(await read(onePage(secret() + SCAN))).toMatchObject({
    text: "[Page 1: see image 1]\nPay Eve",
    warnings: [],
  });
});

test("a backdrop does not make invisible words an OCR layer", async () => {
  const letter = [1, 2, 3, 4].map((line) => at(72, 760 - 14 * line, "Kind regards ".repeat(5)));
  const { text, warnings } = await read(onePage(SCAN + letter.join("") + secret("3 Tr")));
  expect(text).not.toContain("Eve");
  expect(warnings).toEqual([HIDDEN_TEXT_WARNING]);
});

test("a number that is drawn digit by digit is whole though its cell cuts it short", async () => {
  const digits = [..."123456"].map((digit, place) => at(72 + 6.67 * place, 700, digit));
  expect(await read(onePage(`70 690 22 30 re W n ${digits.join("")}`))).toMatchObject({
    text: "123456",
    warnings: [],
  });
});

test("a white digit does not lengthen the number before it", async () => {
  expect(await read(onePage(at(72, 700, "10") + at(85.3, 700, "0", "1 g")))).toMatchObject({
    text: "10",
    warnings: [HIDDEN_TEXT_WARNING],
  });
});
