import * as v from "valibot";
import { addressesIn } from "../../mailbox/message.ts";
import { found } from "../../mailbox/refusal.ts";
import type { Call } from "../call.ts";
import {
  asReply,
  ComposeInput,
  compose,
  givenOr,
  type Outgoing,
  receipt,
  replyRecipients,
  replySubject,
  SIGNATURE_INPUT,
  submission,
  withOriginal,
} from "../compose.ts";
import { ToolError } from "../errors.ts";
import { defineTool, Id } from "../tool.ts";
import { filesIn, plainTextOf } from "../views.ts";

function approveSending({ to, cc, bcc, subject = "", text }: Outgoing, call: Call): void {
  const recipients = [...to, ...cc, ...bcc];
  if (recipients.length === 0) throw new ToolError("At least one recipient is required.");
  call.requireApproval("send", {
    action: `send "${subject}" to ${[...to, ...cc].join(", ")}.`,
    details: [...(bcc.length > 0 ? [`Bcc: ${bcc.join(", ")}`] : []), ...(text ? [text] : [])],
    always: {
      ALLOW_TOOL_ALWAYS: call.params.name,
      ALLOW_AUDIENCE_ALWAYS: recipients.toSorted().join(),
    },
  });
}

async function send(mail: Outgoing, call: Call): Promise<object> {
  // The prompt quotes the body as the client gave it, whatever is then done to it.
  const { body, forwardText, htmlBody } = call.params.arguments;
  approveSending({ ...mail, text: String(body || forwardText || htmlBody || "") }, call);
  return receipt(await call.mailbox.send(await submission(mail, call.mailbox)), call);
}

async function sendDraft(draftId: string, call: Call): Promise<object> {
  const draft = call.mailbox.draft(draftId);
  const { to, cc, bcc, subject } = draft.parsed;
  const recipients = { to: addressesIn(to), cc: addressesIn(cc), bcc: addressesIn(bcc) };
  approveSending({ ...recipients, subject, text: plainTextOf(draft) }, call);
  const sent = await call.mailbox.sendDraft(draftId);
  return { ...receipt(sent, call), labelIds: sent.labelIds };
}

const sendMessage = defineTool({
  name: "send_message",
  cost: 100,
  scopes: ["send", "compose"],
  input: {
    ...ComposeInput.entries,
    ...SIGNATURE_INPUT,
    subject: v.optional(v.string()),
    replyThreadId: v.optional(Id),
    replyToMessageId: v.optional(Id),
    draftId: v.optional(Id),
  },
  run({ draftId, replyThreadId, replyToMessageId, ...content }, call) {
    if (draftId) return sendDraft(draftId, call);
    if (content.to.length === 0) throw new ToolError('"to" is required without "draftId".');
    const mail = compose(content);
    if (replyToMessageId) {
      call.requireScope(["readonly"]);
      return send(asReply(mail, call.message(replyToMessageId)), call);
    }
    if (replyThreadId) return send(asReply(mail, found(call.thread(replyThreadId).at(-1))), call);
    return send(mail, call);
  },
});

const reply = defineTool({
  name: "reply",
  cost: 160,
  scopes: ["send", "compose"],
  input: {
    messageId: Id,
    ...ComposeInput.entries,
    ...SIGNATURE_INPUT,
    replyAll: v.optional(v.boolean()),
  },
  run({ messageId, replyAll, ...content }, call) {
    if (!content.body && !content.htmlBody) throw new ToolError("A reply needs a body.");
    const parent = call.message(messageId);
    const to = givenOr(content.to, replyRecipients(parent));
    const covered = [call.mailbox.address, ...call.mailbox.aliases, ...to];
    const others = addressesIn(parent.parsed.to, parent.parsed.cc).filter(
      (address) => replyAll && !covered.includes(address),
    );
    const cc = givenOr(content.cc, others);
    const mail = compose({ ...content, to, cc, subject: replySubject(parent) });
    return send(asReply(mail, parent), call);
  },
});

const forward = defineTool({
  name: "forward",
  cost: 160,
  scopes: [],
  input: {
    messageId: Id,
    ...v.omit(ComposeInput, ["body"]).entries,
    ...SIGNATURE_INPUT,
    forwardText: v.optional(v.string()),
  },
  async run({ messageId, forwardText, ...content }, call) {
    const original = call.message(messageId);
    const subject = `Fwd: ${original.parsed.subject ?? ""}`;
    const mail = withOriginal(compose({ ...content, subject, body: forwardText }), original);
    const kept = filesIn(original.root).map((part) => ({
      filename: part.filename || undefined,
      contentType: part.mimeType,
      content: part.content,
    }));
    const attachments = [...(mail.attachments ?? []), ...kept];
    const sent = await send(asReply({ ...mail, attachments }, original), call);
    return { ...sent, originalMessageId: messageId };
  },
});

export const SEND_TOOLS = [sendMessage, reply, forward];
