import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

async function setUp() {
  const rig = await testRig();
  const folder = join(rig.home, "files");
  fs.mkdirSync(folder);
  const start = (launch) =>
    rig.connect("gmail-write", { flags: ["--save-dir", folder], ...launch });
  async function deliver(attachments) {
    const { id } = await rig.sandbox.mailbox.deliver({
      subject: "Quarterly",
      text: "Confidential",
      attachments,
    });
    return attachments.map((_, index) => ({ messageId: id, partId: `${index + 1}` }));
  }
  const contents = () =>
    Object.fromEntries(
      fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
    );
  return { rig, folder, start, deliver, contents };
}

/** A server whose first write stops half-way, and then runs `ending`. */
function withBrokenWrite(rig, ending) {
  const script = join(rig.home, "broken-write.cjs");
  fs.writeFileSync(
    script,
    `const files = require("node:fs/promises"), { writeFile } = files;
    const replace = (write) => { files.writeFile = write; require("node:module").syncBuiltinESMExports(); };
    replace(async (path, bytes, options) => {
      replace(writeFile);
      await writeFile(path, bytes.subarray(0, bytes.length / 2), options);
      ${ending};
    });`,
  );
  return { env: { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(script)}` } };
}

test("what is saved is private and exact, and is what send_email takes", async () => {
  const { rig, folder, start, deliver } = await setUp();
  const content = randomBytes(300_000);
  const attachments = await deliver([{ filename: "año", contentType: "application/pdf", content }]);
  const writer = await start({
    flags: ["--save-dir", folder, "--profile", "drafts"],
    scopes: ["gmail.compose", "gmail.readonly"],
  });
  const saved = await writer.call("save_attachments", { attachments });
  const sha256 = createHash("sha256").update(content).digest("hex");
  expect(saved).toEqual({ files: [{ filename: "año.pdf", sha256 }], failed: [] });
  expect(fs.statSync(join(folder, "año.pdf")).mode & 0o777).toBe(0o600);

  const sender = await rig.connect("gmail-send", { flags: ["--files-dir", folder] });
  await sender.call("send_email", email({ attachments: saved.files }));
  expect(rig.sandbox.mailbox.sent()[0].parsed.attachments[0].content.equals(content)).toBe(true);
});

test("a hostile name, the sender's or the caller's, stays a plain name in the folder", async () => {
  const { rig, folder, start, deliver } = await setUp();
  const names = [
    ...["../up.txt", join(rig.home, "whole.txt"), "..\\..\\win.txt", "..", ".bashrc", " .x"],
    ...["CON", "nul.txt", "a.txt:stream", "end. ", "photo\u202egpj.exe", `${"é".repeat(300)}.pdf`],
  ];
  const given = await deliver(names.map((filename) => ({ filename, content: "x" })));
  const renamed = [...names, "a\0b\nc"].map((saveAs) => ({ ...given[0], saveAs }));
  const writer = await start();
  const { files } = await writer.call("save_attachments", { attachments: [...given, ...renamed] });

  const saved = files.map(({ filename }) => filename);
  expect([saved.length, fs.readdirSync(rig.home)]).toEqual([25, ["files"]]);
  expect(fs.readdirSync(folder).sort()).toEqual(saved.sort());
  for (const name of saved) {
    expect(name).not.toMatch(/^\.|[. ]$|[\p{C}/\\:*?"<>|]|^(con|nul)(\.|$)/iu);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  }
});

test("a name that a file, a folder or a link has gets a number", async () => {
  const { rig, folder, start, deliver } = await setUp();
  const [outside, absent] = [join(rig.home, "outside"), join(rig.home, "absent")];
  fs.writeFileSync(outside, "theirs");
  fs.writeFileSync(join(folder, "a.txt"), "theirs");
  fs.symlinkSync(outside, join(folder, "a (2).txt"));
  fs.symlinkSync(absent, join(folder, "a (3).txt"));
  fs.linkSync(outside, join(folder, "a (4).txt"));
  fs.mkdirSync(join(folder, "a (5).txt"));
  const attachments = await deliver([{ filename: "a.txt", content: "ours" }]);

  const { files } = await (await start()).call("save_attachments", { attachments });
  expect(files[0].filename).toBe("a (6).txt");
  const paths = [outside, join(folder, "a.txt"), join(folder, "a (6).txt")];
  expect(paths.map((path) => fs.readFileSync(path, "utf8"))).toEqual(["theirs", "theirs", "ours"]);
  expect(fs.existsSync(absent)).toBe(false);
});

test("two servers that save one name at once lose no file", async () => {
  const { start, deliver, contents } = await setUp();
  const texts = Array.from({ length: 40 }, (_, index) => `file ${index}`);
  const all = await deliver(texts.map((content) => ({ filename: "scan.txt", content })));
  const writers = await Promise.all([start(), start()]);
  const results = await Promise.all(
    writers.map((writer, half) =>
      writer.call("save_attachments", { attachments: all.slice(half * 20, half * 20 + 20) }),
    ),
  );
  const names = results.flatMap(({ files }) => files.map(({ filename }) => filename));
  expect(contents()).toEqual(Object.fromEntries(names.map((name, at) => [name, texts[at]])));
  expect(new Set(names).size).toBe(40);
});

test("a full disk leaves nothing of the file that it stopped", async () => {
  const { rig, start, deliver, contents } = await setUp();
  const attachments = await deliver(["a", "b"].map((name) => ({ filename: name, content: "all" })));
  const writer = await start(withBrokenWrite(rig, 'throw Object.assign(Error(), {code:"ENOSPC"})'));
  expect((await writer.call("save_attachments", { attachments })).failed).toEqual([
    {
      ...attachments[0],
      category: "unavailable",
      message: expect.stringContaining("disk is full"),
    },
  ]);
  expect(contents()).toEqual({ b: "all" });
});

test("a kill leaves no half file under a real name, and the next server clears up", async () => {
  const { rig, start, deliver, contents } = await setUp();
  const attachments = await deliver([{ filename: "a.txt", content: "halfhalf" }]);
  const doomed = await start(withBrokenWrite(rig, 'process.kill(process.pid, "SIGKILL")'));
  await expect(doomed.call("save_attachments", { attachments })).rejects.toThrow();
  expect(Object.entries(contents())).toEqual([[expect.stringMatching(/^\.saving-/), "half"]]);
  await start();
  expect(contents()).toEqual({});
});

test("each file that fails is named, with no word of the mail, and the rest are saved", async () => {
  const { rig, start, deliver, contents } = await setUp();
  const [good, secret] = await deliver([
    { filename: "a.txt", content: "Confidential" },
    { filename: "token.json", content: '{"refresh_token":"Confidential"}' },
  ]);
  const bad = [
    { ...good, partId: "9" },
    { ...good, messageId: "abc" },
    { ...good, partId: "1/2" },
  ];
  const writer = await start();
  const result = await writer.call("save_attachments", { attachments: [...bad, secret, good] });
  expect(result.failed).toMatchObject([
    { ...bad[0], category: "not_found" },
    { messageId: "abc" },
    { ...bad[2], category: "invalid_input" },
    { ...secret, category: "policy_refused" },
  ]);
  expect(Object.keys(contents())).toEqual(["a.txt"]);
  expect(JSON.stringify(result)).not.toMatch(/Confidential|Quarterly|@/);

  rig.sandbox.faults.inject({ on: "messages.get", reply: { status: 403 } });
  expect((await writer.fail("save_attachments", { attachments: [good] })).category).toBe(
    "forbidden",
  );
});

test("the tool needs --save-dir, and the folder is checked at start-up", async () => {
  const { rig } = await setUp();
  const { tools } = await (await rig.connect("gmail-write")).client.listTools();
  expect(tools.map(({ name }) => name)).not.toContain("save_attachments");
  for (const [folder, cause] of [
    [join(rig.home, "absent"), /--save-dir is not a folder/],
    [rig.home, /--save-dir holds credentials/],
  ]) {
    const { stderr } = await rig.run("gmail-write", ["--save-dir", folder], {
      credential: "bearer",
    });
    expect(stderr).toMatch(cause);
  }
});
