import { describe, expect, test } from "vitest";
import { bodyFromText } from "../body.ts";

const read = (html, options = {}) => bodyFromText({ html }, options);
const link = (href, label, style = "") => `<a href="${href}" style="${style}">${label}</a>`;
const tracked = (n) => `https://click.example.com/ls/${n}${"x".repeat(108)}`;
const safeLink = (url) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=1`;
const PROOFPOINT_2 =
  "https://urldefense.proofpoint.com/v2/url?u=https-3A__docs.example_a-2Db-3Fx-3D1&d=Dw&c=e";
const UNOPENED = `https://urldefense.com/v3/__https://docs.example/a*b*c__;Iw!!${"k".repeat(99)}$`;

test.each([
  ["https://example.com/pay/9", "Pay now", "Pay now (https://example.com/pay/9)"],
  ["https://www.example.com/", "example.com", "example.com"],
  ["mailto:ann@example.com", "ann@example.com", "ann@example.com"],
  ["tel:+15550100", "+1 555 0100", "+1 555 0100"],
  ["javascript:go()", "Go", "Go"],
  [tracked(1), "<div>Sign in</div>", `Sign in (${tracked(1)})`],
  [tracked(1), tracked(1), tracked(1)],
  ["https://example.com/a", "<img src=a>", "[image] (https://example.com/a)"],
  ["https://example.com/a", "<table><td>A<td>B</table>", "A | B (https://example.com/a)"],
  [safeLink("https://example.com/a"), "Notes", "Notes (https://example.com/a)"],
  [
    "https://urldefense.com/v3/__https://docs.example/guide*install__;Iw!!Ab!cd$",
    "Guide",
    "Guide (https://docs.example/guide#install)",
  ],
  [
    "https://urldefense.com/v3/__https://docs.example/?q=a**Ab*c__;Kysj!!Ab!cd$",
    "Guide",
    "Guide (https://docs.example/?q=a++b#c)",
  ],
  [PROOFPOINT_2, "docs.example", "docs.example (https://docs.example/a-b?x=1)"],
  [safeLink(PROOFPOINT_2), "Guide", "Guide (https://docs.example/a-b?x=1)"],
  [UNOPENED, "docs.example", `docs.example (${UNOPENED})`],
])("%s as %s", async (href, label, text) => {
  expect(await read(link(href, label))).toEqual({ text, warnings: [] });
});

describe("among many long links", () => {
  const stories = [1, 2, 3, 4, 5, 6].map((n) => `<p>${link(tracked(n), "Story")}`).join("");
  const button = (n, label) =>
    `<table><td bgcolor=navy>${link(tracked(n), label, "color:#fff")}</table>`;

  test("each costs seven characters, unless they are asked for whole", async () => {
    expect(await read(stories + link(tracked(7), "<img src=a>"))).toEqual({
      text: Array(6).fill("Story [link]").join("\n\n"),
      warnings: [],
      hasShortenedLinks: true,
    });
    expect((await read(stories, { fullLinks: true })).text).toContain(`Story (${tracked(6)})`);
  });

  test.each([
    ["one that asks for an action", link(tracked(7), "Reset your password") + stories],
    ["the only button", button(7, "Aloita") + stories],
    ["the author's own above a quote", `${link(tracked(7), "this")}<blockquote>${stories}`],
  ])("%s stays whole", async (_, html) => {
    expect((await read(html)).text.match(/https[^)]+/g)).toEqual([tracked(7)]);
  });

  test("a wrapper that cannot be opened stays whole, and a row of buttons does not", async () => {
    const buttons = [7, 8, 9].map((n) => button(n, "Read on")).join("");
    const { text } = await read(stories + buttons + link(UNOPENED, "Guide"));
    expect(text.match(/https[^)]+/g)).toEqual([UNOPENED]);
  });
});

test.each([
  ["https://evil.example/", "https://bank.example/login", 1],
  ["https://bank.example@evil.example/", "Sign in at bank.example", 1],
  ["https://bank.example.evil.example/", "www.bank.example", 1],
  ["https://evil.co.uk/", "ba&#8203;nk.co.uk", 1],
  ["https://other.gob.mx/", "www.sat.gob.mx", 1],
  ["https://other.gob.mx/", "sat.gob.mx", 1],
  ["https://evil.github.io/", "bank.github.io", 1],
  [safeLink("https://evil.example/"), "bank.example", 1],
  ["https://evil.example/", safeLink("https://bank.example/"), 1],
  ["https://click.bank.example/", "www.bank.example", 0],
  ["https://click.sender.example/", "www.partner.example", 0],
  ["https://files.example/1", "report.pdf", 0],
  ["https://files.example/1", "README.md", 0],
  ["https://files.example/1", "photos.zip", 0],
  ["https://files.example/1", "ann@bank.example", 0],
  ["https://news.example/1", "Why Shop.com is closing all of its stores", 0],
  ["https://protect-eu.mimecast.com/s/Ab?domain=bank.example", "bank.example", 0],
  ["https://url.avanan.click/v2/___https://bank.example/a___.YXAz", "bank.example", 0],
  [PROOFPOINT_2, PROOFPOINT_2, 0],
  ["https://a.r.awstrack.me/L0/https:%2F%2Fbank.example%2Fa/1/b", "bank.example", 0],
  ["https://a.r.awstrack.me/L0/https:%2F%2Fevil.example%2Fa/1/b", "bank.example", 1],
])("%s as %s has %i warnings", async (href, label, count) => {
  const { warnings } = await read(link(href, label), { sender: "news@mail.sender.example" });
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining("A link's text names")));
});
