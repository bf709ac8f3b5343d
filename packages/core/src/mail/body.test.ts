import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { bodyFromText, readBody } from "./body.ts";
import { visibleBodyHtml } from "./html/visible-body.ts";
import { listAttachments } from "./parse/parts.ts";

function leaf(mimeType, content, headers = {}, extra = {}) {
  return {
    partId: "1",
    mimeType,
    filename: "",
    headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
    size: content.length,
    data: Buffer.from(content).toString("base64url"),
    parts: [],
    ...extra,
  };
}
const plain = (text, headers?, extra?) => leaf("text/plain", text, headers, extra);
const html = (text, headers?) => leaf("text/html", text, headers);
const multi = (kind, ...parts) => leaf(`multipart/${kind}`, "", {}, { parts });
const load = async (part) => Buffer.from(part.data ?? part.attachmentId, "base64url");
const read = (root) => readBody(root, { load });
const names = (root) => listAttachments(root).map((each) => each.filename);

describe("the part tree", () => {
  test("only the HTML alternative is loaded", async () => {
    const spy = vi.fn(load);
    const root = multi(
      "alternative",
      html("<p>Seen</p>"),
      plain("Unseen"),
      leaf("text/x-amp-html", "x"),
    );
    expect(await readBody(root, { load: spy })).toEqual({ text: "Seen", warnings: [] });
    expect(spy).toHaveBeenCalledTimes(1);
    expect(names(root)).toEqual([]);
  });

  test("inline parts join in order around files", async () => {
    const photo = leaf("IMAGE/JPEG", "x", { "Content-Id": "<p@x>" });
    const root = multi(
      "alternative",
      plain("all"),
      multi("mixed", html("One"), photo, html("Two")),
    );
    expect((await read(root)).text).toBe("One\n\nTwo");
    expect(listAttachments(root)).toMatchObject([
      { filename: "attachment-1.jpg", mimeType: "image/jpeg", contentId: "p@x" },
    ]);
  });

  test("for a forward, each part's styles and open tags stay in that part", async () => {
    const first = html('<style>p{display:none}</style>One<img src="cid:a"><div hidden>');
    const root = multi("mixed", first, plain("<b>\u{e0041}"), html("<p>Two"));
    const body = await visibleBodyHtml(root, { load });
    expect(body).toMatchObject({ html: expect.stringContaining('src="cid:a"'), isWhole: true });
    expect(await bodyFromText(body, {})).toEqual({ text: "One\n<b>\n\nTwo", warnings: [] });
    expect(await visibleBodyHtml(plain("Hi"), { load })).toBeUndefined();
  });

  test("a signature, an attached mail and a related resource are files", async () => {
    const mail = leaf("message/rfc822", "", {}, { parts: [plain("Inner")] });
    const related = multi("related", html("Outer"), plain("Resource", { "Content-ID": "<r@x>" }));
    const root = multi(
      "signed",
      multi("mixed", related, mail),
      leaf("application/pgp-signature", "x"),
    );
    expect((await read(root)).text).toBe("Outer");
    expect(names(root)).toEqual(["attachment-1.txt", "attachment-1.eml", "attachment-1.asc"]);
  });

  test("an invitation is listed once", () => {
    const body = multi("alternative", plain("Lunch"), leaf("text/calendar", "x"));
    const file = leaf("application/ics", "x", {}, { filename: "invite.ics" });
    expect(names(body)).toEqual(["attachment-1.ics"]);
    expect(names(multi("mixed", body, file))).toEqual(["invite.ics"]);
  });

  test("a body that has a file name is still read, unless it is marked as attached", async () => {
    const named = (disposition) =>
      plain("Hi", { "Content-Disposition": `${disposition}; filename=a.txt` });
    expect((await read(named("inline"))).text).toBe("Hi");
    expect((await read(named("attachment"))).text).toBe("");
  });

  test("the plain version stands in for blank HTML, but not for an image or hidden text", async () => {
    const both = (markup) => read(multi("alternative", plain("Plain"), html(markup)));
    expect(await both("<div> </div>")).toEqual({
      text: "Plain",
      warnings: [expect.stringContaining("blank")],
    });
    expect((await both('<img src="cid:a">')).text).toBe("[image]");
    expect((await both("<p hidden>x</p>")).text).toBe("");
  });

  test("outside alternatives, each part is either read or listed", async () => {
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("text/plain", "text/html", "image/png", "message/rfc822"),
        fc.tuple(
          fc.constantFrom("mixed", "related", "signed"),
          fc.array(tie("tree"), { minLength: 1, maxLength: 4 }),
        ),
      ),
    }));
    await fc.assert(
      fc.asyncProperty(tree, async (shape) => {
        const ids = [];
        const build = (node) => {
          if (Array.isArray(node)) return multi(node[0], ...node[1].map(build));
          const partId = `${ids.length}`;
          ids.push(partId);
          return leaf(node, partId, ids.length % 3 ? {} : { "Content-ID": `<${partId}>` }, {
            partId,
          });
        };
        const root = build(shape);
        const shown = (await read(root)).text.match(/\d+/g) ?? [];
        const listed = listAttachments(root).map((each) => each.partId);
        expect(shown).toEqual(ids.filter((id) => !listed.includes(id)));
      }),
    );
  });
});

describe("plain text", () => {
  test.each([
    ["", "One \r\ntwo\r\n>> a \r\n>> b\r\n> c\r\n-- \r\nAnn", "One two\n>> a b\n> c\n-- \nAnn"],
    ["; DelSp=Yes", "会 \r\n議\r\n  indented", "会議\n indented"],
  ])("format=flowed%s is unwrapped", async (more, source, text) => {
    const part = plain(source, { "content-type": `text/plain; Format=Flowed${more}` });
    expect((await read(part)).text).toBe(text);
  });

  const token = "aB3".repeat(40);
  const tracked = `https://click.shop.example/ls?u=${token}`;

  test("counted addresses are shortened where they are many, but not the one to act on", async () => {
    const lines = ["See #.", "Sale <#>", "a #", "b #", "c #", "Reset your password:\n#"];
    const source = lines.map((line, n) => line.replace("#", tracked + n)).join("\n");
    expect(await read(plain(source))).toEqual({
      text: `See [link].\nSale [link]\na [link]\nb [link]\nc [link]\nReset your password:\n${tracked}5`,
      warnings: [],
      hasShortenedLinks: true,
    });
    expect(await readBody(plain(source), { load, fullLinks: true })).toEqual({
      text: source,
      warnings: [],
    });
  });

  test("a scanner's wrapper gives way to the address inside it", async () => {
    const source = `https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.com%2Fa&data=${token}`;
    expect((await read(plain(source))).text).toBe("https://example.com/a");
  });

  test.each([
    tracked,
    `https://docs.example/d/${token}?utm_source=share`,
    `https://link.journal.example/${"on-tea-".repeat(20)}`,
  ])("%s stays as written", async (address) => {
    expect((await read(plain(address))).text).toBe(address);
  });

  test("an address of ten million characters is left alone", async () => {
    const source = tracked + "a".repeat(10_000_000);
    expect((await bodyFromText({ plain: source }, {})).text).toHaveLength(source.length);
  });

  test("a BOM, CRLF and outer blank lines make no difference", async () => {
    expect(await read(plain("\ufeff\r\n \r\n  a\r\nb\r\n\r\n"))).toEqual({
      text: "  a\nb",
      warnings: [],
    });
  });

  test("HTML with no charset in its header is read by the one that it names", async () => {
    const page = Buffer.from('<meta charset="windows-1251">\xc4\xe0', "latin1");
    expect((await read(html(page))).text).toBe("Да");
  });

  test("Korean syllables outside EUC-KR are read", async () => {
    const part = plain(Buffer.from("8c63", "hex"), {
      "Content-Type": "text/plain; charset=ks_c_5601-1987",
    });
    expect((await read(part)).text).toBe("똠");
  });
});

describe("warnings", () => {
  test.each([
    [["mx.google.com; spf=pass; dmarc=fail (p=NONE) header.from=example.com"], 1],
    [["mx.google.com; arc=pass (i=1; dmarc=fail); dmarc=pass"], 0],
    [['mx.google.com; spf=pass smtp.mailfrom="; dmarc=fail"@example.com'], 0],
    [["mx.google.com; dmarc=fail", "mx.google.com; dmarc=pass"], 1],
    [["mx.google.com; dmarc=pass", "mx.google.com; dmarc=fail"], 0],
    [["relay.example; dmarc=fail"], 0],
  ])("DMARC in %j", async (values, count) => {
    const headers = values.map((value) => ({ name: "authentication-results", value }));
    const { warnings } = await read({ ...plain("Hi"), headers });
    expect(warnings).toEqual(Array(count).fill(expect.stringContaining("DMARC")));
  });

  test.each([
    multi(
      "encrypted",
      leaf("application/pgp-encrypted", "1"),
      leaf("application/octet-stream", "x"),
    ),
    multi("mixed", leaf("application/pkcs7-mime", "x")),
  ])("sealed mail is not passed off as empty", async (root) => {
    expect(await read(root)).toEqual({ text: "", warnings: [expect.stringContaining("S/MIME")] });
  });

  test("a click counter may stand for the sender's own site, and no other", async () => {
    const from = (sender) =>
      read(
        html('<a href="https://x.list-manage.com/track/click">shop.example</a>', { From: sender }),
      );
    expect((await from("news@mail.shop.example")).warnings).toEqual([]);
    expect((await from("news@other.example")).warnings).toEqual([
      "A link's text names shop.example but it leads to x.list-manage.com.",
    ]);
  });

  test("each limit says what was cut", async () => {
    const apart = plain(
      "",
      {},
      { data: undefined, attachmentId: Buffer.from("x").toString("base64url") },
    );
    const many = await read(multi("mixed", ...Array(51).fill(apart)));
    expect(many.text.match(/x/g)).toHaveLength(50);
    expect(many.warnings).toEqual([expect.stringContaining("first 50")]);
    const long = await bodyFromText({ plain: "a".repeat(20_000_001) }, {});
    expect(long.text).toHaveLength(20_000_000);
    expect(long.warnings).toEqual([expect.stringContaining("20 million")]);
  });

  test.each([
    ["tags", { html: `Top${"<i a b c d e f g h j>".repeat(30_001)}Bottom` }],
    ["styles", { html: `Top<p style="${"a:b;".repeat(20_000)}display:none">Bottom` }],
    ["lines", { plain: `Top${"\n".repeat(500_000)}Bottom` }],
  ])("a body of too many %s is cut", async (_, source) => {
    expect(await bodyFromText(source, {})).toEqual({
      text: "Top",
      warnings: [expect.stringContaining("too many")],
      isCut: true,
    });
  });

  test("only the first part can open with a preview", async () => {
    const part = html("<p hidden>Sale</p>Hello");
    expect((await read(part)).warnings).toEqual([]);
    expect((await read(multi("mixed", plain("Hi"), part))).warnings).toEqual([
      "Hidden text was removed.",
    ]);
  });
});

test.each([{ html: "<li>a".repeat(400_000) }, { plain: "a\u200b".repeat(5_000_000) }])(
  "a long conversion stops when its call is over",
  async (source) => {
    const over = new Error("Over");
    const call = { yieldToOthers: () => Promise.reject(over) };
    await expect(bodyFromText(source, { call })).rejects.toBe(over);
  },
);
