import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

async function setUp() {
  const rig = await testRig();
  const folder = join(rig.home, "journal");
  const flags = ["--journal", folder];
  return {
    rig,
    folder,
    start: (more = [], env = {}) => rig.connect("gmail-send", { flags: [...flags, ...more], env }),
    journal: (...words) => rig.run("gmail-send", ["journal", ...words, ...flags]),
    stored: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")),
    store(text) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "journal-9.json"), text);
    },
    copies: () => rig.sandbox.mailbox.sent().length,
  };
}

async function outcome(sender, args) {
  const { json } = await sender.answer("send_email", email(args));
  return json.status ?? json.category;
}

/** Makes the server kill itself just before or after its nth journal write takes effect. */
function dyingAtWrite(rig, nth, when) {
  const preload = join(rig.home, "die.cjs");
  const die = `if (writes === ${nth}) process.kill(process.pid, "SIGKILL");`;
  const steps = when === "before" ? `${die} link(...paths);` : `link(...paths); ${die}`;
  writeFileSync(
    preload,
    `const fs = require("node:fs"), link = fs.linkSync; let writes = 0;
     fs.linkSync = (...paths) => { writes += 1; ${steps} };`,
  );
  return { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(preload)}` };
}

test.each([
  ["before the journal write", { write: [1, "before"] }, "sent", 1],
  ["after the journal write", { write: [1, "after"] }, "duplicate_send", 0],
  ["during the request", { applied: false }, "duplicate_send", 0],
  ["after Gmail stored the mail", { applied: true }, "duplicate_send", 1],
  ["before recording the success", { write: [2, "before"] }, "duplicate_send", 1],
  ["after recording the success", { write: [2, "after"] }, "duplicate_send", 1],
])(
  "killed %s, then restarted, it never sends a second copy",
  async (_, { write, applied }, repeat, total) => {
    const { rig, start, copies } = await setUp();
    const doomed = await start([], write && dyingAtWrite(rig, ...write));
    if (!write) {
      const onHit = () => void process.kill(doomed.pid, "SIGKILL");
      rig.sandbox.faults.inject({ on: "messages.send", applied, reply: "hang", onHit });
    }
    await expect(outcome(doomed)).rejects.toThrow("Connection closed");
    expect([await outcome(await start()), copies()]).toEqual([repeat, total]);
  },
);

test("eight processes send one message once, and never pass the cap together", async () => {
  const { start, copies } = await setUp();
  const senders = await Promise.all(
    Array.from({ length: 8 }, () => start(["--max-sends-per-hour", "6"])),
  );
  const same = await Promise.all(senders.map((sender) => outcome(sender)));
  expect([same.sort(), copies()]).toEqual([[...Array(7).fill("duplicate_send"), "sent"], 1]);

  const different = await Promise.all(
    senders.map((sender, index) => outcome(sender, { subject: `No. ${index}` })),
  );
  expect([different.sort(), copies()]).toEqual([
    [...Array(3).fill("policy_refused"), ...Array(5).fill("sent")],
    6,
  ]);
});

test("an unknown outcome holds across a restart until it is released, and no content is stored", async () => {
  const { rig, folder, start, journal, stored } = await setUp();
  rig.sandbox.faults.inject({ on: "messages.send", reply: "reset" });
  expect(await outcome(await start())).toBe("send_unknown_outcome");

  const sender = await start();
  const { message } = await sender.fail("send_email", email({ body: "Reworded" }));
  const [ref] = /^\w{12}(?= +unknown)/m.exec((await journal("list")).stdout);
  expect(message).toContain(`journal release ${ref} --journal ${folder}`);
  expect(await journal("release", "000000000000")).toMatchObject({ code: 1 });
  expect(await journal("release", ref)).toMatchObject({ code: 0 });
  expect(await outcome(sender, { body: "Reworded" })).toBe("sent");
  expect(stored()).toEqual([expect.not.stringMatching(/ana@|example|Lunch|Noon|Reworded/i)]);
});

// An unknown send of email(), and a success long ago. This text must open in every release.
const VERSION_1 = `{
  "format": "triptych-send-journal",
  "version": 1,
  "key": "${"ab".repeat(32)}",
  "entries": [
    { "ref": "00000000000a", "state": "unknown", "at": "2020-01-01T00:00:00.000Z", "keepUntil": "2020-01-01T01:00:00.000Z",
      "message": "6ebdc99f4dff8bf75e1e647ddceffde1", "envelope": "56d1f56ecb0ee85bdfeeb3541a5688f1" },
    { "ref": "00000000000b", "state": "sent", "at": "2020-01-01T00:00:00.000Z", "keepUntil": "2020-01-01T01:00:00.000Z",
      "message": "${"1".repeat(32)}", "envelope": "${"2".repeat(32)}" }
  ]
}`;

test("a version 1 journal opens, also as an editor saves it, and pruning spares only the unknown", async () => {
  const { start, store, stored } = await setUp();
  store(`\ufeff${VERSION_1.replaceAll("\n", "\r\n")}\r\n\r\n`);
  const sender = await start();
  expect([await outcome(sender), await outcome(sender, { subject: "Dinner" })]).toEqual([
    "duplicate_send",
    "sent",
  ]);
  expect(JSON.parse(stored()[0]).entries).toMatchObject([
    { ref: "00000000000a" },
    { state: "sent", at: expect.not.stringMatching(/^2020/) },
  ]);
});

test("an operator's copies are neither read nor cleared away", async () => {
  const { folder, start, store } = await setUp();
  store(VERSION_1);
  const backups = ["journal-012.json", "journal-9.json.bak", "journal-9.json~"];
  for (const name of backups) writeFileSync(join(folder, name), "mine");
  expect(await outcome(await start(), { subject: "Dinner" })).toBe("sent");
  expect(readdirSync(folder).sort()).toEqual([...backups, "journal-11.json"].sort());
});

test("a crashed send whose pid another process has taken reads as unknown", async () => {
  const { start, store, journal } = await setUp();
  store(VERSION_1.replace('"state": "unknown"', `"state": "sending", "pid": ${process.pid}`));
  expect((await journal("list")).stdout).toMatch(/^00000000000a +unknown/m);
  const { message } = await (await start()).fail("send_email", email({ body: "Reworded" }));
  expect(message).toContain("journal release 00000000000a");
});

test("a send in flight cannot be released", async () => {
  const { rig, start, journal, copies } = await setUp();
  let release;
  async function onHit() {
    release = await journal("release", /^\w{12}/m.exec((await journal("list")).stdout)[0]);
  }
  rig.sandbox.faults.inject({ on: "messages.send", reply: { delayMs: 1 }, onHit });
  const sender = await start();
  expect([await outcome(sender), await outcome(sender)]).toEqual(["sent", "duplicate_send"]);
  expect([release.code, copies()]).toEqual([1, 1]);
  expect(release.stderr).toContain("still in flight");
});

test.each([
  ["cut short", VERSION_1.slice(0, 200), /journal-9\.json is not a JSON.*Sent folder.*aside/],
  ["mistyped", VERSION_1.replace('"sent"', '"Sent"'), /no usable entries\.1\.state/],
  ["oddly dated", VERSION_1.replace(".000Z", "+01"), /no usable entries\.0\.at/],
  ["empty", "", /damaged/],
  ["from a later release", VERSION_1.replace('"version": 1', '"version": 2'), /newer.*upgrade/],
])("a journal that is %s stops sending, and says what to do", async (_, text, remedy) => {
  const { rig, start, store, stored } = await setUp();
  store(text);
  expect(await (await start()).fail("send_email", email())).toMatchObject({
    outcome: "not_applied",
    message: expect.stringMatching(remedy),
  });
  expect([rig.sandbox.requests, stored()]).toEqual([[], [text]]);
});

test("if the journal cannot be written, nothing is sent", async () => {
  const { rig, folder, start } = await setUp();
  writeFileSync(folder, "a file, not a folder");
  expect(await outcome(await start())).toBe("unavailable");
  expect(rig.sandbox.requests).toEqual([]);
});

test("a journal under ~ is in the home folder, wherever the client starts the server", async () => {
  const rig = await testRig();
  const flags = ["--journal", "~/sends"];
  await (await rig.connect("gmail-send", { flags })).call("send_email", email());
  const elsewhere = await rig.connect("gmail-send", {
    flags: ["--journal", join(rig.home, "sends")],
  });
  expect(await outcome(elsewhere)).toBe("duplicate_send");
  expect((await rig.run("gmail-send", ["config", ...flags])).stdout).toContain(
    JSON.stringify(join(rig.home, "sends")),
  );
});

test("--account turns the journal on", async () => {
  const { rig } = await setUp();
  const account = join(rig.home, ".config/triptych/work");
  mkdirSync(account, { recursive: true });
  writeFileSync(
    join(account, "gmail-send.json"),
    JSON.stringify(rig.sandbox.oauth.credential(["gmail.send"])),
    { mode: 0o600 },
  );
  const start = () =>
    rig.connect("gmail-send", { credential: "none", flags: ["--account", "work"] });
  expect([await outcome(await start()), await outcome(await start())]).toEqual([
    "sent",
    "duplicate_send",
  ]);
  expect(existsSync(join(account, "journal"))).toBe(true);
});
