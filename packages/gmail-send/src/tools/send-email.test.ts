import { createHash, randomBytes } from "node:crypto";
import { linkSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const addresses = (field) => field?.value.map(({ address }) => address) ?? [];

async function setUp(launch = {}) {
  const rig = await testRig();
  const files = join(rig.home, "files");
  mkdirSync(files);
  const flags = ["--files-dir", files, "--repeat-window", "0", ...(launch.flags ?? [])];
  const sender = await rig.connect("gmail-send", { ...launch, flags });
  async function send(args) {
    expect(await sender.call("send_email", email(args))).toEqual({ status: "sent" });
    return rig.sandbox.mailbox.sent().at(-1);
  }
  return { rig, sender, files, send };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("a Markdown message with a file reaches its recipients, in its thread", async () => {
    const { rig, files, send } = await setUp({ upstream });
    const parent = await rig.sandbox.mailbox.deliver({
      subject: "Lunch",
      text: "When?",
      messageId: "<a@example.com>",
    });
    writeFileSync(join(files, "año-fiscal.txt"), "2026");
    const { parsed, threadId } = await send({
      cc: ["bo@example.com"],
      bcc: ["cy@example.com"],
      subject: "Re: Lunch",
      body: "**Noon** ![x](https://example.com/x.png) <script>",
      bodyFormat: "markdown",
      attachments: [{ filename: "año-fiscal.txt" }],
      threadId: parent.threadId,
      ...(upstream === "rest" && { inReplyTo: "<a@example.com>", references: ["<a@example.com>"] }),
    });
    expect([parsed.to, parsed.cc, parsed.bcc].flatMap(addresses)).toEqual([
      "ana@example.com",
      "bo@example.com",
      "cy@example.com",
    ]);
    expect(parsed.html).toMatch(/^<p [^>]*><strong>Noon<\/strong> !<a .*&lt;script&gt;/);
    expect(parsed.attachments).toMatchObject([
      { filename: "año-fiscal.txt", content: Buffer.from("2026") },
    ]);
    expect(threadId).toBe(parent.threadId);
  });
});

test("an independent parser reads back exactly what was given", async () => {
  const { send } = await setUp();
  const awkward = fc.constantFrom(
    " ",
    "  ",
    "\t",
    "=?UTF-8?B?aGk=?=",
    "?=",
    "_",
    "ü",
    "会",
    "🎉",
    ":",
    "x".repeat(30),
    "a",
    "--",
    ".",
  );
  const unit = fc.oneof(awkward, fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }));
  const subject = fc
    .string({ unit, maxLength: 40, size: "max" })
    .filter((text) => [...text].length <= 200);
  const body = fc.string({
    unit: fc.oneof(unit, fc.constantFrom("\n", "\r\n", "\r", "y".repeat(1200))),
    maxLength: 30,
  });
  const people = fc.uniqueArray(
    fc.stringMatching(/^[a-z][a-zA-Z0-9+_'-]{0,30}@[a-w]{1,20}\.example$/),
    { minLength: 1, maxLength: 12 },
  );

  await fc.assert(
    fc.asyncProperty(people, subject, body, async (all, subject, body) => {
      const fields = { to: all.slice(0, 5), cc: all.slice(5, 8), bcc: all.slice(8) };
      const { parsed, submitted } = await send({ ...fields, subject, body });
      expect({
        to: addresses(parsed.to),
        cc: addresses(parsed.cc),
        bcc: addresses(parsed.bcc),
      }).toEqual(fields);
      expect(parsed.subject ?? "").toBe(subject);
      expect(parsed.text ?? "").toBe(body.replace(/\r\n?/g, "\n"));
      for (const line of submitted.toString().split("\r\n")) expect(line).toMatch(/^[ -~]{0,76}$/);
    }),
    {
      numRuns: 80,
      examples: ["Grüße 会議 🎉".repeat(8), "=?UTF-8?B?aGk=?=", " outer  doubled "].map((text) => [
        ["a@b.example"],
        text,
        "Hi",
      ]),
    },
  );
});

test("the message holds those values and nothing more", async () => {
  const { send } = await setUp();
  const { submitted } = await send({ body: "One\nTwo" });
  expect(
    submitted
      .toString()
      .replace(/(?<=Date: )\w{3}, \d\d \w{3} \d{4} [\d:]{8}/, "NOW")
      .split("\r\n"),
  ).toEqual([
    "To: ana@example.com",
    "Subject: Lunch",
    "Date: NOW +0000",
    "MIME-Version: 1.0",
    "Content-Type: text/plain; charset=UTF-8",
    "Content-Transfer-Encoding: base64",
    "",
    btoa("One\r\nTwo"),
    "",
  ]);
});

test("20 MB of files arrive whole, in one request, from an allowed alias", async () => {
  const [from] = OWNER.aliases;
  const { rig, files, send } = await setUp({ flags: ["--from", from] });
  const hash = (bytes) => createHash("sha256").update(bytes).digest("hex");
  const attachments = ["a.bin", `${"長い名前 ".repeat(12)}"q".pdf`].map((filename) => {
    const bytes = randomBytes(10 * 2 ** 20);
    writeFileSync(join(files, filename), bytes);
    return { filename, sha256: hash(bytes) };
  });
  const { parsed } = await send({ attachments, from });
  expect(
    parsed.attachments.map(({ filename, content }) => ({ filename, sha256: hash(content) })),
  ).toEqual(attachments);
  expect(addresses(parsed.from)).toEqual([from]);
  expect(rig.sandbox.requests.map(({ url }) => url)).toEqual([
    expect.stringMatching(/^\/upload\//),
  ]);
});

test("bad input is refused, never cleaned up, and makes no request", async () => {
  const { rig, sender, files } = await setUp({ flags: ["--from", OWNER.aliases[0]] });
  const outside = join(rig.home, "out.txt");
  for (const path of [outside, join(files, "ok.txt"), join(files, "huge.bin")])
    writeFileSync(path, "x");
  truncateSync(join(files, "huge.bin"), 25 * 2 ** 20 + 1);
  symlinkSync(outside, join(files, "soft.txt"));
  linkSync(outside, join(files, "hard.txt"));
  mkdirSync(join(files, "folder"));

  const calls = [
    ...["\r", "\n", "\0"].flatMap((bad) => [
      { subject: `Hi${bad}Bcc: x@example.com` },
      ...["to", "cc", "bcc"].map((field) => ({ [field]: [`bo@example.com${bad}`] })),
      { inReplyTo: `<a@example.com>${bad}` },
      { references: [`<a${bad}@example.com>`] },
      { attachments: [{ filename: `ok.txt${bad}` }] },
    ]),
    ...[
      "Ana <ana@example.com>",
      " ana@example.com",
      "aná@example.com",
      "a@b.example,c@d.example",
      "ana",
    ].map((bad) => ({ to: [bad] })),
    ...["../out.txt", outside, "soft.txt", "hard.txt", "folder", "absent.txt", "huge.bin"].map(
      (filename) => ({ attachments: [{ filename }] }),
    ),
    { attachments: [{ filename: "ok.txt", sha256: "0".repeat(64) }] },
    { to: [] },
    { cc: undefined },
    { cc: ["ana@example.com"] },
    { cc: Array.from({ length: 100 }, (_, index) => `p${index}@example.com`) },
    { subject: "x".repeat(201) },
    { subject: "\ud83c" },
    { body: "x".repeat(100_001) },
    { body: "a\0b" },
    { threadId: "../x" },
    { threadId: 7 },
    { inReplyTo: "a@example.com" },
    { from: "boss@example.com" },
    { draftId: "r1" },
  ];
  for (const args of calls) {
    const { json } = await sender.answer("send_email", email(args));
    expect(json.category, JSON.stringify(args).slice(0, 100)).toBe("invalid_input");
  }
  expect((await sender.fail("send_email", email({ to: "ana@example.com" }))).message).toMatch(
    /^to must be a list, such as \["/,
  );
  expect(rig.sandbox.requests).toEqual([]);
});

test("from and attachments exist only with their flags", async () => {
  const sender = await (await testRig()).connect("gmail-send");
  for (const args of [{ from: OWNER.address }, { attachments: [{ filename: "a.txt" }] }]) {
    expect((await sender.fail("send_email", email(args))).message).toContain("Unknown argument");
  }
});

test("a folder that holds credentials or the journal is refused at start-up, and a secret put there later stays", async () => {
  const { rig, sender, files } = await setUp();
  const start = (flags) => rig.run("gmail-send", flags, { credential: "bearer" });
  const refused = {
    code: 1,
    stderr: expect.stringContaining("holds credentials or the send journal"),
  };
  expect(await start(["--files-dir", files])).toMatchObject({ code: 0 });
  expect(
    await start(["--files-dir", files, "--journal", join(files, "new/journal")]),
  ).toMatchObject(refused);
  expect(await start(["--files-dir", rig.home])).toMatchObject(refused);

  writeFileSync(
    join(files, "notes.json"),
    JSON.stringify(rig.sandbox.oauth.credential(["gmail.readonly"])),
  );
  expect(await start(["--files-dir", files])).toMatchObject(refused);
  const failure = await sender.fail(
    "send_email",
    email({ attachments: [{ filename: "notes.json" }] }),
  );
  expect(failure.category).toBe("policy_refused");
});
