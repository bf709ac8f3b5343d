import { assume, type Checks, need, type Trial } from "@triptych-mcp/core/cli/selftest";
import {
  ALWAYS,
  answerTo,
  ENVELOPE_CHECK,
  nameChoices,
  resultOf,
  type ToolCall,
  toolListCheck,
} from "@triptych-mcp/core/cli/selftest/hosted";
import { HostedLabel } from "@triptych-mcp/core/google/hosted";
import { DRAFT_CHECKS } from "./draft-checks.ts";
import { archivings, firstDraft } from "./own-drafts.ts";

const VISIBILITIES = ["LABEL_SHOW", "LABEL_SHOW_IF_UNREAD", "LABEL_HIDE", "SHOW", "HIDE"];

export const READS: Checks = {
  ...toolListCheck({
    create_label: VISIBILITIES,
    update_label: VISIBILITIES,
    get_message: ["RAW", "FULL_CONTENT"],
    get_draft: ["RAW"],
  }),
  ...ENVELOPE_CHECK,
};

export const CHANGES: Checks = {
  async "A nested label needs no parent"(trial) {
    await trial.once(ownLabel);
  },

  async "update_label works with this profile's scopes"(trial) {
    const args = { labelId: await trial.once(ownLabel), displayName: `${trial.title}/renamed` };
    await resultOf(trial, ["update_label", args], HostedLabel);
    return `Profile ${trial.roster.options.profile}.`;
  },

  async "Adding a label and marking as read bring up no prompt"(trial) {
    trial.endpoint("label_thread");
    const { threadId } = await trial.once(firstDraft);
    const calls: ToolCall[] = [
      ["label_thread", { threadId, labelIds: [await trial.once(ownLabel)] }],
      ["unlabel_thread", { threadId, labelIds: ["UNREAD"] }],
    ];
    for (const call of calls) {
      const { kind } = await answerTo(trial, call);
      assume(kind !== "prompt", `${call[0]} asks.`);
      need(kind === "done", "Google does not label a draft, and the test touches no other mail.");
    }
    return "An empty success can be read.";
  },

  async 'Archiving offers an "always"'(trial) {
    trial.endpoint("unlabel_thread");
    const offered: string[][] = [];
    for (const call of archivings(await trial.once(firstDraft))) {
      const answer = await answerTo(trial, call);
      if (answer.kind === "prompt") offered.push(answer.prompt.choices);
    }
    need(offered[0], "Google did not ask. It was allowed earlier, or a draft needs no approval.");
    const detail = `The choices are ${nameChoices(offered.flat())}.`;
    assume(
      offered.every((choices) => choices.includes(ALWAYS)),
      detail,
    );
    return detail;
  },

  ...DRAFT_CHECKS,
};

async function ownLabel(trial: Trial): Promise<string> {
  const args = { displayName: `${trial.title}/label`, autoCreateParentLabels: false };
  const { labelId } = await resultOf(trial, ["create_label", args], HostedLabel);
  // Google's MCP server has no tool that deletes a label.
  trial.made("a label");
  return labelId;
}
