import assert from "node:assert/strict";
import type { ServerName } from "@triptych-mcp/harness/commands";
import type { Connection } from "@triptych-mcp/harness/connection";
import { startRig } from "@triptych-mcp/harness/rig";
import { SAMPLE } from "@triptych-mcp/sandbox";
import * as v from "valibot";

const Found = v.object({ threads: v.tuple([v.object({ id: v.string() })]) });
const Attachments = v.tuple([v.object({ partId: v.string() })]);
const Thread = v.object({
  messages: v.tuple([v.object({ id: v.string(), attachments: Attachments })]),
});

/**
 * Finds a conversation, reads it and its PDF, labels it, drafts a reply and sends one, all through
 * the given copies of the commands. The sandbox's mailbox is the judge.
 */
export async function doMainJob(commandOf: (server: ServerName) => string): Promise<void> {
  const rig = await startRig();
  const start = (server: ServerName): Promise<Connection> =>
    rig.connect(server, { script: commandOf(server), credential: "refresh" });
  const { mailbox } = rig.sandbox;
  try {
    const read = await start("gmail-read");
    const found = v.parse(
      Found,
      await read.call("search_threads", { query: SAMPLE.invoice.query }),
    );
    const threadId = found.threads[0].id;
    const [message] = v.parse(Thread, await read.call("get_thread", { threadId })).messages;
    const { partId } = message.attachments[0];
    const pdf = await read.call("get_attachment", { messageId: message.id, partId });
    assert.ok(String(pdf.text).includes(SAMPLE.invoice.total), "The PDF's total was not read.");

    const write = await start("gmail-write");
    await write.call("create_label", { name: "Smoke" });
    await write.call("modify_labels", { threadIds: [threadId], addLabels: ["Smoke"] });
    assert.ok(mailbox.labelNames(message.id).includes("Smoke"), "The label was not added.");
    const draft = await write.call("create_draft", { replyToMessageId: message.id, body: "Due." });
    assert.equal(mailbox.draft(String(draft.id)).threadId, threadId);

    const send = await start("gmail-send");
    const reply = await read.call("prepare_reply", { threadId });
    await send.call("send_email", { ...reply, body: "**Paid.**", bodyFormat: "markdown" });
    assert.deepEqual(
      mailbox.sent().map((sent) => sent.threadId),
      [threadId],
    );
  } finally {
    await rig.close();
  }
}
