import {
  assume,
  assumeArrivedWhole,
  type Checks,
  MISSING_ID,
  need,
  restCall,
  type Trial,
  tell,
} from "@triptych-mcp/core/cli/selftest";
import { Identified, jsonBody, listOrEmpty } from "@triptych-mcp/core/google";
import { Nothing, partLoader, viewUrls } from "@triptych-mcp/core/google/rest";
import { headerValue, listAttachments, type MailPart } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import { specimenDraft, specimenFile } from "../specimen.ts";
import { ownLabel } from "./label-checks.ts";
import { readDraft, type Saved, saveDraft } from "./own-drafts.ts";

/** Too large for JSON, so that it goes as an upload. */
const FILE_BYTES = 600_000;
const STRANGER = "stranger@example.invalid";
const GIVEN_ID = "<given@example.invalid>";

export const DRAFT_CHECKS: Checks = {
  "A draft keeps its links, its scripts and its long lines": async (trial) =>
    assumeArrivedWhole((await trial.once(firstDraft)).root),

  async "Gmail replaces a Message-ID, and a From that is no alias"(trial) {
    const { headers } = (await trial.once(firstDraft)).root;
    assume(headerValue(headers, "Message-ID") !== GIVEN_ID, "It kept the Message-ID.");
    assume(!headerValue(headers, "From")?.includes(STRANGER), "It kept the From.");
  },

  async "An upload is accepted, and a file's bytes survive it"(trial) {
    const { saved, bytes } = await trial.once(update);
    const [file] = listAttachments(await readDraft(trial, saved));
    assume(file, "The file is gone.");
    const stored = await trial.call((session) => partLoader(session, saved.message.id)(file.part));
    assume(Buffer.compare(stored, bytes) === 0, "The bytes differ.");
  },

  async "An update keeps a draft's id and thread, and gives it a new message id"(trial) {
    const before = (await trial.once(firstDraft)).saved;
    const { id, message } = (await trial.once(update)).saved;
    assume(id === before.id, "The draft's id changed.");
    assume(message.threadId === before.message.threadId, "It left its thread.");
    assume(message.id !== before.message.id, "The message id stayed.");
  },

  async "A reply joins its parent's thread"(trial) {
    const { saved } = await trial.once(firstDraft);
    const { message } = await trial.once(replyDraft);
    assume(message.threadId === saved.message.threadId, "It began a thread of its own.");
  },

  async "A draft's viewUrl opens it"(trial) {
    const { saved } = await trial.once(firstDraft);
    const link = (await trial.call(viewUrls))(`drafts/${saved.message.threadId}`);
    tell(`\nOpen ${need(link, "Gmail did not give the mailbox's address.")}`);
    const seen = await trial.terminal?.line(
      "Does it show the test's draft? Type yes, no or nothing:",
    );
    need(/^(yes|no)$/i.test(seen ?? ""), "Nobody looked.");
    assume(seen?.toLowerCase() === "yes", "The person saw something else.");
  },

  async "A bulk change skips an id that names nothing"(trial) {
    const ids = [(await trial.once(replyDraft)).message.id, MISSING_ID];
    const body = jsonBody({ ids, removeLabelIds: [await trial.once(ownLabel)] });
    await restCall(trial, "messages.batchModify", { body }, Nothing);
  },

  async "A trashed draft leaves the drafts"(trial) {
    const { id } = (await trial.once(replyDraft)).message;
    const isListed = async (): Promise<boolean> => {
      const Listed = v.object({ messages: listOrEmpty(Identified) });
      const query = { labelIds: "DRAFT" };
      const { messages } = await restCall(trial, "messages.list", { query }, Listed);
      return messages.some((each) => each.id === id);
    };
    need(await isListed(), "Gmail does not list the new draft yet.");
    await restCall(trial, "messages.trash", { ids: { id } }, Identified);
    assume(!(await isListed()), "It is still there.");
  },
};

async function firstDraft(trial: Trial): Promise<{ saved: Saved; root: MailPart }> {
  const saved = await saveDraft(trial, {
    ...(await specimenDraft(trial)),
    from: { address: STRANGER },
    otherHeaders: [{ name: "Message-ID", value: GIVEN_ID }],
  });
  return { saved, root: await readDraft(trial, saved) };
}

/** It answers the first draft, so that none of the person's threads gains a message. */
async function replyDraft(trial: Trial): Promise<Saved> {
  const { saved } = await trial.once(firstDraft);
  // An update gives a draft a new Message-ID.
  const current = await readDraft(trial, saved);
  const parent = need(headerValue(current.headers, "Message-ID"), "A draft has no Message-ID.");
  const headers = { subject: `Re: ${trial.title}`, inReplyTo: parent, references: [parent] };
  const { threadId } = saved.message;
  return saveDraft(trial, { ...(await specimenDraft(trial)), ...headers }, { threadId });
}

async function update(trial: Trial): Promise<{ saved: Saved; bytes: Uint8Array }> {
  const { id, message } = (await trial.once(firstDraft)).saved;
  const file = specimenFile(FILE_BYTES);
  const mail = { ...(await specimenDraft(trial)), attachments: [file] };
  return {
    saved: await saveDraft(trial, mail, { id, threadId: message.threadId }),
    bytes: file.bytes,
  };
}
