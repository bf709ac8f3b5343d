import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { approveAll } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

const [ALIAS] = OWNER.aliases;

test("a message is from the configured name, which the person who confirms it sees", async () => {
  const { sandbox, connect } = await testRig();
  const asked = [];
  const sender = await connect("gmail-send", {
    flags: [
      "--confirm",
      "--default-from",
      `Måya <${OWNER.address}>`,
      "--from",
      `"Studio, Inc." <${ALIAS}>`,
    ],
    person: (form) => asked.push(form.message) && approveAll(form),
  });
  const body = `5*3*2 <b>\n\n${"long ".repeat(40)}\n`;
  await sender.call("send_email", email({ body, bodyFormat: "text" }));
  await sender.call("send_email", email({ from: ALIAS }));

  const [first, second] = sandbox.mailbox.sent().map(({ parsed }) => parsed);
  expect([...first.from.value, ...second.from.value]).toEqual([
    { name: "Måya", address: OWNER.address },
    { name: "Studio, Inc.", address: ALIAS },
  ]);
  expect([first.text, second.html]).toEqual([body, undefined]);
  expect(first.html).toContain("5*3*2 &lt;b&gt;");
  expect(asked[0]).toMatch(/From: "Måya" <maya@.*Body \(plain text/s);
  expect((await sender.fail("send_email", email({ from: "x@example.com" }))).message).toContain(
    "--from",
  );
});

test("a refusal names the way", async () => {
  const sender = await (await testRig()).connect("gmail-send");
  for (const [args, way] of [
    [{ from: ALIAS }, "--from"],
    [{ attachments: [{ filename: "a" }] }, "--files-dir"],
    [{ draftId: "r1" }, "prepare_send"],
  ]) {
    expect((await sender.fail("send_email", email(args))).message).toContain(way);
  }
});

test.each([
  [["--profile", "plain", "--from", ALIAS], "Profile plain"],
  [["--profile", "plain", "--default-from", ALIAS], "Profile plain"],
  [["--upstream", "hosted", "--default-from", ALIAS], "Leave out"],
  [["--default-from", `A\r\nBcc: x@example.com <${ALIAS}>`], "--default-from takes"],
  [["--from", `A <${ALIAS}>, B <b@example.com>`], "--from takes"],
])("%j is refused at start", async (flags, message) => {
  const { code, stderr } = await (await testRig()).run("gmail-send", flags, {
    credential: "bearer",
  });
  expect([code > 0, stderr]).toEqual([true, expect.stringContaining(message)]);
});

test("a file that was saved under a number is found by its hash, and no other file is", async () => {
  const { sandbox, home, connect } = await testRig();
  const files = join(home, "files");
  mkdirSync(files);
  for (const name of ["a.txt", "a (2).txt", "a (3).txt", "b.txt"])
    writeFileSync(join(files, name), name);
  const sender = await connect("gmail-send", { flags: ["--files-dir", files] });
  const withBytes = (content) =>
    email({
      attachments: [
        { filename: "a.txt", sha256: createHash("sha256").update(content).digest("hex") },
      ],
    });

  expect((await sender.fail("send_email", withBytes("b.txt"))).message).toContain("sha256");
  await sender.call("send_email", withBytes("a (2).txt"));
  expect(sandbox.mailbox.sent()[0].parsed.attachments).toMatchObject([
    { filename: "a.txt", content: Buffer.from("a (2).txt") },
  ]);
});
