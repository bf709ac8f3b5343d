import {
  assume,
  assumeArrivedWhole,
  type Checks,
  need,
  SPECIMEN_NAME,
  SPECIMEN_REPLY,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import { resultOf } from "@triptych-mcp/core/cli/selftest/hosted";
import { type HostedMessage, partsOf } from "@triptych-mcp/core/google/hosted";
import { headerValue, type MailPart } from "@triptych-mcp/core/mail";
import { NONE_SENT, SENT_SPECIMENS } from "../sent-specimen.ts";
import { getMessage, Page, searching } from "./samples.ts";

export const SENT_CHECKS: Checks = {
  async "An approved send leaves exactly one copy"(trial) {
    const { length } = (await trial.once(lastRun)).specimens;
    assume(length === 1, `Sent has ${length}.`);
  },

  "Sent mail keeps its links, its scripts and its long lines": async (trial) =>
    assumeArrivedWhole(await trial.once(specimen)),

  async "replyThreadId sets In-Reply-To"(trial) {
    const { reply } = await trial.once(lastRun);
    const { headers } = await readParts(
      trial,
      need(reply, "The test's second message was not sent."),
    );
    const parent = headerValue((await trial.once(specimen)).headers, "Message-ID");
    assume(
      parent && headerValue(headers, "In-Reply-To") === parent,
      "It does not name the parent.",
    );
  },
};

/** What the sender's latest self-test left in Sent. Each run's subject is its own. */
async function lastRun(
  trial: Trial,
): Promise<{ specimens: HostedMessage[]; reply?: HostedMessage }> {
  const { threads } = await resultOf(trial, searching("MINIMAL", { query: SENT_SPECIMENS }), Page);
  const sent = threads
    .flatMap(({ messages }) => messages)
    .filter(({ labelIds }) => labelIds.includes("SENT"));
  const { subject } = need(
    sent.find((each) => each.subject.startsWith(SPECIMEN_NAME)),
    NONE_SENT,
  );
  return {
    specimens: sent.filter((each) => each.subject === subject && !isReply(each)),
    reply: sent.find((each) => each.subject.endsWith(subject) && isReply(each)),
  };
}

function isReply({ snippet }: HostedMessage): boolean {
  return snippet.startsWith(SPECIMEN_REPLY);
}

async function specimen(trial: Trial): Promise<MailPart> {
  return readParts(trial, need((await trial.once(lastRun)).specimens[0], NONE_SENT));
}

async function readParts(trial: Trial, { id }: HostedMessage): Promise<MailPart> {
  return partsOf((await getMessage(trial, id, "RAW")).raw ?? "");
}
