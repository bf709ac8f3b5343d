import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FULL_SCOPES, SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { startRig } from "@triptych-mcp/harness/rig";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { beforeAll, expect, test } from "vitest";
import { callsOn } from "./calls.ts";

const EMPTY = { string: "", array: [], integer: 0, number: 0, boolean: false, object: {} };

/** Their schemas are fixed by the set-up without restricted scopes, and each member is a choice. */
const NO_NEUTRAL_MEMBER = /^(label|message)_list_visibility$/;

const STYLES = {
  nulls: () => null,
  "empty strings": () => "",
  "empty values": ({ type }) => EMPTY[type],
  "lists of empty items": hollow,
  "each enum's first member": (schema, name) =>
    schema.enum && !NO_NEUTRAL_MEMBER.test(name) ? schema.enum[0] : EMPTY[schema.type],
};

function hollow(schema) {
  if (schema.type === "array") return [hollow(schema.items)];
  return schema.type === "object" ? filled({}, schema, hollow) : EMPTY[schema.type];
}

/** The value as a client would send it that leaves nothing out, at any depth. */
function filled(value, schema, style) {
  if (schema.type === "array") return value.map((item) => filled(item, schema.items, style));
  if (schema.type !== "object") return value;
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    name in value ? filled(value[name], field, style) : style(field, name),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}

/** With these, each server offers every tool and argument that its upstream can. */
function launchOf(server, upstream, { home, sandbox }) {
  const folder = join(home, "files");
  mkdirSync(folder, { recursive: true });
  const launch = { upstream, flags: ["--files-dir", folder], scopes: FULL_SCOPES[server] };
  if (upstream === "hosted") {
    if (server === "gmail-read") launch.flags.push("--rest-attachments");
  } else if (server === "gmail-send") {
    launch.flags.push("--from", sandbox.mailbox.address, "--from", sandbox.mailbox.aliases[0]);
  } else if (server === "gmail-write") {
    launch.flags.push("--save-dir", folder, "--with", "filters");
    launch.scopes = [...launch.scopes, "gmail.settings.basic"];
  }
  return launch;
}

/** More calls of the tools that do several jobs, each of which leaves other arguments unused. */
async function otherJobs({ mailbox }, { get_thread: { threadId }, get_message: { messageId } }) {
  const to = ["bo@example.org"];
  const draft = () =>
    mailbox.deliver(
      { from: mailbox.address, to, cc: ["cy@example.org"], subject: "Plan", text: "Draft" },
      { labels: ["DRAFT"] },
    );
  const [edited, reviewed] = [await draft(), await draft()];
  return {
    search_threads: [{ query: "hello" }],
    get_thread: [{ threadId, find: "hello" }],
    prepare_send: [
      { draftId: reviewed.draftId },
      { forwardMessageId: messageId, to, omitFiles: true },
      { to, subject: "New", body: "**Hi**" },
    ],
    create_draft: [{ to, subject: "New", body: "**Hi**" }],
    update_draft: [
      { draftId: edited.draftId, expectedMessageId: edited.id, to: ["di@example.org"] },
    ],
    modify_labels: [
      { messageIds: [messageId], removeLabels: ["UNREAD"] },
      { changes: [{ threadIds: [threadId], addLabels: ["STARRED"] }] },
    ],
  };
}

/** Calls every tool in a new mailbox, and tells all that came of it. */
async function day(upstream, style) {
  const rig = await startRig({ mail: "none" });
  try {
    const { mailbox } = rig.sandbox;
    const calls = await callsOn(rig.sandbox);
    const others = await otherJobs(rig.sandbox, calls);
    const servers = SERVER_NAMES.map((name) => rig.connect(name, launchOf(name, upstream, rig)));
    const results = {};
    for (const server of await Promise.all(servers)) {
      for (const { name, inputSchema } of (await server.client.listTools()).tools) {
        results[name] = [];
        for (const args of [calls[name] ?? {}, ...(others[name] ?? [])]) {
          results[name].push(
            await server.call(name, style ? filled(args, inputSchema, style) : args),
          );
        }
      }
    }
    const mail = [...mailbox.store.messages.values()].map(({ labelIds, parsed }) => {
      const { from, to, cc, bcc, subject, text, html, attachments } = parsed;
      const files = attachments.map(({ filename }) => filename);
      return { labels: [...labelIds], from, to, cc, bcc, subject, text, html, files };
    });
    const requests = rig.sandbox.requests.map(({ name }) => name).sort();
    return withoutChance({
      results,
      mail,
      labels: mailbox.labelList.all,
      filters: mailbox.filters.all,
      requests,
    });
  } finally {
    await rig.close();
  }
}

/** Ids and times differ from one mailbox to the next. */
function withoutChance(value) {
  const text = JSON.stringify(value)
    .replace(/[\w-]{16,}/g, (word) => (/\d/.test(word) ? "ID" : word))
    .replace(/\d\d?:\d\d(:\d\d(\.\d+)?)?(\s[AP]M)?|(?<=(before|after):)\d{10}/g, "TIME")
    .replace(/"asOf":("[^"]*"|\d+)/g, '"asOf":0');
  return JSON.parse(text);
}

let plainDay;
beforeAll(async () => {
  plainDay = await day("rest");
}, 60_000);

test("the day calls every tool of the reference", () => {
  const reference = readFileSync(new URL("../../../../docs/tools.md", import.meta.url), "utf8");
  const documented = reference.match(/(?<=^### `?)[a-z]+(_[a-z]+)+/gm);
  expect(new Set(Object.keys(plainDay.results))).toEqual(new Set(documented));
});

test.each(Object.keys(STYLES))(
  "%s in every unused argument change no result and no mail",
  async (style) => {
    expect(await day("rest", STYLES[style])).toEqual(plainDay);
  },
);

test("over hosted, whose schemas are narrower, fillers change nothing either", async () => {
  expect(await day("hosted", STYLES["each enum's first member"])).toEqual(await day("hosted"));
});

test("fillers beside real items and inside JSON text are dropped, and real values are not", async () => {
  const rig = await testRig();
  const writer = await rig.connect("gmail-write");
  await writer.call("create_draft", {
    to: ["", "ana@example.com", null],
    cc: "[]",
    bcc: "null",
    subject: "0",
    body: "false",
    attachments: [{}, { filename: "a.txt", content: "aGk=", mimeType: "", sha256: null }],
  });
  const [{ parsed }] = rig.sandbox.mailbox.store.messages.values();
  expect(parsed).toMatchObject({ subject: "0", attachments: [{ filename: "a.txt" }] });
  expect([parsed.to.text, parsed.cc, parsed.text.trim()]).toEqual([
    "ana@example.com",
    undefined,
    "false",
  ]);
  expect((await writer.fail("create_draft", { body: "x", ccc: [] })).message).toMatch(
    /^Unknown argument: ccc/,
  );
});

test("the sender takes fillers only in optional arguments, offered or not, and converts nothing", async () => {
  const rig = await testRig();
  const sender = await rig.connect("gmail-send");
  for (const args of [
    { cc: null },
    { cc: [""] },
    { to: "ana@example.com" },
    { references: "[]" },
  ]) {
    expect((await sender.fail("send_email", email(args))).category).toBe("invalid_input");
  }
  const fillers = { threadId: "", references: [], bodyFormat: null, from: "", attachments: [] };
  await sender.call("send_email", email(fillers));
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});
