import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { docx } from "../../fixtures/files.ts";
import { read } from "../../fixtures/read.ts";

const { raw } = String;
const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const code = (text, look = "") =>
  `<w:r><w:rPr>${look}</w:rPr><w:instrText>${text}</w:instrText></w:r>`;
const around = (...inside) => mark("begin") + inside.join("") + mark("end");
const field = (text, result?) => around(code(text), result ? mark("separate") + run(result) : "");
const MICRO = raw` SYMBOL 109 \f "Symbol" \s 10 `;

test.each([
  ["5 µg", run("5 ") + field(MICRO) + run("g")],
  ["6 µg", `${run("6 ")}<w:fldSimple w:instr='${MICRO}'/>${run("g")}`],
  ["7 µg", run("7 ") + field(MICRO, "µ") + run("g")],
  ["½", field(raw`symbol 0xBD \* MERGEFORMAT`)],
  ["1 1/2 cups", run("1") + field(raw` EQ \f(1,2) `) + run("cups")],
  ["3 1/2", around(code(raw`eq 3\F(1`), code(",2)"))],
  ["1,5/(a+b)", field(raw`EQ \f(1,5;a+b)`)],
  ["1/(2 (a+b)/3)", field(raw`EQ \f(1,2\f((a+b),3))`)],
  ["√2+8^(1/3)", field(raw`EQ \r(,2)+\r(3,8)`)],
  ["10^6", field(raw`EQ 10\s\up4(6)`)],
  ["∑_1^5 x", field(raw`EQ \i\su(1,5,x)`)],
  ["東京", field(raw`EQ \* jc2 \* "Font:Mincho" \* hps10 \o\ad(\s\up 9(とうきょう),東京)`)],
  ["µ/2", around(code("EQ \\f("), field(MICRO), code(",2)"))],
  ["Type a name", field("MACROBUTTON NoMacro Type a name")],
  ["Pay (https://pay.example/9)", field(' HYPERLINK "https://pay.example/9" ', "Pay")],
  ["Pay (https://pay.example/#/9)", field(raw` HYPERLINK "https://pay.example/" \l "/9" `, "Pay")],
  ["Terms", field(raw` HYPERLINK \l "_Toc1" `, "Terms")],
  ["Fee", run("Fee") + around(code('XE "Index entry"', "<w:vanish/>"))],
])("a field reads as it shows: %s", async (text, runs) => {
  expect(await read(docx(`<w:p>${runs}</w:p>`))).toEqual({ kind: "text", text, warnings: [] });
});

test("a hidden field is removed and reported", async () => {
  const runs = run("Fee") + around(code("EQ Obey", "<w:vanish/>"));
  expect(await read(docx(`<w:p>${runs}</w:p>`))).toMatchObject({
    text: "Fee",
    warnings: [HIDDEN_TEXT_WARNING],
  });
});
