import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { builtCommand, SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

// These read the built files, so they hold whatever the source says or imports.

const READS = [
  "GET /messages",
  "GET /messages/{id}",
  "GET /messages/{messageId}/attachments/{id}",
  "GET /drafts/{id}",
  "GET /labels",
  "GET /settings/sendAs",
  "GET /profile",
  "GET /threads/{id}",
];
const REST = {
  "gmail-read": [
    ...READS,
    "GET /threads",
    "GET /drafts",
    "GET /history",
    "GET /labels/{id}",
    "GET /settings/filters",
  ],
  "gmail-write": [
    ...READS,
    "POST /drafts",
    "PUT /drafts/{id}",
    "POST /labels",
    "PATCH /labels/{id}",
    "DELETE /labels/{id}",
    "GET /settings/filters",
    "POST /settings/filters",
    "DELETE /settings/filters/{id}",
    "POST /messages/batchModify",
    "POST /threads/{id}/modify",
    ...["threads", "messages"].flatMap((kind) => [
      `POST /${kind}/{id}/trash`,
      `POST /${kind}/{id}/untrash`,
    ]),
  ],
  "gmail-send": ["POST /messages/send"],
};
const HOSTED = {
  "gmail-read": [
    "search_threads",
    "get_thread",
    "get_message",
    "list_drafts",
    "get_draft",
    "list_labels",
    "list_filters",
  ],
  "gmail-write": [
    ...["get_message", "get_thread", "get_draft", "search_threads"],
    ...["mark_thread_spam", "unmark_thread_spam", "unmark_message_spam"],
    ...["create_draft", "update_draft", "list_labels", "create_label", "update_label"],
    ...["label_thread", "unlabel_thread", "update_message_labels"],
    ...["trash_thread", "trash_message", "untrash_thread", "untrash_message"],
  ],
  "gmail-send": ["send_message"],
};
const NEVER = {
  "gmail-read":
    /send_message|batchModify|\/(un)?trash\b|\/modify\b|(messages|drafts)\/send|\/upload/,
  "gmail-write": /send_message|(messages|drafts)[/.]send\b/,
  // The sender names draftId only to refuse it, with the way to send a draft by value.
  "gmail-send": /draftId(?!:.To send a draft)|\/batch\b|\/drafts\b|\/threads\b|\/labels\b/,
};
const QUOTE = "[`\"']";

function filesOf(server) {
  const folder = dirname(builtCommand(server));
  return readdirSync(folder)
    .filter((name) => name.endsWith(".js"))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
}

describe.each(SERVER_NAMES)("the bundle of %s", (server) => {
  const code = filesOf(server)
    .map(({ text }) => text)
    .join("\n");
  const found = (pattern) =>
    [
      ...new Set(
        [...code.matchAll(new RegExp(pattern.replaceAll("'", QUOTE), "g"))].map((match) =>
          match.slice(1).join(" "),
        ),
      ),
    ].sort();

  test("holds exactly its own REST endpoints", () => {
    // The minifier leaves a declaration as a call, or inlines it as an object.
    expect(
      found(
        "'(GET|POST|PUT|PATCH|DELETE)',(?:path:)?'(?!/batch/|/mcp/)(?:/gmail/v1/users/me)?(/[\\w/{}]*)'",
      ),
    ).toEqual(REST[server].toSorted());
    const paths = new Set(REST[server].map((endpoint) => endpoint.split(" ")[1]));
    expect(
      found(
        "'(?:[\\w:/.]*/users/me)?(/(?:messages|threads|drafts|labels|settings)\\b[\\w/{}$]*)'",
      ).filter((path) => !paths.has(path)),
    ).toEqual([]);
  });

  test("holds exactly its own hosted tools", () => {
    expect(found("'(\\w+)',\\s*'(?:reads|changes)'")).toEqual(HOSTED[server].toSorted());
  });

  test("names nothing of another effect, nothing that deletes mail, and not the full scope", () => {
    expect(NEVER[server].exec(code)?.[0]).toBeUndefined();
    expect(
      found("(batchDelete|(?:messages|threads|drafts)\\.delete|'https://mail\\.google\\.com/')"),
    ).toEqual([]);
  });

  test("runs under --upstream rest with the hosted files taken away", async () => {
    const rig = await testRig();
    cpSync(dirname(dirname(builtCommand(server))), rig.home, {
      recursive: true,
      filter: (path) => !/^(node_modules|src)$/.test(basename(path)),
    });
    const hosted = filesOf(server).filter(({ text }) =>
      /gmailmcp\.googleapis\.com[`"']|approval_choice/.test(text),
    );
    expect(hosted).not.toEqual([]);
    for (const { name } of hosted) rmSync(join(rig.home, "dist", name));

    const connection = await rig.connect(server, {
      script: join(rig.home, "dist", `${server}.js`),
    });
    const [tool, args] = {
      "gmail-read": ["search_threads", {}],
      "gmail-write": ["create_draft", email()],
      "gmail-send": ["send_email", email()],
    }[server];
    expect((await connection.answer(tool, args)).isError).toBe(false);
  });
});
