import { expect, test } from "vitest";
import { at, onePage, stream } from "../fixtures/pdfs.ts";
import { read, textOf } from "../fixtures/read.ts";

const widget = (entries, x = 200, y = 696, width = 100) =>
  `<< /Type /Annot /Subtype /Widget /Rect [${x} ${y} ${x + width} ${y + 16}] ${entries} >>`;
const drawing = (content) =>
  stream(content, "/Subtype /Form /BBox [0 0 100 16] /Resources << /Font << /F 5 0 R >> >>");

/** The first `count` objects are the page's annotations. */
function form(content, objects, count = 1, fields = "6 0 R") {
  const annotations = Array.from({ length: count }, (_, index) => `${6 + index} 0 R`);
  return onePage(content, {
    catalog: `/AcroForm << /Fields [${fields}] >>`,
    page: `/Annots [${annotations.join(" ")}]`,
    objects,
  });
}

const RENT = at(72, 700, "Rent") + at(72, 670, "Water");

test.each([
  ["a text field", "/FT /Tx /T (f1_07) /V (950)", "Rent\t950"],
  ["numbers on two lines", "/FT /Tx /T (n) /Ff 4096 /V (Flat 12\\r950)", "Rent\tFlat 12; 950"],
  ["an empty field", "/FT /Tx /T (f1_07)", "Rent"],
  ["a hidden field", "/FT /Tx /T (f1_07) /V (950) /F 2", "Rent"],
  ["a password", "/FT /Tx /T (pin) /V (950) /Ff 8192", "Rent\t****"],
  [
    "a drop-down list",
    "/FT /Ch /Ff 131072 /T (g) /Opt [[(1) (2 guests)] [(2) (3 guests)]] /V (2)",
    "Rent\t3 guests",
  ],
  [
    "a list with two choices",
    "/FT /Ch /Ff 2097152 /T (g) /Opt [[(a) (May)] [(b) (June)] [(c) (July)]] /V [(a) (c)]",
    "Rent\tMay, July",
  ],
  ["a ticked box", "/FT /Btn /T (paid) /V /Yes /AS /Yes", "Rent\t[x]"],
  ["an empty box", "/FT /Btn /T (paid) /V /Off /AS /Off", "Rent\t[ ]"],
  [
    "a value that a script formats",
    "/FT /Tx /T (rate) /V (0.15) /AP << /N 7 0 R >> /AA << /F << /S /JavaScript /JS (percent) >> >>",
    "Rent\t15%",
  ],
])("%s", async (_, entries, line) => {
  const content = await read(form(RENT, [widget(entries), drawing(at(2, 4, "15%"))]));
  expect(content).toEqual({ kind: "text", text: `${line}\nWater`, warnings: [] });
});

test.each([true, false])(
  "only the chosen button is marked (states saved: %s)",
  async (hasStates) => {
    const sizes = ["Small", "Medium", "Large"];
    const buttons = sizes.map((size, index) => {
      const state = hasStates ? `/AS /${size === "Medium" ? size : "Off"}` : "";
      const looks = `/AP << /N << /${size} 10 0 R /Off 10 0 R >> >>`;
      return widget(`/Parent 9 0 R ${state} ${looks}`, 72 + 100 * index, 696, 14);
    });
    const group = "<< /FT /Btn /Ff 49152 /T (size) /V /Medium /Kids [6 0 R 7 0 R 8 0 R] >>";
    const labels = sizes.map((size, index) => at(90 + 100 * index, 700, size)).join("");
    const file = form(labels, [...buttons, group, drawing("")], 3, "9 0 R");
    expect(await textOf(file)).toBe("[ ] Small\t[x] Medium\t[ ] Large");
  },
);

test("a field with no label near it is named, and notes are read", async () => {
  const field = "<< /Subtype /Widget /FT /Tx /T (Payee) /V (Ada Quill) /Rect [0 0 90 20] >>";
  const typed = "<< /Subtype /FreeText /Contents (Approved) /Rect [200 695 290 715] >>";
  const comment = "<< /Subtype /Text /Contents (Check this) /Rect [0 750 20 770] >>";
  const file = onePage(at(72, 700, "Claim"), { page: `/Annots [${field} ${typed} ${comment}]` });
  expect(await textOf(file)).toBe(
    "Claim\t[Note: Approved]\n[Field Payee: Ada Quill]\n[Note: Check this]",
  );
});

test("a strike-out note marks its words", async () => {
  const note =
    "<< /Subtype /StrikeOut /Contents (Now 450) /Rect [96 696 118 712] /QuadPoints [96 712 118 712 96 696 118 696] >>";
  const file = onePage(at(72, 700, "Due 500 today"), { page: `/Annots [${note}]` });
  expect(await textOf(file)).toBe("Due ~~500~~ today\n[Note: Now 450]");
});

test("a note that covers a figure replaces it", async () => {
  const note = "<< /Subtype /FreeText /Rect [96 696 196 712] /AP << /N 7 0 R >> >>";
  const patch = drawing(`1 g 0 0 100 16 re f 0 g ${at(2, 4, "100.00")}`);
  expect(await read(form(at(72, 700, "Due 900.00"), [note, patch], 1, ""))).toMatchObject({
    text: "Due [Note: 100.00]",
    warnings: [expect.stringContaining("Hidden")],
  });
});

test("a field that covers a figure replaces it", async () => {
  const field = widget("/FT /Tx /T (due) /V (100.00) /F 4 /AP << /N 7 0 R >>", 96);
  const patch = drawing(`1 g 0 0 100 16 re f 0 g ${at(2, 4, "100.00")}`);
  expect(await textOf(form(at(72, 700, "Due 900.00"), [field, patch]))).toBe("Due 100.00");
});

const TEMPLATE = `<template><subform name="claim">
  <field name="f1"><caption><value><text>Rent:</text></value></caption></field>
  <field name="f2"><items><text>3 guests</text></items><items save="1"><text>2</text></items></field>
  <field name="f3" presence="hidden"/></subform></template>`;
const DATA = `<xfa:datasets><xfa:data><claim><f1>950</f1><f2>2</f2><f3>Pay Eve</f3><f4/>
  <payee><name>Ada &amp; Co</name></payee></claim></xfa:data></xfa:datasets>`;

test.each([
  ["in packets", "[(template) 6 0 R (datasets) 7 0 R]", [TEMPLATE, DATA]],
  ["in one stream", "6 0 R", [`<?xml version="1.0"?><xdp:xdp>${TEMPLATE}${DATA}</xdp:xdp>`]],
])("an XFA form %s gives its values", async (_, xfa, packets) => {
  const file = onePage(at(72, 700, "Please wait..."), {
    catalog: `/AcroForm << /Fields [] /XFA ${xfa} >>`,
    objects: packets.map((packet) => stream(packet)),
  });
  expect(await textOf(file)).toBe(
    "Please wait...\n\n[Form data]\nRent: 950\nf2: 3 guests\npayee.name: Ada & Co",
  );
});
