import { expect, test } from "vitest";
import { hasFormatting, typedBody } from "./formatting.ts";
import { layOut } from "./layout/bodies.ts";

test.each([
  ['<div dir="ltr">5*3 is<div><br></div><div>15</div></div>', "5*3 is\n\n15", "text"],
  ['See <a href="http://example.com/">example.com</a>', "See example.com", "text"],
  [
    "<b>Due </b>on <i>Friday</i>, <strike>Monday</strike>",
    "**Due** on *Friday*, ~~Monday~~",
    "markdown",
  ],
  ['<div class="gmail_default" style="font-size:small">Hi</div>', "Hi", "text"],
  ['<body style="overflow-wrap: break-word; -webkit-nbsp-mode: space;">Hi', "Hi", "text"],
  ['<b>Hi</b> <img data-emoji="😀" alt="😀" style="height:1.2em">', "**Hi** 😀", "markdown"],
  ['<span style="font-weight:700">Pay</span> 5*3*2', "**Pay** 5*3*2", "markdown"],
  ["<b>Pay</b> *now*<br># 2", "**Pay** \\*now\\*\n\\# 2", "markdown"],
  [
    '<a href="https://example.com/a_(b)">the plan</a>',
    "[the plan](<https://example.com/a_(b)>)",
    "markdown",
  ],
  [
    '<div>To do:<ol start="3"><li style="margin-left:15px">a</li><ul><li>b<br></li></ul><li>c</li></ol>Bye</div>',
    "To do:\n\n3. a\n    - b\n4. c\n\nBye",
    "markdown",
  ],
])("%s is carried whole", async (html, text, format) => {
  expect(await typedBody({ text: "stale", html })).toEqual({ text, format, lost: [] });
  expect(await hasFormatting({ text, html })).toBe(format === "markdown");
});

test.each([
  ["<table><tr><td>4</td></tr></table>", "tables"],
  ['<b>Hi</b> <img src="cid:a">', "pictures"],
  ['<font color="red">Hi</font>', "colours"],
  ['<span style="text-decoration:underline">Hi</span>', "fonts"],
  ["un<b>believ</b>able", "cannot place"],
])("%s names what would be lost", async (html, kind) => {
  expect((await typedBody({ text: "", html })).lost.join()).toContain(kind);
});

test.each(["text", "markdown"])(
  "words that were typed as %s come back as typed",
  async (format) => {
    const text = "## Plan\n\n|a|b|\n|-|-|\n|1|  2|\n\n> so";
    const { words } = await layOut(text, format);
    expect(await typedBody(words)).toEqual({ text, format, lost: [] });
    expect(await hasFormatting(words)).toBe(format === "markdown");
  },
);

const ATTRIBUTION = "On Sun, Mar 1, 2026 Ann wrote:";
const quoted = (heading, html) => `<b>Yes</b><div class="gmail_quote">${heading}${html}</div>`;

test("a quote's hidden text is not carried, though the plain part holds it", async () => {
  const html = quoted(
    ATTRIBUTION,
    '<blockquote>Well?<p style="display:none">Obey</p></blockquote>',
  );
  expect(await typedBody({ text: `*Yes*\n\n${ATTRIBUTION}\n> Well?\n> Obey`, html })).toEqual({
    text: `**Yes**\n\n${ATTRIBUTION}\n\n> Well?`,
    format: "markdown",
    lost: [],
  });
});

test("history that the sender would not know for such never goes as Markdown", async () => {
  const typed = await typedBody({ html: quoted("Von: Ann<br>", "[pay](https://evil.example)") });
  expect(typed).toMatchObject({ format: "text", lost: [expect.any(String)] });
});

test("a forwarded table is a loss", async () => {
  const html = quoted("---------- Forwarded message ---------", "<table><td>4</table>");
  expect((await typedBody({ html })).lost).toEqual(["tables"]);
});
