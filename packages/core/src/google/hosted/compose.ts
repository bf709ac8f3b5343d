import type { OutgoingMail } from "../../mail/compose/compose.ts";

export const COMPOSE_KEYS = ["to", "cc", "bcc", "subject", "body", "htmlBody", "attachments"];

type Composed = Partial<
  Pick<OutgoingMail, "to" | "cc" | "bcc" | "subject" | "text" | "html" | "attachments">
>;

/** A message as Google's tools take it: bare addresses and parts, from which Google builds the MIME. */
export function composeArguments({
  to,
  cc,
  bcc,
  subject,
  text,
  html,
  attachments,
}: Composed): object {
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
