import { expect, test } from "vitest";
import { replacePassage } from "./replace-passage.ts";

const replaced = async (html, find, replaceWith) =>
  (await replacePassage({ text: "", html }, find, replaceWith)).html;

const link = (href, text) => `<a href="${href}">${text}</a>`;
const bare = (address) => link(address, address);
const A = "https://a.example/x";

test.each([
  [
    "Pay <b>40</b> by <i>Friday</i>",
    "40 by Friday",
    "45 by Monday",
    "Pay <b>45</b> by <i>Monday</i>",
  ],
  [
    "<p>R&amp;D\n  is&nbsp;late</p>",
    "R&D is late",
    "R&D is <early>",
    "<p>R&amp;D\n  is&nbsp;&lt;early&gt;</p>",
  ],
  ["<div>One</div><div>two</div>", "One\ntwo", "One,\nthree", "<div>One,</div><div>three</div>"],
  ["a<br>b<br>c", "a\nb\nc", "a\nc\nd", "a<br>c<br>d"],
  ["a very big dog", "a very big", "a big", "a big dog"],
  ["costs $5 (or so)", "$5 (or so)", "$& $1", "costs $&amp; $1"],
  [
    "<style>p{}</style><p title=p>p 😀</p>",
    "p 😀",
    "q 😁",
    "<style>p{}</style><p title=p>q 😁</p>",
  ],
  ["1 < x<br>", " x", "img src=//example.com ", "1 &lt;img src=//example.com <br>"],
  [
    `${link("https://a.example", "this")} now`,
    "this now",
    "this, now",
    `${link("https://a.example", "this")}, now`,
  ],
  [
    link("https://a.example/x", "a.example/<wbr>x"),
    "/x",
    "/y",
    link("https://a.example/y", "a.example/<wbr>y"),
  ],
  [
    link("mailto:an@a.example", "an@a.example"),
    "an@",
    "ann@",
    link("mailto:ann@a.example", "ann@a.example"),
  ],
  [
    `${link("https://a.example/x", "https://a.example/x")} now`,
    "example/x",
    "example/x/y?z=1",
    `${link("https://a.example/x/y?z=1", "https://a.example/x/y?z=1")} now`,
  ],
  [link("https://a.example", "a.example"), "a.example", "soon", "<a>soon</a>"],
  [`See ${bare(A)}.`, "/x.", "/x.pdf.", `See ${bare(`${A}.pdf`)}.`],
  [`See ${bare(A)} now`, A, `(${A}y)`, `See (${bare(`${A}y`)}) now`],
  [bare(A), A, `${A}1 or ${A}2.`, `${bare(`${A}1`)} or ${bare(`${A}2`)}.`],
  [`${bare(A)}<br>${bare(`${A}2`)}`, `${A}2`, "ann@a.example", `${bare(A)}<br>ann@a.example`],
  [`Old ${bare(A)}glued`, "Old", "New", `New ${bare(A)}glued`],
  ["See it.", "it", "https://a.example", `See ${link("https://a.example", "https://a.example")}.`],
  ["I’ll “go”", `I'll "go"`, `I'll "stay"`, "I’ll “stay”"],
  [link("https://a.example/old", "this"), "/old", "/new", link("https://a.example/new", "this")],
])("in %j, %j becomes %j", async (html, find, replaceWith, expected) => {
  expect(await replaced(html, find, replaceWith)).toBe(expected);
});

test.each([
  ["<b>one</b>", "two", "2", /does not hold/],
  ["one <b>one</b>", "one", "1", /more than once/],
  ["aaa", "aa", "b", /more than once/],
  ["<table><tr><td>1</td><td>2</td></tr></table>", "1 2", "3", /one cell at a time/],
  [link("https://a.example", "this"), "https://a.example", "javascript:x", /without a web/],
])("in %j, %j is not changed to %j", async (html, find, replaceWith, reason) => {
  await expect(replaced(html, find, replaceWith)).rejects.toThrow(reason);
});

test("the plain form changes with the HTML, or is written afresh from it", async () => {
  const html = "Pay <b>40</b> now";
  const textOf = async (text) => (await replacePassage({ text, html }, "Pay 40", "Pay 45")).text;
  expect(await textOf("Pay\n40 now\n-- \nMe")).toBe("Pay\n45 now\n-- \nMe");
  expect(await textOf("Pay **40** now")).toBe("Pay 45 now");
});
