import { execSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { refusals } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

async function setUp(options) {
  const rig = await testRig(options);
  const folder = join(rig.home, "the journal");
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

/** The variables under which a server runs this code before its own. */
function preloading(rig, code) {
  const path = join(rig.home, "preload.cjs");
  writeFileSync(path, code);
  return { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(path)}` };
}

/** Makes the server kill itself just before or after its nth journal write takes effect. */
function dyingAtWrite(rig, nth, when) {
  const die = `if (writes === ${nth}) process.kill(process.pid, "SIGKILL");`;
  const steps = when === "before" ? `${die} link(...paths);` : `link(...paths); ${die}`;
  return preloading(
    rig,
    `const fs = require("node:fs"), link = fs.linkSync; let writes = 0;
     fs.linkSync = (...paths) => { writes += 1; ${steps} };`,
  );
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

test("killed while it waits for a token, it has blocked nothing", async () => {
  const rig = await testRig();
  const start = () => rig.connect("gmail-send", { credential: "refresh" });
  const doomed = await start();
  const onHit = () => void process.kill(doomed.pid, "SIGKILL");
  rig.sandbox.faults.inject({ on: "token", reply: "hang", onHit });
  await expect(outcome(doomed)).rejects.toThrow("Connection closed");
  expect(await outcome(await start())).toBe("sent");
});

test("a quota's block tells of all the wait that Gmail named", async () => {
  const { rig, start } = await setUp();
  const { status, message, reason } = refusals.minuteQuota();
  const reply = { status, message, reason, headers: { "retry-after": "600" } };
  rig.sandbox.faults.inject({ on: "messages.send", reply });
  const sender = await start();
  await sender.fail("send_email", email());
  expect((await sender.fail("send_email", email())).retryAfterSeconds).toBeGreaterThan(500);
});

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
  expect(message).toContain(`journal release ${ref} --journal '${folder}'`);
  expect(await journal("release", "000000000000")).toMatchObject({ code: 1 });
  execSync(message.split("can run: ")[1], { cwd: "/", env: {} });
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

test("a version 1 journal opens whole and still blocks, also as an editor saves it", async () => {
  const { start, store, stored } = await setUp();
  store(`\ufeff${VERSION_1.replaceAll("\n", "\r\n")}\r\n\r\n`);
  const sender = await start();
  expect(await outcome(sender, { subject: "Dinner" })).toBe("sent");
  expect([await outcome(sender), await outcome(sender, { subject: "Re: Lunch" })]).toEqual([
    "duplicate_send",
    "duplicate_send",
  ]);
  expect(JSON.parse(stored()[0]).entries).toMatchObject([
    ...JSON.parse(VERSION_1).entries,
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
  [
    "missing its archive",
    VERSION_1.replace(
      '"version": 1',
      `"version": 2, "archive": "archive-8-${"0".repeat(36)}.json"`,
    ),
    /damaged.*archive-8-0+\.json is missing.*Sent folder.*aside/,
  ],
  ["from a later release", VERSION_1.replace('"version": 1', '"version": 3'), /newer.*upgrade/],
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

test("an account has one journal, also when a link leads to its file", async () => {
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

  symlinkSync(account, join(rig.home, "keys"), "junction");
  const flags = ["--credential-file", join(rig.home, "keys/gmail-send.json")];
  const linked = await rig.connect("gmail-send", { credential: "none", flags });
  expect(await outcome(linked)).toBe("duplicate_send");
});

test("a long journal is archived whole, and a send then rewrites only a small file", async () => {
  const { start, store, stored, journal } = await setUp();
  const {
    entries: [unknown, old],
    ...head
  } = JSON.parse(VERSION_1);
  const now = Date.now();
  const times = {
    at: new Date(now).toISOString(),
    keepUntil: new Date(now + 3_600_000).toISOString(),
  };
  const recent = Array.from({ length: 10_000 }, (_, index) => ({
    ...old,
    ...times,
    ref: `f${String(index).padStart(11, "0")}`,
  }));
  store(JSON.stringify({ ...head, entries: [unknown, old, ...recent] }));
  const sender = await start(["--max-sends-per-hour", "10002"]);
  const outcomes = [];
  for (const subject of ["One", "Lunch", "Two", "Three"])
    outcomes.push(await outcome(sender, { subject }));
  expect(outcomes).toEqual(["sent", "duplicate_send", "sent", "policy_refused"]);
  expect(stored().map((text) => JSON.parse(text).entries.length)).toEqual([10_001, 2]);

  await journal("release", unknown.ref);
  expect(await outcome(await start())).toBe("sent");
});

test("processes that archive at the same time lose no entry", async () => {
  const { start, journal, copies } = await setUp();
  const senders = await Promise.all([start(), start(), start()]);
  const sendAll = () =>
    Promise.all(
      Array.from({ length: 141 }, (_, n) =>
        outcome(senders[n % 3], { subject: `No. ${n}`, body: `${n}` }),
      ),
    );
  expect(await sendAll()).toEqual(Array(141).fill("sent"));
  senders.reverse();
  expect(await sendAll()).toEqual(Array(141).fill("duplicate_send"));
  expect([(await journal("list")).stdout.match(/ sent /g).length, copies()]).toEqual([141, 141]);
});

test.each([
  ["30 days", 30 * 86_400_000],
  ["two hours", 7_200_000],
])("a clock that ran %s ahead costs an hour at most, and lets no repeat out", async (_, ahead) => {
  const { rig, start } = await setUp({ movableClock: true });
  const sender = await start(["--max-sends-per-hour", "2"]);
  expect(await outcome(sender)).toBe("sent");
  rig.clock.shiftWall(ahead);
  expect(await outcome(sender, { subject: "Dinner" })).toBe("sent");
  rig.clock.shiftWall(-ahead);
  expect([await outcome(sender), await outcome(sender, { subject: "Dinner" })]).toEqual([
    "duplicate_send",
    "duplicate_send",
  ]);
  expect(
    (await sender.fail("send_email", email({ subject: "Tea" }))).retryAfterSeconds,
  ).toBeLessThanOrEqual(3600);
  rig.clock.advance(3_600_000);
  const later = await start(["--max-sends-per-hour", "1"]);
  expect(await outcome(later, { subject: "Dinner" })).toBe("sent");
});

test("a clock that ran behind and is corrected lets no repeat out", async () => {
  const { rig, start } = await setUp({ movableClock: true });
  const sender = await start();
  rig.clock.shiftWall(-7_200_000);
  expect(await outcome(sender)).toBe("sent");
  rig.clock.shiftWall(7_200_000);
  expect(await outcome(sender)).toBe("duplicate_send");
  rig.clock.advance(3_600_000);
  expect(await outcome(sender)).toBe("sent");
});

test("under a wrong clock, a refusal's check still finds the send, also after a restart", async () => {
  const { rig, start } = await setUp({ movableClock: true });
  rig.clock.shiftWall(-7_200_000);
  rig.sandbox.faults.inject({ on: "messages.send", applied: true, reply: { status: 500 } });
  const first = await (await start()).fail("send_email", email());
  const { check } = await (await start()).fail("send_email", email());
  expect(check).toBe(first.check);
  const found = await (await rig.connect("gmail-read")).call("search_threads", { query: check });
  expect(found.threads).toMatchObject([{ subject: "Lunch" }]);
});

test("a send that died as pid 1 of a container can be released", async () => {
  const { start, store, journal } = await setUp();
  const dead = `"state": "sending", "pid": 1, "at": "${new Date().toISOString()}"`;
  store(VERSION_1.replace(/"state": "unknown", "at": "[^"]+"/, dead));
  expect(await journal("release", "00000000000a")).toMatchObject({ code: 0 });
  expect(await outcome(await start())).toBe("sent");
});

test("two mailboxes that share a journal are told so", async () => {
  const { rig, start } = await setUp();
  expect(await outcome(await start())).toBe("sent");
  const other = await start([], {
    GMAIL_OAUTH_BEARER: rig.sandbox.oauth.bearer(["gmail.send"], "bo@example.com"),
  });
  expect((await other.fail("send_email", email())).message).toMatch(
    /another token.*each mailbox its own --journal/,
  );
});

test.each(["journal", "$HOME/journal"])(
  "a server refuses --journal %s, which the command takes",
  async (path) => {
    const rig = await testRig();
    const served = await rig.run("gmail-send", ["--journal", path], { credential: "bearer" });
    expect(served).toMatchObject({ code: 1, stderr: expect.stringContaining("whole path") });
    const listed = await rig.run("gmail-send", ["journal", "list", "--journal", path]);
    expect(listed).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(join(process.cwd(), path)),
    });
  },
);

test("the default journal never follows the working folder, and needs a home", async () => {
  const rig = await testRig();
  const serve = (env, flags = []) => rig.run("gmail-send", flags, { credential: "bearer", env });
  const homeless = preloading(rig, 'require("node:os").homedir = () => { throw new Error(); };');
  for (const env of [{ XDG_CONFIG_HOME: "$HOME/config" }, homeless]) {
    expect(await serve(env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/XDG_CONFIG_HOME.*--journal DIR.*--no-journal/),
    });
  }
  expect(await serve(homeless, ["--profile", "plain"])).toMatchObject({ code: 0 });
  expect((await serve({ XDG_CONFIG_HOME: "~/config" }, ["journal", "list"])).stdout).toContain(
    join(rig.home, "config/triptych/send-journals/bearer"),
  );
});

test("a misspelt credential is not a journal with no sends", async () => {
  const rig = await testRig();
  for (const flags of [
    ["--account", "wrok"],
    ["--credential-command", join(rig.home, "vualt")],
  ]) {
    const { code, stderr } = await rig.run("gmail-send", ["journal", "list", ...flags]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("Check its spelling")]);
  }
});

test.each([
  ["a full disk", "writeFileSync", "ENOSPC", /disk is full.*--journal DIR.*--no-journal/],
  ["a disk with no hard links", "linkSync", "EPERM", /hard links.*--journal DIR.*--no-journal/],
])("on %s nothing is sent, and the failure and doctor say why", async (_, step, code, remedy) => {
  const rig = await testRig();
  const error = `Object.assign(new Error(), { code: "${code}" })`;
  const env = preloading(rig, `require("node:fs").${step} = () => { throw ${error}; };`);
  expect(
    (await (await rig.connect("gmail-send", { env })).fail("send_email", email())).message,
  ).toMatch(remedy);
  expect(rig.sandbox.requests).toEqual([]);
  const doctor = await rig.run("gmail-send", ["doctor"], { env, credential: "bearer" });
  expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(remedy) });
});

test("on Windows the credential and the journal move out of AppData, whatever a client sets it to", async () => {
  const rig = await testRig();
  const old = join(rig.home, "AppData/triptych/work");
  mkdirSync(join(old, "journal"), { recursive: true });
  writeFileSync(join(old, "journal/journal-1.json"), VERSION_1);
  writeFileSync(join(old, "gmail-read.json"), "another server's");
  writeFileSync(
    join(old, "gmail-send.json"),
    JSON.stringify(rig.sandbox.oauth.credential(["gmail.send"])),
  );
  const windows = preloading(
    rig,
    'Object.defineProperty(process, "platform", { value: "win32" });',
  );
  for (const appData of ["AppData", "Redirected"]) {
    const env = { ...windows, APPDATA: join(rig.home, appData) };
    const sender = await rig.connect("gmail-send", {
      credential: "none",
      flags: ["--account", "work"],
      env,
    });
    expect((await sender.fail("send_email", email())).message).toMatch(
      /can run: node .* journal release 00000000000a /,
    );
  }
  expect(readdirSync(old)).toEqual(["gmail-read.json"]);
});
