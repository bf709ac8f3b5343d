import { FileName, MAX_ATTACHMENTS, Sha256 } from "@triptych-mcp/core/attachments";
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
  MAX_REFERENCES,
  MAX_SUBJECT_CHARS,
} from "@triptych-mcp/core/mail";
import { checkRecipientCount, htmlTwin } from "@triptych-mcp/core/mail/compose";
import type { Options } from "@triptych-mcp/core/server";
import * as v from "valibot";
import { PendingEmail } from "../guards/pending-email.ts";
import { defineTool } from "../mailbox.ts";
import { senderChoices, senderOf } from "../senders.ts";
import type { FLAGS } from "../settings.ts";

const BareAddress = textThat(
  isBareAddress,
  "must be one bare ASCII address, with no name or spaces",
);
const MessageId = textThat(isMessageId, "must be one <id@host>, as prepare_send gives it");

const optional = {
  threadId: v.optional(described(GmailId, "To reply in a conversation.")),
  inReplyTo: v.optional(MessageId),
  references: v.optional(listOf(MessageId, MAX_REFERENCES)),
  bodyFormat: v.optional(
    described(v.picklist(["plain", "text", "markdown"]), "Default plain. text adds an HTML twin."),
  ),
  from: v.optional(BareAddress),
  attachments: v.optional(
    described(
      listOf(v.strictObject({ filename: FileName, sha256: v.optional(Sha256) }), MAX_ATTACHMENTS),
      "Files in the operator's folder, 25 MB together.",
    ),
  ),
};
type Optional = keyof typeof optional;

const DESCRIPTION =
  "Send an email now; it cannot be recalled. Recipients are bare addresses, 100 at most; pass [] for an empty cc or bcc. If the outcome is unknown, never resend or reword: ask the person to check Sent.";
const THE_WAY =
  "For a signed reply, a forward or a draft, get the arguments from gmail-read's prepare_send. Aliases need the operator's --from, and files --files-dir.";

const REMEDIES = {
  from: "To send as an alias, the operator adds it with --from (profile full, over REST). Without from, mail goes from the default address.",
  attachments:
    "To send files, the operator sets --files-dir to the folder of gmail-write's --save-dir (profile full).",
  draftId: "To send a draft, get its arguments from gmail-read's prepare_send.",
  forwardMessageId: "To forward, get the arguments from gmail-read's prepare_send.",
  arguments: "Pass the fields of prepare_send's arguments, not its whole result.",
};

export const sendEmail = defineTool({
  name: "send_email",
  title: "Send an email",
  description: `${DESCRIPTION} ${THE_WAY}`,
  exactArguments: true,
  remedies: REMEDIES,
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
  narrow: (options) => ({
    without: leftOut(options),
    choices: { from: senderChoices(options) },
    description:
      options.profile === "plain" || options.upstream === "hosted" ? DESCRIPTION : undefined,
  }),
  async run(input, { mailbox, call, grant, guards, filesDir, senders }) {
    const {
      to,
      cc,
      bcc,
      subject,
      body,
      threadId,
      inReplyTo,
      references,
      bodyFormat = "plain",
    } = input;
    checkRecipients([...to, ...cc, ...bcc]);
    const fields = {
      from: senderOf(input.from, senders),
      to: to.map((address) => ({ address })),
      cc: cc.map((address) => ({ address })),
      bcc: bcc.map((address) => ({ address })),
      subject,
      threadId,
      inReplyTo,
      references,
      text: body,
      html: bodyFormat === "plain" ? undefined : await htmlTwin(body, bodyFormat),
      isMarkdown: bodyFormat === "markdown",
    };
    const email = new PendingEmail(fields, input.attachments ?? [], filesDir);
    await mailbox.send(await guards.admit(email, call, grant));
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
  checkRecipientCount(all.length);
  if (new Set(all).size < all.length) {
    throw invalidInput("An address stands twice in to, cc and bcc. Give each once.");
  }
}
