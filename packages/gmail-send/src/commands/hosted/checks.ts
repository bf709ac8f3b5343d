import {
  assume,
  type Checks,
  need,
  SPECIMEN_OPENING,
  SPECIMEN_REPLY,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import {
  answersSince,
  ENVELOPE_CHECK,
  nameChoices,
  promptsSince,
  toolListCheck,
} from "@triptych-mcp/core/cli/selftest/hosted";
import { GoogleId } from "@triptych-mcp/core/google";
import * as v from "valibot";
import { send, sendSpecimen } from "../specimen.ts";

export const READS: Checks = toolListCheck();

export function sendChecks(to: string): Checks {
  // The same mailbox under another spelling, so that a Bcc reaches nobody else.
  const bcc = to.replace(/@.*/, (domain) =>
    domain === domain.toUpperCase() ? domain.toLowerCase() : domain.toUpperCase(),
  );
  const first = (trial: Trial): Promise<string | undefined> =>
    sendSpecimen(trial, { to: [to], bcc: [bcc] }, false);

  return {
    "A send works with gmail.send alone": (trial) => trial.once(first),

    async "The prompt for a send shows its Bcc and its body"(trial) {
      const [prompt] = promptsSince(trial, 0);
      const { message, choices } = need(prompt, "Google did not ask about a send.");
      const text = message.replaceAll("\\", "");
      assume(text.toLowerCase().includes(to.toLowerCase()), "It shows no recipient.");
      assume(text.includes(bcc) || /\bbcc\b/i.test(text), "It does not show the Bcc.");
      assume(text.includes(SPECIMEN_OPENING), "It does not show the body.");
      return `The choices are ${nameChoices(choices)}.`;
    },

    async "replyThreadId keeps a reply in its thread"(trial) {
      await trial.once(first);
      const threadId = need(latestThread(trial), "Google did not name the message's thread.");
      await send(trial, {
        to: [to],
        subject: `Re: ${trial.title}`,
        body: SPECIMEN_REPLY,
        threadId,
      });
      assume(latestThread(trial) === threadId, "It began a thread of its own.");
    },

    ...ENVELOPE_CHECK,
  };
}

/** The tool gives no id, so this is taken from Google's own answer. */
function latestThread(trial: Trial): string | undefined {
  const answer = answersSince(trial, 0).at(-1);
  const content = answer?.kind === "done" ? answer.content : undefined;
  return v.is(v.object({ threadId: GoogleId }), content) ? content.threadId : undefined;
}
