import {
  assume,
  assumeArrivedWhole,
  type Checks,
  need,
  SPECIMEN_REPLY,
  type Trial,
  textOf,
} from "@triptych-mcp/core/cli/selftest";
import { answerTo, isError, resultOf } from "@triptych-mcp/core/cli/selftest/hosted";
import { composeArguments, HostedDraft, partsOf } from "@triptych-mcp/core/google/hosted";
import { headerValue } from "@triptych-mcp/core/mail";
import { specimenDraft, specimenFile } from "../specimen.ts";
import { firstDraft, saveDraft } from "./own-drafts.ts";

const FILE_BYTES = 1000;
const REMOTE_PICTURE = "https://example.invalid/picture.png";

export const DRAFT_CHECKS: Checks = {
  async "A draft keeps its links, its scripts and its long lines"(trial) {
    const { id } = await trial.once(firstDraft);
    return assumeArrivedWhole(await partsOf((await readDraft(trial, id, "RAW")).raw ?? ""));
  },

  async "update_draft keeps the thread and changes messageId"(trial) {
    const { id, threadId } = await trial.once(firstDraft);
    const before = await readDraft(trial, id, "MINIMAL");
    const { html } = await specimenDraft(trial);
    // The reply below shows whether Google's quote keeps this.
    await replaceFirst(trial, { html: `${html}<img src="${REMOTE_PICTURE}" alt="">` });
    const after = await readDraft(trial, id, "MINIMAL");
    assume(after.threadId === threadId, "It left its thread.");
    assume(after.messageId !== before.messageId, "The messageId stayed, or is absent.");
  },

  async "A reply draft joins its parent's thread, with reply headers"(trial) {
    // It answers the first draft, so that none of the person's threads gains a message.
    const { id, threadId } = await trial.once(firstDraft);
    const replyToMessageId = (await readDraft(trial, id, "MINIMAL")).messageId;
    need(replyToMessageId, "A draft has no messageId.");
    const reply = { subject: `Re: ${trial.title}`, body: SPECIMEN_REPLY, replyToMessageId };
    const made = await saveDraft(trial, ["create_draft", reply], threadId);
    assume(made.threadId === threadId, "It began a thread of its own.");
    const root = await partsOf((await readDraft(trial, made.id, "RAW")).raw ?? "");
    assume(headerValue(root.headers, "In-Reply-To"), "It has no In-Reply-To.");
    const to = headerValue(root.headers, "To") ? "fills in" : "does not fill in";
    const picture = (await textOf(root, "text/html"))?.includes(REMOTE_PICTURE) ? "a" : "no";
    return `Google ${to} To, and its quote has ${picture} remote picture.`;
  },

  async "A draft keeps a file, and RAW is then refused"(trial) {
    const { id } = await trial.once(firstDraft);
    await replaceFirst(trial, { attachments: [specimenFile(FILE_BYTES)] });
    const answer = await answerTo(trial, ["get_draft", { draftId: id, messageFormat: "RAW" }]);
    assume(isError(answer), "RAW is served, so it cannot show that a draft has no file.");
  },
};

function readDraft(trial: Trial, draftId: string, messageFormat: string): Promise<HostedDraft> {
  return resultOf(trial, ["get_draft", { draftId, messageFormat }], HostedDraft);
}

/** An update can move a draft to another thread, which must then be tidied away too. */
async function replaceFirst(trial: Trial, changes: object): Promise<void> {
  const { id: draftId, threadId } = await trial.once(firstDraft);
  const mail = composeArguments({ ...(await specimenDraft(trial)), ...changes });
  await saveDraft(trial, ["update_draft", { draftId, ...mail }], threadId);
}
