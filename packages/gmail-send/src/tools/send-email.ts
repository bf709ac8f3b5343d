import { FileName, loadAttachments, MAX_ATTACHMENTS, Sha256 } from "@triptych-mcp/core/attachments";
import {
  bodyText,
  described,
  GmailId,
  headerText,
  invalidInput,
  listOf,
  textThat,
} from "@triptych-mcp/core/base";
import {
  isBareAddress,
  isMessageId,
  MAX_BODY_CHARS,
  MAX_RECIPIENTS,
  MAX_REFERENCES,
  MAX_SUBJECT_CHARS,
} from "@triptych-mcp/core/mail";
import { markdownToHtml } from "@triptych-mcp/core/mail/compose";
import type { Options } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Email } from "../email.ts";
import { defineTool } from "../mailbox.ts";
import type { FLAGS } from "../settings.ts";

const BareAddress = textThat(
  isBareAddress,
  "must be one bare ASCII address, with no name or spaces",
);
const MessageId = textThat(isMessageId, "must be one <id@host>, as prepare_reply gives it");

const optional = {
  threadId: v.optional(described(GmailId, "To reply in a conversation.")),
  inReplyTo: v.optional(described(MessageId, "With threadId and references, from prepare_reply.")),
  references: v.optional(listOf(MessageId, MAX_REFERENCES)),
  bodyFormat: v.optional(described(v.picklist(["plain", "markdown"]), "Default plain.")),
  from: v.optional(BareAddress),
  attachments: v.optional(
    described(
      listOf(v.strictObject({ filename: FileName, sha256: v.optional(Sha256) }), MAX_ATTACHMENTS),
      "Files in the operator's folder, 25 MB together.",
    ),
  ),
};
type Optional = keyof typeof optional;

export const sendEmail = defineTool({
  name: "send_email",
  title: "Send an email",
  description:
    "Send an email now; it cannot be recalled. Recipients are bare addresses, 100 at most; pass [] for an empty cc or bcc. If the outcome is unknown, never resend or reword: ask the person to check Sent.",
  exactArguments: true,
  meta: { "anthropic/requiresUserInteraction": true },
  uses: ["send"],
  input: v.strictObject({
    to: v.pipe(v.array(BareAddress), v.minLength(1)),
    cc: v.array(BareAddress),
    bcc: v.array(BareAddress),
    subject: described(headerText(MAX_SUBJECT_CHARS), "At most 200 characters."),
    body: bodyText(MAX_BODY_CHARS),
    ...optional,
  }),
  output: v.object({ status: v.picklist(["sent"]) }),
  narrow: (options) => ({ without: leftOut(options), choices: { from: options.from } }),
  async run(input, { mailbox, call, guards, filesDir }) {
    const { to, cc, bcc, subject, body, threadId, inReplyTo, references, from } = input;
    checkRecipients([...to, ...cc, ...bcc]);
    const email: Email = {
      from: from ? { address: from } : undefined,
      to: to.map((address) => ({ address })),
      cc: cc.map((address) => ({ address })),
      bcc: bcc.map((address) => ({ address })),
      subject,
      threadId,
      inReplyTo,
      references,
      text: body,
      html: input.bodyFormat === "markdown" ? await markdownToHtml(body) : undefined,
      attachments: await loadAttachments(input.attachments ?? [], filesDir),
    };
    await guards.sendOnce(email, call, () => mailbox.send(email));
    return { status: "sent" } as const;
  },
});

function leftOut({ profile, upstream, from, filesDir }: Options<typeof FLAGS>): Optional[] {
  if (profile === "plain") return v.keyof(v.object(optional)).options;
  const names: Optional[] = [];
  // Google's MCP server takes no header of ours.
  if (upstream === "hosted") names.push("inReplyTo", "references");
  if (from.length === 0) names.push("from");
  if (!filesDir) names.push("attachments");
  return names;
}

function checkRecipients(all: string[]): void {
  if (all.length > MAX_RECIPIENTS) {
    throw invalidInput(`to, cc and bcc can hold at most ${MAX_RECIPIENTS} addresses together.`);
  }
  if (new Set(all).size < all.length) {
    throw invalidInput("An address stands twice in to, cc and bcc. Give each once.");
  }
}
