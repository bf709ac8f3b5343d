import { GmailId, invalidInput } from "@triptych-mcp/core/base";
import { headerValue, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import type { Candidate } from "../model.ts";

const Texts = v.array(v.string());

export const prepareReply = defineTool({
  name: "prepare_reply",
  title: "Prepare a reply",
  description:
    "Work out the recipients, subject and threading of a reply to a thread's last message, or to one message. Add a body and pass the result unchanged to send_email. Sends nothing.",
  uses: ["getParents", "ownAddresses"],
  input: v.strictObject({
    threadId: v.optional(GmailId),
    messageId: v.optional(GmailId),
    replyAll: v.optional(v.boolean()),
  }),
  output: v.object({
    to: Texts,
    cc: Texts,
    bcc: Texts,
    subject: v.string(),
    threadId: v.string(),
    inReplyTo: v.optional(v.string()),
    references: v.optional(Texts),
  }),
  async run({ threadId, messageId, replyAll = false }, { mailbox, pager }) {
    const of = messageId ? { messageId } : threadId && { threadId };
    if (!of || (threadId && messageId)) throw invalidInput("Give one of threadId and messageId.");
    const [candidates, ownAddresses, { replyRecipients, replySubject, replyThreading }] =
      await Promise.all([
        mailbox.getParents(of),
        mailbox.ownAddresses(),
        import("@triptych-mcp/core/mail/replies"),
      ]);

    const parent = chooseParent(candidates);
    const { to, cc } = replyRecipients(parent, ownAddresses, replyAll);
    const { inReplyTo, references } = replyThreading(parent.headers);
    const reply = {
      to: to.map(({ address }) => address),
      cc: cc.map(({ address }) => address),
      bcc: [],
      subject: [...replySubject(parent.headers)].slice(0, MAX_SUBJECT_CHARS).join(""),
      threadId: parent.threadId,
      inReplyTo,
    };
    // Mailers thread by the first id and the newest ones, so a chain that is too long loses its middle.
    const [first, ...later] = references;
    const newest = pager.fit(later.reverse(), { ...reply, references: [first] });
    return { ...reply, references: first ? [first, ...newest.reverse()] : undefined };
  },
});

/** The newest message, passing over drafts and, while there is a choice, trash and robots. */
function chooseParent(candidates: Candidate[]): Candidate {
  const real = candidates.filter(({ isDraft }) => !isDraft);
  const kept = real.filter(({ isDiscarded }) => !isDiscarded);
  const parent = kept.findLast((each) => !isAutomaticAnswer(each)) ?? kept.at(-1) ?? real.at(-1);
  if (parent) return parent;
  throw invalidInput("That is a draft, which cannot be replied to. Edit it with update_draft.");
}

/** An out-of-office answer (RFC 3834) or a bounce. */
function isAutomaticAnswer({ headers }: Candidate): boolean {
  const header = (name: string): string => headerValue(headers, name) ?? "";
  return (
    /^auto-replied/i.test(header("Auto-Submitted")) ||
    /^multipart\/report/i.test(header("Content-Type")) ||
    /\bmailer-daemon@/i.test(header("From"))
  );
}
