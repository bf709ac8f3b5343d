import {
  assume,
  assumeArrivedWhole,
  type Checks,
  need,
  SPECIMEN_REPLY,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import { answerTo, isError, resultOf } from "@triptych-mcp/core/cli/selftest/hosted";
import { composeArguments, HostedDraft, partsOf } from "@triptych-mcp/core/google/hosted";
import { headerValue } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import { specimenDraft, specimenFile } from "../specimen.ts";
import { createDraft, firstDraft } from "./own-drafts.ts";

const FILE_BYTES = 1000;

export const DRAFT_CHECKS: Checks = {
  async "A draft keeps its links, its scripts and its long lines"(trial) {
    const { id } = await trial.once(firstDraft);
    return assumeArrivedWhole(await partsOf((await readDraft(trial, id, "RAW")).raw ?? ""));
  },

  async "update_draft keeps the thread and changes messageId"(trial) {
    const { id, threadId } = await trial.once(firstDraft);
    const before = await readDraft(trial, id, "MINIMAL");
    await replace(trial, id, {});
    const after = await readDraft(trial, id, "MINIMAL");
    assume(after.threadId === threadId, "It left its thread.");
    assume(after.messageId !== before.messageId, "The messageId stayed, or is absent.");
  },

  async "A reply draft joins its parent's thread, with reply headers"(trial) {
    // It answers the first draft, so that none of the person's threads gains a message.
    const { id, threadId } = await trial.once(firstDraft);
    const replyToMessageId = (await readDraft(trial, id, "MINIMAL")).messageId;
    need(replyToMessageId, "A draft has no messageId.");
    const made = await createDraft(trial, { body: SPECIMEN_REPLY, replyToMessageId }, threadId);
    assume(made.threadId === threadId, "It began a thread of its own.");
    const { headers } = await partsOf((await readDraft(trial, made.id, "RAW")).raw ?? "");
    assume(headerValue(headers, "In-Reply-To"), "It has no In-Reply-To.");
    const filled = ["To", "Subject"].filter((name) => headerValue(headers, name));
    return `Google filled in ${filled.join(" and ") || "neither To nor Subject"}.`;
  },

  async "A draft keeps a file, and RAW is then refused"(trial) {
    const { id } = await trial.once(firstDraft);
    await replace(trial, id, { attachments: [specimenFile(FILE_BYTES)] });
    const answer = await answerTo(trial, ["get_draft", { draftId: id, messageFormat: "RAW" }]);
    assume(isError(answer), "RAW is served, so it cannot show that a draft has no file.");
  },
};

function readDraft(trial: Trial, draftId: string, messageFormat: string): Promise<HostedDraft> {
  return resultOf(trial, ["get_draft", { draftId, messageFormat }], HostedDraft);
}

async function replace(trial: Trial, draftId: string, changes: object): Promise<void> {
  const mail = composeArguments({ ...(await specimenDraft(trial)), ...changes });
  await resultOf(trial, ["update_draft", { draftId, ...mail }], v.unknown());
}
