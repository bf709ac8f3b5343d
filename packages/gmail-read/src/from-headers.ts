import { type Header, unsubscribeMail, unsubscribeTarget } from "@triptych-mcp/core/mail";
import { addressesIn, automaticKind, subjectIn } from "@triptych-mcp/core/mail/replies";
import type { Message } from "./model.ts";

type FromHeaders = Pick<
  Message,
  | "sender"
  | "replyTo"
  | "to"
  | "cc"
  | "bcc"
  | "subject"
  | "unsubscribe"
  | "unsubscribeMailto"
  | "automatic"
>;

/** The fields of a message that its headers give, on either upstream. */
export function fromHeaders(headers: Header[]): FromHeaders {
  return {
    sender: addressesIn(headers, "From")[0],
    replyTo: addressesIn(headers, "Reply-To"),
    to: addressesIn(headers, "To"),
    cc: addressesIn(headers, "Cc"),
    bcc: addressesIn(headers, "Bcc"),
    subject: subjectIn(headers),
    unsubscribe: unsubscribeTarget(headers),
    unsubscribeMailto: unsubscribeMail(headers)?.address,
    automatic: automaticKind(headers),
  };
}
