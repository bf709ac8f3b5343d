import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { htmlTwin } from "../layout/bodies.ts";

const twin = (body) => htmlTwin(body, "markdown");

/** What a browser would show, by another route than the product's: text, counters and targets. */
function shown(html) {
  let text = "";
  const open = [];
  new Parser({
    onopentag(name, attributes) {
      const parent = open.at(-1);
      if (name === "li" && parent.name === "ol") text += ` ${parent.next++}. `;
      if (!/^(a|em|strong|s|code|span)$/.test(name)) text += " ";
      open.push({ name, href: attributes.href, next: Number(attributes.start ?? 1) });
    },
    ontext: (piece) => (text += piece),
    onclosetag() {
      const { name, href } = open.pop();
      if (href && !text.endsWith(href)) text += ` ${href} `;
      if (!/^(a|em|strong|s|code|span)$/.test(name)) text += " ";
    },
  }).end(html);
  return text.replace(/\s+/g, " ").trim();
}

test.each([
  "5*3*2",
  "2**3**4 and (a)*(b)*(c)",
  "__init__.py, the __main__ module and _config_.yml",
  "Delete *.tmp and build/*",
  "2. two\n5. five\n7. seven",
  "1. a\n1. b\n1. c",
  "007. Bond",
  "- 40\n+ 15",
  "- $40\n- 12.50",
  "> 40 kg",
  "> 40 kg: lorry\n< 40 kg: van",
  "Weight:\n\n>= 40 kg\n\nis refused",
  "# of crates: 5",
  "[Deadline]: Friday",
  "[Agenda]: https://example.com/agenda",
  "|a|b|\n|-|-|\n|1|2|3|",
  "|a|b|\n|-|-|\n|1|2|-|",
  String.raw`\\server\docs\_old`,
  String.raw`C:\*.txt and ^a\.b$ and ¯\_(ツ)_/¯`,
  "AT&amp;T &#53; &copy;",
  "it`s here and it`s late",
  "rows[0](x) and [a](javascript:alert(1))",
  '[site](https://example.com "pay 500")',
  "[](https://example.com/unseen)",
  "[5](https://example.com)3",
  "https://example.com/_a_/b*c*d",
  "<b>raw</b> <!-- note -->",
  Array.from({ length: 50 }, (_, depth) => `${"  ".repeat(depth)}- level${depth}`).join("\n"),
])("%j goes as typed", async (body) => {
  expect(shown(await twin(body))).toBe(body.replace(/\s+/g, " "));
});

test.each([
  ["**Bold**, *slanted*, _also_ and ~~gone~~.", /<strong>Bold.*<em>slanted.*<em>also.*<s>gone/],
  ["(**$40**) **a**/**b** ***both***", /<strong>\$40.*<strong>a.*<strong>b<.*<em><strong>both/],
  ["这是**重要**的", /<strong>重要</],
  [
    "**注意：**请看**「重要」**です，**好**，**对**。",
    /注意：<.*<strong>「重要」<.*<strong>好<.*<strong>对</,
  ],
  ["> At six?\nAt seven.", /At six\?<\/p>\s*<\/blockquote>.*At seven/s],
  ["|a|b|\n|-|-|\n|1|2|\nThanks", /<\/table>.*Thanks/s],
  [String.raw`\*not slanted\*`, />\*not slanted\*</],
  [
    "See [the plan](https://example.com/año?a=1&b=2).",
    /<a href="https:..example.com.año\?a=1&amp;b=2">the plan/,
  ],
  ["[c] and [d][c]\n\n[c]: https://example.com/c", /<a href="https:..example.com.c">d</],
  ["- one\n  - two\n\n3. a\n4. b", /<ul.*<ul.*<ol start="3"/s],
  ["- 40 **crates**", /- 40 <strong>crates/],
  ["|a|b|\n|-|-:|\n|1|", /<table.*text-align:right".*>b.*>1<\/td>/s],
  ["## Plan\n\n```sql\n-- \nselect *a*\n```", /<h2.*sql.*<code>-- \nselect \*a\*/s],
  ["> **Note**\n\nDone", /<blockquote.*<strong>Note/s],
  ["שלום **דנה**\n\nHello\n\n- אחת", /<p dir="rtl".*<p dir="ltr".*<ul dir="rtl"/s],
  ["Thanks\n--\nOlive *Ash*", /Thanks<\/p>.*gmail_signature_prefix.*Olive \*Ash\*/s],
])("%j is formatted", async (body, expected) => {
  expect(await twin(body)).toMatch(expected);
});

const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const word = fc.oneof(fc.constantFrom("pay", "Ann", "año", "שלום", "x"), fc.nat(120).map(String));
const mark = fc.constantFrom(
  ...[
    "*",
    "**",
    "_",
    "__",
    "~~",
    "`",
    "```",
    "\\",
    "[",
    "]",
    "](",
    ")",
    "]: ",
    "![",
    "<",
    ">",
    "|",
  ],
  ...[
    "&",
    "&#",
    ";",
    '"',
    " ",
    " ",
    "\n",
    "\n\n",
    "\n- ",
    "\n+ ",
    "\n* ",
    "\n> ",
    "\n# ",
    "\n    ",
  ],
  ...[
    ". ",
    ") ",
    "\n|-|-|\n",
    "\n---\n",
    "\n--\n",
    "\n===\n",
    "https://example.com/",
    "\t",
    "\r\n",
  ],
);

test("whatever the Markdown, the twin shows every word and number, whole and in order", async () => {
  const source = fc.array(fc.oneof(word, mark, mark), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(source, async (pieces) => {
      const body = pieces.join("");
      const seen = wordsOf(shown(await twin(body)));
      // In Hebrew a mark may stand inside a word, so those words are only counted as letters.
      const whole = /שלום/.test(body) ? (words) => [...words.join("")] : (words) => words;
      const missing = whole(seen).reduce(
        (rest, each) => (rest[0] === each ? rest.slice(1) : rest),
        whole(wordsOf(body)),
      );
      expect(missing).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

test("ordinary mail is never refused, and keeps its formatting", async () => {
  const phrase = fc
    .array(fc.constantFrom("the", "crates", "año", "Friday"), { minLength: 1 })
    .map((words) => words.join(" "));
  const block = fc
    .tuple(phrase, phrase)
    .chain(([a, b]) =>
      fc.constantFrom(
        [`${a} **${b}**.`, "<strong>"],
        [`${a}, *${b}*!`, "<em>"],
        [`[${a}](https://example.com/a_b) ${b}`, "<a "],
        [`## ${a}\n- ${a}\n- ${b}`, "<ul"],
        [`${a}:\n1. ${a}\n2. ${b}\n\n${b}`, "<ol"],
        [`| ${a} | ${b} |\n|---|---|\n| 4 | $5.00 |`, "<table"],
      ),
    );
  await fc.assert(
    fc.asyncProperty(fc.array(block), async (blocks) => {
      const html = await twin(blocks.map(([text]) => text).join("\n\n"));
      for (const [, tag] of blocks) expect(html).toContain(tag);
      expect(html).not.toMatch(/\*|\]\(|##|\|/);
    }),
  );
});

test.each([
  [
    "a long link used often",
    `[a]: https://example.com/${"a".repeat(5000)}\n\n${"[a] ".repeat(500)}`,
  ],
  [
    "wide tables of short rows",
    `${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"|b\n".repeat(250)}\n`.repeat(3),
  ],
])("%s is refused before it grows", async (_, body) => {
  await expect(twin(body)).rejects.toMatchObject({ category: "invalid_input" });
});
