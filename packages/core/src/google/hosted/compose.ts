import type { NoFields } from "../../base/every-field.ts";
import { Failure } from "../../base/failure.ts";
import type { OutgoingMail } from "../../mail/compose/compose.ts";

export const COMPOSE_KEYS = ["to", "cc", "bcc", "subject", "body", "htmlBody", "attachments"];

/**
 * A message as Google's tools take it: bare addresses and parts, from which Google builds the MIME.
 * They take no header of ours, so the arguments that would set one are not offered.
 */
export function composeArguments(mail: Partial<OutgoingMail>): object {
  const { to, cc, bcc, subject, text, html, attachments, ...headers } = mail;
  const { from, replyTo, inReplyTo, references, otherHeaders, ...others } = headers;
  others satisfies NoFields;
  if ([from, replyTo, inReplyTo, references, otherHeaders].flat().some(Boolean)) {
    throw new Failure("unsupported", "Google's MCP server cannot set that header. Leave it out.");
  }
  return {
    to: to?.map(({ address }) => address),
    cc: cc?.map(({ address }) => address),
    bcc: bcc?.map(({ address }) => address),
    subject,
    body: text,
    htmlBody: html,
    attachments: attachments?.map(({ filename, mimeType, bytes }) => ({
      filename,
      mimeType,
      content: Buffer.from(bytes).toString("base64"),
    })),
  };
}
