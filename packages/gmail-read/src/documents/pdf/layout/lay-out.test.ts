import { expect, test } from "vitest";
import { at, fill, onePage } from "../../fixtures/pdfs.ts";
import { textOf } from "../../fixtures/read.ts";

const column = (x, lines, top = 700) =>
  lines.map((line, index) => (line ? at(x, top - 14 * index, line) : "")).join("");
const byRow = (xs, rows) =>
  rows.map((row, y) => row.map((cell, x) => at(xs[x], 700 - 14 * y, cell)).join("")).join("");
const digits = (x, y, step, text) =>
  [...text].map((digit, index) => at(x + step * index, y, digit)).join("");
const inLine = (operators) => `BT /F 12 Tf 72 700 Td ${operators} ET\n`;

const LEFT = [
  "The tenant pays the rent on",
  "the first day of each month",
  "and keeps the garden tidy.",
];
const RIGHT = [
  "The owner mends the roof and",
  "the pipes within ten days of",
  "being told about a leak.",
];
const PROSE = [...LEFT, ...RIGHT].join("\n");
const TERMS = [
  ["Rent for the whole house", "Due on the first of each month"],
  ["Deposit held by the agent", "Returned at the end of the lease"],
  ["Water and the other rates", "Paid by the tenant when asked"],
];
const PRICES = at(72, 700, "$59.00 $39.00");
const ROW = at(400, 700, "18.50") + at(300, 700, "3") + at(72, 700, "Bolts");

test.each([
  ["a row drawn from the right", ROW, "Bolts\t3\t18.50"],
  [
    "values drawn after all labels",
    column(72, ["Net", "Tax", "Total"]) + column(300, ["10.00", "2.00", "12.00"]),
    "Net\t10.00\nTax\t2.00\nTotal\t12.00",
  ],
  [
    "empty cells",
    column(72, ["Item", "Rent", "Refund", ""]) +
      column(200, ["Debit", "950.00", "", "5.00"]) +
      column(300, ["Credit", "", "40.00", "6.00"]),
    "Item\tDebit\tCredit\nRent\t950.00\nRefund\t\t40.00\n\t5.00\t6.00",
  ],
  [
    "headings to the left of their numbers",
    byRow([72, 200, 300], [["Item", "Qty", "Sum"]]) +
      column(72, ["", "Nuts", "Post"]) +
      column(260, ["", "4"]) +
      column(360, ["", "8.00", "3.00"]),
    "Item\tQty\tSum\nNuts\t4\t8.00\nPost\t\t3.00",
  ],
  [
    "an amount centred beside a label of two lines",
    column(72, ["Oak shelf,", "oiled"]) + at(300, 693, "75.00"),
    "Oak shelf,\t75.00\noiled",
  ],
  [
    "numbers with only a border between them",
    at(72, 700, "12") + fill("0 0 0", 85.6, 695, 0.4, 16) + at(86.4, 700, "34"),
    "12\t34",
  ],
  [
    "a label that runs into its amount",
    at(72, 700, "Order 1234567") + at(130, 700, "18.50"),
    "Order 1234567 18.50",
  ],
  ["two columns of prose", column(72, LEFT) + column(320, RIGHT), PROSE],
  [
    "columns drawn line by line",
    byRow(
      [72, 320],
      LEFT.map((line, y) => [line, RIGHT[y]]),
    ),
    PROSE,
  ],
  ["columns that are not level", column(72, LEFT) + column(320, RIGHT, 693), PROSE],
  [
    "three columns under a title and over a total",
    at(150, 720, "Terms of the lease for the house on the hill, as agreed") +
      column(30, LEFT) +
      column(220, RIGHT) +
      column(420, LEFT) +
      at(30, 650, "Total") +
      at(420, 650, "950.00"),
    `Terms of the lease for the house on the hill, as agreed\n${PROSE}\n${LEFT.join("\n")}\nTotal\t950.00`,
  ],
  [
    "a wordy table with amounts",
    column(30, LEFT) + column(220, RIGHT) + column(450, ["1.00", "2.00", "3.00"]),
    LEFT.map((line, y) => `${line}\t${RIGHT[y]}\t${y + 1}.00`).join("\n"),
  ],
  [
    "wordy values drawn after all labels",
    column(72, ["Name of holder", "Name of bank", "Place of issue"]) +
      column(300, ["Ada Quill Limited", "North Mill Bank", "Leeds City Office"]),
    "Name of holder\tAda Quill Limited\nName of bank\tNorth Mill Bank\nPlace of issue\tLeeds City Office",
  ],
  ["a page drawn sideways", `0 1 -1 0 750 0 cm ${ROW}`, "Bolts\t3\t18.50"],
  ["a page drawn upside down", `-1 0 0 -1 612 792 cm ${ROW}`, "Bolts\t3\t18.50"],
  [
    "a slanting stamp",
    `${ROW} 0.8 0.6 -0.6 0.8 280 660 cm ${at(0, 0, "PAID 2026", "/F 30 Tf")}`,
    "Bolts\t3\t18.50\nPAID 2026",
  ],
  ["spaced-out letters", at(72, 700, "INVOICE 2041", "3 Tc"), "INVOICE 2041"],
  ["spaced-out digits", at(72, 700, "IBAN 1234 56", "2.5 Tc"), "IBAN 1234 56"],
  ["digits set apart in one string", at(72, 700, "123", "30 Tc"), "1\t2\t3"],
  ["words with no typed space", inLine("[(Pay) -280 (40) -280 (no) 20 (w)] TJ"), "Pay 40 now"],
  ["bold made by drawing twice", at(72, 700, "Due 11") + at(72.3, 700, "Due 11"), "Due 11"],
  ["a raised mark", inLine("($40) Tj /F 7 Tf 5 Ts (1) Tj"), "$40^1"],
  ["a raised mark of full size", inLine("(10) Tj 4 Ts (6) Tj 0 Ts ( cells) Tj"), "10^6 cells"],
  ["a raised mark drawn first", at(92, 705, "1", "/F 7 Tf") + at(72, 700, "$40"), "$40^1"],
  [
    "raised and lowered marks in one line",
    inLine("($40) Tj /F 10 Tf 5 Ts (1) Tj /F 12 Tf 0 Ts ( for H) Tj /F 10 Tf -3 Ts (2) Tj"),
    "$40^1 for H2",
  ],
  ["an ordinal", inLine("(1) Tj /F 7 Tf 5 Ts (st) Tj"), "1st"],
  [
    "a price tag",
    inLine("/F 7 Tf 4 Ts ($) Tj /F 12 Tf 0 Ts (12) Tj /F 7 Tf 4 Ts (50) Tj"),
    "$12.50",
  ],
  [
    "cents raised on a large price beside a small label",
    at(72, 700, "Now") + at(200, 700, "19", "/F 28 Tf") + at(231.5, 710, "99 \\200"),
    "Now\t19.99 €",
  ],
  ["cents raised after the point", inLine("($19.) Tj /F 7 Tf 4 Ts (99) Tj"), "$19.99"],
  [
    "a note's number after a sentence that ends in a number",
    inLine("(It rose by 250.) Tj /F 7 Tf 4 Ts (12) Tj"),
    "It rose by 250.^12",
  ],
  [
    "a fraction of a raised and a small digit",
    inLine("(3) Tj /F 7 Tf 4 Ts (1) Tj /F 12 Tf 0 Ts (/) Tj /F 7 Tf (2) Tj"),
    "3 1/2",
  ],
  ["a power that is divided", inLine("(3) Tj /F 7 Tf 4 Ts (2) Tj /F 12 Tf 0 Ts (/2) Tj"), "3^2/2"],
  ["a spaced-out amount", at(72, 700, "1,234.50", "3 Tc"), "1,234.50"],
  ["a lowered digit", inLine("(101) Tj /F 7 Tf -2 Ts (2) Tj"), "101_2"],
  [
    "a line through a price",
    at(72, 700, "500450") + fill("0 0 0", 72, 703.5, 20, 0.6),
    "~~500~~450",
  ],
  ["a slanting line through a price", `${PRICES} 71 699 m 98 709 l S`, "~~$59.00~~ $39.00"],
  [
    "a cross over a price",
    `${PRICES} 71 699 m 108 709 l 71 709 m 108 699 l S`,
    "~~$59.00~~ $39.00",
  ],
  [
    "a turned bar through a price",
    `${PRICES} 0.98 0.2 -0.2 0.98 72 699.5 cm 0 0 38 1.5 re f`,
    "~~$59.00~~ $39.00",
  ],
  ["a frame round a price", `${PRICES} 71 698 38 12 re S`, "$59.00 $39.00"],
  [
    "a cross that chooses a digit",
    `${at(72, 700, "1 2")} 70 700 m 80 708 l 70 708 m 80 700 l S`,
    "1 2",
  ],
  [
    "a white line through a white price",
    `${fill("0 0 0", 60, 690, 200, 30)} 1 g ${PRICES} 72 703.5 36 0.6 re f`,
    "~~$59.00~~ $39.00",
  ],
  [
    "a white line behind a black price",
    fill("1 1 1", 72, 703.5, 36, 0.6) + PRICES,
    "$59.00 $39.00",
  ],
  [
    "a thick line through a large price",
    at(72, 700, "899", "/F 50 Tf") + fill("0 0 0", 72, 712, 83, 5),
    "~~899~~",
  ],
  [
    "a line that is clipped to the old price",
    `${PRICES} 72 690 36 30 re W n ${fill("0 0 0", 72, 703.5, 76, 0.6)}`,
    "~~$59.00~~ $39.00",
  ],
  [
    "a border across a watermark",
    at(72, 600, "VOID", "/F 90 Tf") + fill("0 0 0", 95, 630, 15, 0.6),
    "VOID",
  ],
  [
    "spaced-out digits that stand alone",
    at(72, 720, "Your code") + at(72, 700, "771204", "5 Tc") + at(72, 680, "25", "5 Tc"),
    "Your code\n771204\n25",
  ],
  [
    "two digits that are spaced a hair wider than their line",
    at(72, 700, "ISSUE ", "1.6 Tc") + at(120, 700, "42", "1.75 Tc"),
    "ISSUE 42",
  ],
  [
    "single digits in narrow cells with pale borders",
    at(72, 700, "Our score") +
      [3, 1, 4].map((digit, x) => at(200 + 11 * x, 700, digit)).join("") +
      [208.6, 219.6].map((x) => fill("0.9 0.9 0.9", x, 695, 0.4, 16)).join(""),
    "Our score\t3\t1\t4",
  ],
  ["spaced-out groups of digits", at(72, 700, "4111 1234", "3 Tc"), "4111 1234"],
  ["a list of digits with no typed space", inLine("[(1) -330 (2) -330 (3)] TJ"), "1 2 3"],
  [
    "a quantity that is set close to its price",
    at(72, 700, "Oak shelf") + at(200, 700, "2") + at(209.5, 700, "450.00"),
    "Oak shelf\t2\t450.00",
  ],
  [
    "a number that ends where a later column begins",
    column(72, ["4712", "a", "b", "c", "d"]) + at(99, 700, "26.00"),
    "4712 26.00\na\nb\nc\nd",
  ],
  [
    "upright letters that are leant",
    `1 0 0.3 1 -210 0 cm ${inLine("[(7) 90 (,7) 90 (47)] TJ")}`,
    "7,747",
  ],
  [
    "a justified line",
    inLine("[(Pay) -1500 (1) -1500 (250) -1500 (by) -1500 (the) -1500 (first.) -3000 (Then)] TJ"),
    "Pay 1 250 by the first. Then",
  ],
  ["dots that lead to an amount", at(72, 700, "Tip . . . . . . . . .50"), "Tip ...50"],
  [
    "amounts set a little above and below their labels",
    at(72, 700, "Rent") + at(300, 711, "950.00") + at(72, 670, "Water") + at(300, 659, "40.00"),
    "Rent\t950.00\nWater\t40.00",
  ],
  [
    "a large amount whose top is level with its label's",
    at(72, 700, "Total", "/F 8 Tf") + at(300, 686, "990.00", "/F 26 Tf"),
    "Total\t990.00",
  ],
  [
    "prices in words",
    column(72, LEFT) +
      column(
        320,
        LEFT.map((_, y) => `from ${y}5.00 per visit`),
      ),
    LEFT.map((line, y) => `${line}\tfrom ${y}5.00 per visit`).join("\n"),
  ],
  [
    "a wordy table with more text beneath its first column",
    byRow([72, 320], TERMS) + column(72, [...LEFT, ...RIGHT, ...LEFT], 658),
    [...TERMS.map((row) => row.join("\t")), ...LEFT, ...RIGHT, ...LEFT].join("\n"),
  ],
  [
    "terms beside the totals",
    column(72, LEFT) +
      at(320, 700, "Net") +
      at(480, 700, "10.00") +
      at(320, 676, "Total") +
      at(480, 676, "12.00"),
    `${LEFT.join("\n")}\nNet\t10.00\nTotal\t12.00`,
  ],
  [
    "single digits in narrow cells with no borders",
    at(72, 700, "Our score") + digits(200, 700, 11, "3142"),
    "Our score\t3\t1\t4\t2",
  ],
  [
    "single digits in the narrowest of cells",
    at(72, 700, "Our score") + digits(200, 700, 8.6, "314"),
    "Our score\t3\t1\t4",
  ],
  [
    "single digits beside a label of two lines",
    column(72, ["Blue shirt,", "long"]) + digits(200, 700, 11, "251"),
    "Blue shirt,\t2\t5\t1\nlong",
  ],
  [
    "single digits in one run with their label",
    inLine("[(Our score) -5000 (3) -300 (1) -300 (4)] TJ"),
    "Our score\t3 1 4",
  ],
  [
    "a spaced-out number beside its label",
    at(72, 700, "Your code") + at(200, 700, "3142", "4 Tc"),
    "Your code\t3142",
  ],
  [
    "a code on its own line whose digits are placed one by one",
    at(72, 720, "Your code") + digits(72, 700, 11, "771204"),
    "Your code\n771204",
  ],
  [
    "single digits under a heading that is spaced out as far as they are",
    at(72, 720, "LAST GAMES", "4.3 Tc") + at(72, 700, "Us", "0 Tc") + digits(200, 700, 11, "314"),
    "LAST GAMES\nUs\t3\t1\t4",
  ],
  [
    "spaced-out groups of digits with no typed space between them",
    at(72, 720, "Your card") + inLine("3 Tc [(4111) -600 (1234)] TJ"),
    "Your card\n4111\t1234",
  ],
  [
    "a number that ends where the next column begins, in a table of two rows",
    column(72, ["4712", "13"]) + at(99, 700, "26.00"),
    "4712 26.00\n13",
  ],
  ["numbers drawn in turn a hair apart", at(72, 700, "3") + at(79.7, 700, "18.50"), "3 18.50"],
  ["a number drawn in two parts", at(72, 700, "12") + at(85.6, 700, "34.50"), "1234.50"],
  ["a number placed digit by digit", digits(72, 700, 7.7, "12") + at(86, 700, "5"), "125"],
  [
    "a power that is level with a fraction's top",
    at(72, 700, "10") +
      at(85.5, 705, "-3", "/F 8 Tf") +
      at(200, 705, "a", "/F 8 Tf") +
      at(200, 697, "b", "/F 8 Tf"),
    "a\n10^-3\tb",
  ],
  ["spaced-out small capitals", inLine("3 Tc (T) Tj /F 8 Tf (OTAL) Tj"), "TOTAL"],
  [
    "a justified line that ends in a comma beside the next column",
    inLine("[(Sales) -400 (rose) -400 (in) -400 (the) -400 (spring,)] TJ") +
      column(72, ["a", "b", "c", "d"], 686) +
      at(218, 700, "May"),
    "Sales rose in the spring,\tMay\na\nb\nc\nd",
  ],
  [
    "a number that overlaps the next a little",
    at(72, 700, "47") + at(83, 700, "26.00"),
    "47 26.00",
  ],
  ["two ones that are kerned", at(72, 700, "1") + at(77.7, 700, "1.50"), "11.50"],
  [
    "a digit that is typed later into a gap in a number",
    inLine("[(1) -556 (0.00)] TJ") + column(72, ["a", "b", "c", "d"], 686) + at(78.7, 700, "5"),
    "150.00\na\nb\nc\nd",
  ],
  ["a line under a price", at(72, 700, "500") + fill("0 0 0", 72, 698, 20, 0.6), "500"],
  ["a grid line behind a price", fill("0 0 0", 0, 703.5, 500, 0.6) + at(72, 700, "500"), "500"],
])("%s", async (_, content, text) => {
  expect(await textOf(onePage(content))).toBe(text);
});

test("an f is parted from the next word, but not from a letter that is placed a little late", async () => {
  const font = "/Subtype /Type1 /BaseFont /Times-Italic";
  expect(await textOf(onePage(inLine("[(of) -250 (all)] TJ"), { font }))).toBe("of all");
  const narrow = `${font} /FirstChar 102 /LastChar 102 /Widths [200] /FontDescriptor << /Flags 96 /MissingWidth 500 >>`;
  const letters = at(72, 700, "o") + at(78, 700, "f") + at(82.4, 700, "t");
  expect(await textOf(onePage(letters, { font: narrow }))).toBe("oft");
});

const HEBREW = `/Subtype /Type1 /BaseFont /Helvetica /FirstChar 32 /LastChar 99 /Widths [${"500 ".repeat(68)}] /Encoding << /Differences [97 /afii57664 /afii57665 /afii57666] >>`;

test("Hebrew is read from the right, and its numbers from the left", async () => {
  expect(await textOf(onePage(at(72, 700, "ab 1,250.00 cba"), { font: HEBREW }))).toBe(
    "אבג 1,250.00 בא",
  );
});

test("a per cent sign to the left of its number, where Arabic sets it, is read after it", async () => {
  const font = HEBREW.replace(/((?:500 ){5})500/, (_, before) => `${before}889`);
  expect(await textOf(onePage(at(72, 700, "ab %15 cba"), { font }))).toBe("אבג 15% בא");
});

test("a Hebrew table's cells run from the right, and an empty one keeps its column", async () => {
  const table =
    column(300, ["cba", "ba", ""]) +
    column(200, ["ca", "", "4"]) +
    column(72, ["cb", "9.50", "8.00"]);
  expect(await textOf(onePage(table, { font: HEBREW }))).toBe("אבג\tאג\tבג\nאב\t\t9.50\n\t4\t8.00");
});

test("a Hebrew letter keeps its vowel mark after it", async () => {
  const pointed = "/Span << /ActualText <FEFF05D005B8> >> BDC (a) Tj EMC";
  const content = `BT /F 12 Tf 72 700 Td (cb) Tj ${pointed} ET`;
  expect(await textOf(onePage(content, { font: HEBREW }))).toBe("\u05d0\u05b8\u05d1\u05d2");
});

test("a printed sheet's numbers stay under their own headings, though the next is nearer", async () => {
  const sheet =
    column(72, ["Item", "Bolts", "Nuts"]) +
    at(150, 700, "Qty") +
    at(230, 700, "Price") +
    at(310, 700, "Amount") +
    column(212, ["", "40", "30"]) +
    column(282, ["", "2.50", "1.10"]) +
    column(352, ["", "100.00", "33.00"]);
  expect(await textOf(onePage(sheet))).toBe(
    "Item\tQty\tPrice\tAmount\nBolts\t40\t2.50\t100.00\nNuts\t30\t1.10\t33.00",
  );
});
