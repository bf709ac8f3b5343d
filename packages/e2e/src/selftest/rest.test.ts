import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";
import { expectEachToDiffer, MARKER, markedRig, RECIPIENT, selftest, willing } from "./fixtures.ts";

const WRITE = { flags: ["--write"], typist: willing };
const sending = (...flags) => ({ flags: ["--to", RECIPIENT, ...flags], typist: willing });
const NAMED = ["--default-from", "Maya <maya@harborlight.example>"];

/** Only the person who looks can tell. */
const DEAD_LINK = "a dead link";

/** A breach is one of the sandbox's switches, or a status with which one method answers. */
function breaking(rig, run) {
  return (breaches) => {
    const { settings, faults } = rig.sandbox;
    settings.broken = [];
    faults.clear();
    for (const breach of breaches.filter((each) => each !== DEAD_LINK)) {
      const [, on, status] = /^(.+) (\d+)$/.exec(breach) ?? [];
      const reply = { status: Number(status), message: MARKER };
      if (on) faults.inject({ on, times: Infinity, reply });
      else settings.broken.push(breach);
    }
    return run(breaches);
  };
}

describe("the reader's selftest over REST", () => {
  test("holds on a sound Gmail, and each check differs on one that breaks it", async () => {
    const rig = await markedRig();
    const send = () => selftest(rig, "gmail-send", sending(...NAMED));
    await send();
    const sound = await selftest(rig, "gmail-read");
    expect(sound).toMatchObject({ code: 0, differs: [], notTested: [], changes: [] });

    const rounds = [
      { "getProfile 403": "accepts this credential" },
      {
        batch: ["A batch", "field masks"],
        emptyLists: "An empty list",
        primaryAddress: "send-as",
        spamSearch: "in:spam",
      },
      {
        fieldMasks: "field masks",
        notFound: ["names nothing", "History"],
        headerDecoding: "Headers",
        splitParts: "bounce",
        epochDates: "epoch",
        labelNames: "label:",
      },
      {
        threadOrder: "oldest first",
        minimalFormat: "minimal format",
        snippetEscaping: "Snippets",
        bodyCharset: ["UTF-8", "Sent mail keeps its links"],
        draftExclusion: "-in:drafts",
        unreadThreads: "is:unread",
      },
      {
        threadMembers: ["its drafts", "its trashed"],
        attachmentBytes: "attachmentId",
        mailContent: "Sent mail keeps its links",
        senderName: "sender's name",
      },
    ];
    const run = async (breaches) => {
      if (breaches.includes("mailContent") || breaches.includes("senderName")) await send();
      return selftest(rig, "gmail-read", { credential: "bearer" });
    };
    await expectEachToDiffer(sound, rounds, breaking(rig, run));
  });

  test("says what an empty mailbox cannot show, in a table", async () => {
    const rig = await testRig();
    const { code, stdout } = await rig.run("gmail-read", ["selftest"], { credential: "bearer" });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^gmail-read \S+, profile full, upstream rest, Node /);
    expect(stdout).toContain("  holds       Google accepts this credential.\n");
    expect(stdout).toContain("  not tested  Headers arrive decoded. (The mailbox has no mail.)\n");
    expect(stdout).toMatch(
      /\nholds: 5, differs: 0, not tested: \d+, requests: \d+, quota units: \d+\n$/,
    );
  });

  test("stops at a rate limit, and blames no assumption", async () => {
    const rig = await markedRig();
    rig.sandbox.settings.quotaPerMinute = 100;
    const run = await selftest(rig, "gmail-read", { flags: ["--timeout", "1"] });
    expect(run).toMatchObject({ code: 1, differs: [] });
    expect(run.checks.at(-1)).toMatchObject({
      result: "not tested",
      detail: "The run ended above.",
    });
    expect(run.stderr).toMatch(/quota/i);
  });

  test("asks only for what --tools leaves the server", async () => {
    const rig = await markedRig();
    expect((await selftest(rig, "gmail-read", { flags: ["--tools", "list_labels"] })).code).toBe(0);
    expect(
      rig.sandbox.requests.filter(({ name }) => /^(messages|threads|drafts)/.test(name)),
    ).toEqual([]);
  });
});

describe("the writer's selftest over REST", () => {
  test("holds and tidies up, and each check differs on a Gmail that breaks it", async () => {
    const rig = await markedRig();
    const { mailbox } = rig.sandbox;
    const live = () => [
      mailbox.labels().map(({ id }) => id),
      mailbox.messages().flatMap(({ id, labelIds }) => (labelIds.includes("TRASH") ? [] : id)),
    ];
    const before = live();
    const sound = await selftest(rig, "gmail-write", WRITE);
    expect(sound).toMatchObject({ code: 0, differs: [], notTested: [] });

    const rounds = [
      { "labels.list 403": "accepts this credential" },
      {
        "drafts.get 409": ["is gone", "A draft keeps"],
        labelParents: "nested label",
        reservedNames: "reserved name",
      },
      {
        labelTypes: "Labels have a type",
        upload: "An upload",
        labelClash: "only in case",
        mailContent: "A draft keeps",
        unknownIds: "bulk change",
      },
      {
        labelPatch: "Renaming",
        stampedHeaders: "Message-ID",
        attachmentBytes: "An upload",
        replyThreading: "A reply joins",
      },
      { draftUpdate: "An update", [DEAD_LINK]: "viewUrl", trashedDrafts: "trashed draft" },
    ];
    const run = (breaches) => {
      const typist = (shown) =>
        breaches.includes(DEAD_LINK) && shown.includes("#drafts/") ? "no" : "yes";
      return selftest(rig, "gmail-write", { ...WRITE, typist });
    };
    await expectEachToDiffer(sound, rounds, breaking(rig, run));
    expect(live()).toEqual(before);
    expect(mailbox.sent()).toEqual([]);
  });

  test("keeps to a narrow profile, and names the draft that it cannot remove", async () => {
    const rig = await markedRig();
    const under = (profile, ...scopes) =>
      selftest(rig, "gmail-write", { ...WRITE, flags: ["--write", "--profile", profile], scopes });
    const labels = await under("labels", "gmail.labels");
    expect(labels.code).toBe(0);
    expect(new Set(labels.changes)).toEqual(
      new Set(["labels.create", "labels.patch", "labels.delete"]),
    );
    const drafts = await under("drafts", "gmail.compose", "gmail.readonly");
    expect(drafts.code).toBe(0);
    expect(new Set(drafts.changes)).toEqual(new Set(["drafts.create", "drafts.update"]));
    expect(drafts.stderr).toMatch(/Left in the mailbox.*a draft named "Triptych self-test \w+"/);
  });
});

describe("the sender's selftest over REST", () => {
  test("sends one message, and each check differs on a Google that breaks it", async () => {
    const rig = await markedRig();
    const sound = await selftest(rig, "gmail-send", sending());
    expect(sound).toMatchObject({
      code: 0,
      differs: [],
      notTested: [],
      changes: ["messages.send"],
    });
    expect(rig.sandbox.mailbox.sent()[0].parsed.to.text).toBe(RECIPIENT);
    const rounds = [
      { "token 401": "accepts this credential" },
      { "messages.send 403": "A send works" },
    ];
    await expectEachToDiffer(
      sound,
      rounds,
      breaking(rig, () => selftest(rig, "gmail-send", sending())),
    );
  });

  test("goes through the guards", async () => {
    const rig = await testRig();
    for (const guard of [
      ["--allow-recipient", "@example.com"],
      ["--max-sends-per-hour", "0"],
    ]) {
      expect((await selftest(rig, "gmail-send", sending(...guard))).changes).toEqual([]);
    }
    const typist = (shown) => (shown.includes("for good") ? "yes" : "no");
    const unconfirmed = await selftest(rig, "gmail-send", { ...sending("--confirm"), typist });
    expect(unconfirmed.changes).toEqual([]);
    expect(unconfirmed.stderr).toContain("This is a test");

    rig.sandbox.faults.inject({ on: "messages.send", applied: true, reply: { status: 500 } });
    const unknown = await selftest(rig, "gmail-send", sending());
    expect(unknown).toMatchObject({ code: 1, differs: [], changes: ["messages.send"] });
    const again = await selftest(rig, "gmail-send", sending());
    expect(again).toMatchObject({
      changes: [],
      notTested: [{ detail: expect.stringContaining("journal") }],
    });
  });

  test("sends in the no-CASA set-up too", async () => {
    const rig = await testRig();
    const run = await selftest(rig, "gmail-send", {
      ...sending("--profile", "plain"),
      credential: "bearer",
    });
    expect(run).toMatchObject({ code: 0, changes: ["messages.send"] });
  });
});

test.each([
  ["gmail-write", ["--write"]],
  ["gmail-send", ["--to", RECIPIENT]],
])("%s changes nothing without its flag, a terminal and a typed yes", async (server, flags) => {
  const rig = await testRig();
  const piped = rig.start(server, { flags: ["selftest", ...flags] });
  piped.child.stdin.end("yes\n");
  expect((await piped.exited).stdout).toContain(`${flags[0]} needs a terminal.`);
  expect(rig.sandbox.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  for (const launch of [{ typist: willing }, { flags, typist: () => "y" }]) {
    expect(await selftest(rig, server, launch)).toMatchObject({ code: 0, changes: [] });
  }
});
