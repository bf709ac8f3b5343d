import {
  assume,
  type Checks,
  MISSING_ID,
  need,
  type Trial,
  textOf,
} from "@triptych-mcp/core/cli/selftest";
import {
  answerTo,
  decide,
  isError,
  readsAsNotFound,
  resultOf,
} from "@triptych-mcp/core/cli/selftest/hosted";
import {
  accountIn,
  HostedLabels,
  HostedMessage,
  HostedThread,
  partsOf,
} from "@triptych-mcp/core/google/hosted";
import { fetchAttachment } from "@triptych-mcp/core/google/rest";
import { headerValue } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import {
  getMessage,
  gettingMessage,
  gettingThread,
  NO_MAIL,
  searchIds,
  summaries,
} from "./samples.ts";

const MOST_MESSAGES = 4;
/** What a second round of quoted-printable decoding would damage. */
const FRAGILE = /=[\da-f]{2}/i;

const Dated = v.object({ ...HostedMessage.entries, internalDate: v.optional(v.unknown()) });

export const MESSAGE_CHECKS: Checks = {
  async "Labels have a labelType, and the system's are listed"(trial) {
    const { labels } = await resultOf(trial, ["list_labels", {}], HostedLabels);
    assume(
      labels.some(({ labelId }) => labelId === "INBOX"),
      "INBOX is not listed.",
    );
    assume(
      labels.every(({ labelType }) => labelType),
      "One has no labelType.",
    );
  },

  async "A message has a threadId, an internalDate and a viewUrl that names the account"(trial) {
    const id = need((await trial.once(summaries))[0]?.messages[0], NO_MAIL).id;
    const message = await resultOf(trial, gettingMessage(id, "MINIMAL"), Dated);
    const { threadId, internalDate } = message;
    const missing = Object.entries({ threadId, internalDate, authuser: accountIn([message]) })
      .filter(([, value]) => !value)
      .map(([name]) => name);
    assume(missing.length === 0, `Missing: ${missing.join(", ")}.`);
  },

  async "RAW is base64url, and has the message's own headers"(trial) {
    const { raw } = await trial.once(inBothFormats);
    assume(/^[\w-]+={0,2}$/.test(raw), "It is not base64url.");
    const { headers } = await partsOf(raw);
    const seen = ["Message-ID", "Reply-To", "List-Unsubscribe"].filter((name) =>
      headerValue(headers, name),
    );
    assume(seen.length > 0, "It has no Message-ID.");
    return `The sample has ${seen.join(", ")}.`;
  },

  async "FULL_CONTENT says what RAW says, decoded once and with its hidden text"(trial) {
    const { full, raw } = await trial.once(inBothFormats);
    const root = await partsOf(raw);
    const html = await textOf(root, "text/html");
    const [own = "", given = ""] = html
      ? [html, full.htmlBody]
      : [await textOf(root, "text/plain"), full.plaintextBody];
    assume(own.replace(/\s/g, "") === given.replace(/\s/g, ""), "The bodies differ.");
    need(FRAGILE.test(own), "They agree, but the sample has nothing that decoding twice damages.");
  },

  async "An attachment has a partId"(trial) {
    const { attachments } = await trial.once(withAttachment);
    assume(
      attachments.some(({ partId }) => partId),
      "None has one.",
    );
  },

  async "RAW is refused for a message with attachments"(trial) {
    const call = gettingMessage((await trial.once(withAttachment)).id, "RAW");
    let answer = await answerTo(trial, call);
    if (answer.kind === "prompt") {
      const decided = await decide(trial, call, answer.prompt, "To test this, allow it.");
      need(decided.choice.startsWith("ALLOW"), "The prompt was denied.");
      answer = decided.answer;
    }
    assume(isError(answer), "It is served.");
  },

  async "REST accepts this token, and an attachment's id from Google's MCP server"(trial) {
    need(trial.declares("attachments.get"), "It needs --rest-attachments.");
    // An attachment's id expires, so it is read afresh.
    const { id, attachments } = await getMessage(
      trial,
      (await trial.once(withAttachment)).id,
      "FULL_CONTENT",
    );
    await trial.call((session) => fetchAttachment(session, id, attachments[0]?.id ?? ""));
  },

  async 'The error for an id that names nothing says "not found"'(trial) {
    const answer = await answerTo(trial, gettingThread(MISSING_ID));
    assume(readsAsNotFound(answer), "It has other words, or is no error.");
  },
};

/** One message without attachments. The likeliest to show damage is one with a link's `=`. */
async function inBothFormats(trial: Trial): Promise<{ full: HostedMessage; raw: string }> {
  const newest = (await trial.once(summaries)).flatMap(({ messages }) => messages);
  let both: { full: HostedMessage; raw: string } | undefined;
  for (const { id } of newest.slice(0, MOST_MESSAGES)) {
    const full = await getMessage(trial, id, "FULL_CONTENT");
    if (full.attachments.length > 0) continue;
    const { raw = "" } = await getMessage(trial, id, "RAW");
    both = { full, raw };
    const root = await partsOf(raw);
    const body = (await textOf(root, "text/html")) ?? (await textOf(root, "text/plain"));
    if (FRAGILE.test(body ?? "")) break;
  }
  return need(both, "The newest mail all has attachments.");
}

async function withAttachment(trial: Trial): Promise<HostedMessage> {
  const { threads } = await searchIds(trial, { query: "has:attachment smaller:2M", pageSize: 1 });
  const threadId = need(threads[0], "The mailbox has no small attachment.").id;
  const args = { threadId, messageFormat: "FULL_CONTENT" };
  const { messages } = await resultOf(trial, ["get_thread", args], HostedThread);
  const found = messages.find(({ attachments }) => attachments.length > 0);
  return need(found, "Google shows no attachment in the newest thread that has one.");
}
