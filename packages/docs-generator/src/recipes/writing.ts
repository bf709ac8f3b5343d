import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rowsPdf, SAMPLE } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Recipe } from "./recipe.ts";
import { Prepared, status } from "./results.ts";
import { lastSent, messageAbout } from "./sample.ts";

export const reply: Recipe = {
  title: "Reply",
  request: "Tell Ines that Wednesday is fine.",
  async run({ say, call, pass, mailbox }) {
    const { threadId } = messageAbout(mailbox, "Summer placement: shortlist of three");
    say("The reader builds the reply, with your Gmail signature and the quote.");
    const body = "Wednesday is fine. Shall we start at nine?";
    const prepared = await call("prepare_send", { threadId, body }, Prepared);
    say("Your client then shows you that whole message, and asks whether to send it.");
    await pass("send_email", "arguments", prepared.arguments, status("sent"));
    assert.equal(lastSent(mailbox).threadId, threadId);
    assert.match(lastSent(mailbox).parsed.text ?? "", /nine\?.*Harborlight Studio.*canoe/s);
  },
};

export const replyWithFile: Recipe = {
  title: "Reply with a file",
  request: "Send Helen the fire certificate. I forget what I called it.",
  async run({ say, call, pass, mailbox, filesDir }) {
    const filename = "Fire-Cert_moss_v2.pdf";
    writeFileSync(join(filesDir, filename), rowsPdf([[["Fire certificate"]]]));
    const { threadId } = messageAbout(mailbox, "Millbrook clinic: waiting area finishes");
    say("The file must be in the [folder for attachments](sending.md#attachments).");
    const Files = v.object({ files: v.strictTuple([v.object({ filename: v.string() })]) });
    const { files } = await call("list_files", { find: "fire cert" }, Files);
    const attachFiles = [files[0].filename];
    const request = { threadId, body: "It is attached.", attachFiles, omitQuote: true };
    const prepared = await call("prepare_send", request, Prepared);
    await pass("send_email", "arguments", prepared.arguments, status("sent"));
    assert.equal(lastSent(mailbox).parsed.attachments[0]?.filename, filename);
  },
};

export const forward: Recipe = {
  title: "Forward a message with its files",
  request: "Pass the tile invoice on to the bookkeeper.",
  async run({ say, call, pass, mailbox }) {
    const { id } = messageAbout(mailbox, SAMPLE.invoice.subject);
    const request = { forwardMessageId: id, to: ["books@ledgerly.example"], body: "Please pay." };
    const prepared = await call("prepare_send", request, Prepared);
    say(
      "The sender cannot read the mailbox, so the writer first saves the file in their shared folder.",
    );
    const Saved = v.object({ failed: v.strictTuple([]) });
    await pass("save_attachments", "save", prepared.save, Saved);
    await pass("send_email", "arguments", prepared.arguments, status("sent"));
    assert.equal(lastSent(mailbox).parsed.attachments[0]?.filename, SAMPLE.invoice.filename);
  },
};

export const sendDraft: Recipe = {
  title: "Finish a draft and send it",
  request: "In my draft to Noor, say that he has confirmed, and send it.",
  async run({ say, call, pass, mailbox }) {
    const Drafts = v.object({
      drafts: v.strictTuple([v.object({ id: v.string(), messageId: v.string() })]),
    });
    const { drafts } = await call("list_drafts", { query: "subject:sign" }, Drafts);
    const [{ id: draftId, messageId: expectedMessageId }] = drafts;
    say("A new `body` replaces your words and keeps the quote below them.");
    const body = "Yes, he has confirmed Thursday.";
    await call("update_draft", { draftId, expectedMessageId, body }, status("draft_saved"));
    const prepared = await call("prepare_send", { draftId }, Prepared);
    await pass("send_email", "arguments", prepared.arguments, status("sent"));
    say("The sender has sent a copy, so the draft itself goes to Trash.");
    await pass("trash_message", "discard", prepared.discard, status("trashed"));
    assert.match(lastSent(mailbox).parsed.text ?? "", /^Yes, he has confirmed.*Gold, obviously/s);
  },
};
