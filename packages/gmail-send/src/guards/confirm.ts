import { type Call, Failure, type NoFields } from "@triptych-mcp/core/base";
import type { Address } from "@triptych-mcp/core/mail";
import type { Summary } from "../email.ts";

const QUICKEST_PERSON_MS = 1000;

const WHY_NOT_SENT = {
  decline: "The person declined, so nothing was sent. Ask what to change.",
  accept:
    'The form was accepted with its box "Send this email" unticked, so nothing was sent. If the person wants it sent, call again and have them tick the box.',
  cancel:
    'The question was cancelled, so nothing was sent. Some clients also report that when the box "Send this email" is left unticked. Ask the person whether they want it sent.',
  unseen:
    "The question was declined within a second, so nothing was sent. This client may be unable to ask the person, and decline unseen. Ask whether they saw it; if not, --confirm needs another client.",
};

export async function confirmWithPerson(
  email: Summary,
  account: string | undefined,
  call: Call,
): Promise<void> {
  const askedAt = performance.now();
  const { action, value } = await call.ask(
    {
      message: describe(email, account),
      field: "confirm",
      schema: { type: "boolean", title: "Send this email" },
    },
    "The operator requires the person to confirm each send",
  );
  if (value === true) return;
  const isUnseen = action === "decline" && performance.now() - askedAt < QUICKEST_PERSON_MS;
  throw new Failure("declined", WHY_NOT_SENT[isUnseen ? "unseen" : action]);
}

/**
 * All that will leave, laid out so that no part can pose as another: each field is one line, each
 * line of the body is marked, and a fence keeps a client from rendering any of it as Markdown.
 */
function describe(email: Summary, account: string | undefined): string {
  const { from, to, cc, bcc, subject, threadId, inReplyTo, references, ...content } = email;
  const { text, html: _twin, isMarkdown, attachments, ...others } = content;
  others satisfies NoFields;
  const list = (addresses: Address[]): string =>
    addresses.map(({ address }) => address).join(", ") || "(none)";
  const bodyLines = text.split(/\r\n?|\n/);
  const lines = [
    `From: ${from?.name ? `${JSON.stringify(from.name)} <${from.address}>` : (from?.address ?? "(this mailbox)")}`,
    `To: ${list(to)}`,
    `Cc: ${list(cc)}`,
    `Bcc: ${list(bcc)}`,
    `Subject: ${JSON.stringify(subject)}`,
    ...(threadId ? [`In conversation: ${threadId}`] : []),
    ...(inReplyTo ? [`In-Reply-To: ${inReplyTo}`] : []),
    ...(references?.length ? [`References: ${references.join(" ")}`] : []),
    `Attachments: ${attachments.length}`,
    ...attachments.map(
      ({ filename, size, sha256 }) =>
        `  ${JSON.stringify(filename)}, ${size} bytes, SHA-256 ${sha256}`,
    ),
    `Body (${isMarkdown ? "Markdown" : "plain text"}, ${bodyLines.length} lines):`,
    ...bodyLines.map((line) => `| ${line}`),
  ];
  const question = account ? `Send this email from the account "${account}"?` : "Send this email?";
  // A fence ends only at the start of a line, and every line starts with words of ours.
  return [question, "```", ...lines.map(revealInvisible), "```"].join("\n");
}

/** Spells out characters that are unseen, or that break or reorder a line. */
function revealInvisible(line: string): string {
  return line.replace(
    /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}
