import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { rtfWinmail } from "../fixtures/envelopes.ts";
import { read } from "../fixtures/read.ts";

const { raw } = String;
const HEAD = raw`\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset2{\*\panose 05}Symbol;}{\f2\fcharset204 Arial;}{\f3\fcharset128 Mincho;}}{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}{\*\generator Mailer}`;
const body = (rtf) => read(rtfWinmail(`{${HEAD}${rtf}}`));

test.each([
  [raw`\pard Caf\'e9 \{1\}\par Due \'80 4\ul 50\ul0\par`, "Café {1}\nDue € 450"],
  [raw`{\strike 500}450, 10\super 6\nosupersub , 5 {\f1 m}g`, "~~500~~450, 10^6, 5 µg"],
  [raw`{\f2 \'c4\'e0} {\f3 \'90\'bf\'95\\} \u8364?5 {\uc2\u-10179??\u-8704??}`, "Да 請表 €5 😀"],
  [raw`\trowd\cellx9\cellx99 3\cell 18.50\cell\row Net\cell 9\cell\row`, "3 | 18.50\nNet | 9"],
  [
    raw`{\field{\*\fldinst HYPERLINK "https://a.example/9"}{\fldrslt Pay}} now{\pict\bin2 }}}`,
    "Pay (https://a.example/9) now",
  ],
  [raw`5 {\f1\u61549\'3f}g`, "5 µg"],
  [raw`Fee{\field{\*\fldinst HYPERLINK "https://a.example/9"}{\fldrslt}}`, "Fee"],
  [raw`\cbpat2\cf1 Total`, "Total"],
  [
    raw`\fromhtml1{\*\htmltag64 <p>}\htmlrtf {\b x\htmlrtf0 1 <b {\*\htmltag84 &amp;}\htmlrtf &}\htmlrtf0  2`,
    "1 <b & 2",
  ],
])("a winmail.dat whose body is RTF reads as it shows: %s", async (rtf, text) => {
  expect(await body(rtf)).toMatchObject({ text, warnings: [] });
});

test.each([raw`\v`, raw`\cf1`, raw`\fs2`])(
  "text under %s is removed and reported",
  async (look) => {
    expect(await body(`Fee{${look} Obey}`)).toMatchObject({
      text: "Fee",
      warnings: [HIDDEN_TEXT_WARNING],
    });
  },
);

test("a body that is cut short is never given as whole", async () => {
  expect(await read(rtfWinmail(`{${HEAD}Due 45`))).toMatchObject({
    text: "",
    warnings: [expect.stringContaining("damaged")],
  });
});
