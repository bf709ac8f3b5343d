import fc from "fast-check";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { htmlToText } from "./to-text.ts";
import { visibleHtml } from "./visible-html.ts";

/** What stands inside the two wrappers, which are the document and its body. */
async function inner(source) {
  const { html } = await visibleHtml(source);
  return html.replace(/^<div[^>]*><div[^>]*>|<\/div><\/div>$/g, "");
}

test("a forward reads as its original does, where text is placed or reversed", async () => {
  const { html } = await visibleHtml(
    '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math><svg><text>12</text><text>50</text></svg><bdo dir=rtl>009</bdo> <i style="direction:rtl;unicode-bidi:bidi-override">81</i>',
  );
  expect((await htmlToText(html)).text).toBe("1/2 12 50 900 18");
});

const long = `https://click.example.com/${"x".repeat(200)}`;

test.each([
  [
    '<table border=1 class=a id=b><tr><td colspan=2 bgcolor="#eee"><b>5 &lt; 6</table>',
    '<table border="1"><tbody><tr><td colspan="2" bgcolor="#eee"><b>5 &lt; 6</b></td></tr></tbody></table>',
  ],
  [
    `<a href="${long}?a&amp;b" onclick="x()" target=_top>Go</a>`,
    `<a href="${long}?a&amp;b">Go</a>`,
  ],
  ['<a href=" java&#9;script:x()">Go</a><a href="file:///x">on</a>', "<a>Go</a><a>on</a>"],
  ["<style>p,div p{color:red} body{margin:0}</style><p>Hi", '<p style="color:red">Hi</p>'],
  [
    "<style>.a{display:none}</style>Hi<p class=a>x</p><font color=white>y</font><!-- z -->",
    'Hi<font color="white"> </font>',
  ],
  ['<p style="visibility:hidden">x<b style="visibility:visible">Hi</b>', "<p> <b>Hi</b></p>"],
  [
    "Hi&#xE0041;<script>x()</script><iframe src=a>x</iframe><embed src=a><base href=a><link rel=a><meta name=a>",
    "Hi",
  ],
  [
    '<form action="https://a.example"><input value=950 name=a></form>',
    "<div> <span>950</span> </div>",
  ],
  ['<svg onload="x()"><a href="javascript:x()">Hi</a></svg>', "<span><a>Hi</a></span>"],
  [
    '<img src="https://a.example/p.gif" width=1><img src="data:image/svg+xml,x" onerror=x() alt=A>',
    '<img alt="A">',
  ],
  [
    '<p style="position:fixed;top:0;z-index:9;margin:-90px 0 0;width:expression(x());color:red">Hi',
    '<p style="margin-right:0;margin-bottom:0;margin-left:0;color:red">Hi</p>',
  ],
  [
    '<p style="color:#fff;text-shadow:0 0 2px #000">Hi',
    '<p style="color:#fff"><span style="color:#000">Hi</span></p>',
  ],
  ['<span style="font-family:Wingdings">J</span>', "<span>☺</span>"],
])("%s", async (source, expected) => {
  expect(await inner(source)).toBe(expected);
});

test("the pictures that show are kept", async () => {
  const source = `<img src="cid:a%40x" alt="Chart"><img src="cid:b" hidden>
    <p style="background:#000 URL(cid:C)"><img src="https://a.example/A.png">`;
  const { html, isWhole } = await visibleHtml(source);
  expect(html.match(/(?:cid|https):[^")]+/g)).toEqual([
    "cid:a%40x",
    "cid:C",
    "https://a.example/A.png",
  ]);
  expect(isWhole).toBe(true);
});

test("a body whose rules could not be applied is not passed off as whole", async () => {
  const source = `<style>${"a{b:c}".repeat(200_000)}p{display:none}</style><p>x`;
  expect((await visibleHtml(source)).isWhole).toBe(false);
});

test("any tag soup keeps its visible words and stays in its container, by a browser's parser", async () => {
  const names =
    `div p span b a table tbody caption colgroup tr td th ul li dl dd pre blockquote h1 h2
    form button svg body html center section`.split(/\s+/);
  const tag = fc.constantFrom(...names.flatMap((name) => [`<${name}>`, `</${name}>`]));
  const piece = fc.oneof(
    { arbitrary: tag, weight: 3 },
    fc.constantFrom("word", "<u hidden>secret</u>"),
  );
  const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join(" ");
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), async (pieces) => {
      const source = pieces.map((each, n) => (each === "word" ? ` w${n} ` : each)).join("");
      const { html } = await visibleHtml(source);
      const { childNodes } = parseFragment(`<blockquote><div>${html}end</div></blockquote>after`);
      expect(childNodes.map((node) => node.value ?? node.nodeName)).toEqual([
        "blockquote",
        "after",
      ]);
      expect(
        childNodes[0].childNodes[0].childNodes.map((node) => node.value ?? node.nodeName),
      ).toEqual(["div", "end"]);
      expect(
        textOf(childNodes[0])
          .match(/w\d+|secret/g)
          ?.toSorted(),
      ).toEqual(source.match(/w\d+/g)?.toSorted());
      expect((await htmlToText(html)).hidden).toBe("none");
    }),
    {
      numRuns: 400,
      seed: 14,
      examples: [
        [["<li>", "<table>", "<div>", "<li>"]],
        [["<h2>", "<div>", "<h2>", "<table>", "<h1>"]],
      ],
    },
  );
});
