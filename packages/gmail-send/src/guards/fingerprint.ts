import { createHmac } from "node:crypto";
import { sha256Of } from "@triptych-mcp/core/attachments";
import type { NoFields } from "@triptych-mcp/core/base";
import type { Email } from "../email.ts";
import type { Entry } from "../journal/journal.ts";

export type Fingerprint = Pick<Entry, "message" | "envelope">;

/**
 * What makes two sends the same, hashed under a journal's key. Journals store these hashes, so a
 * change to what goes into them is a change of the stored format.
 */
export function fingerprinter(email: Email): (key: string) => Fingerprint {
  const { to, cc, bcc, subject, text, attachments, ...unhashed } = email;
  // The same words are the same message, however they are dressed, threaded or signed.
  const {
    html: _html,
    isMarkdown: _isMarkdown,
    from: _from,
    threadId: _id,
    inReplyTo: _parent,
    references: _chain,
    ...others
  } = unhashed;
  others satisfies NoFields;
  const recipients = [...to, ...cc, ...bcc].map(({ address }) => address.toLowerCase());
  const envelope = [[...new Set(recipients)].sort(), subject.replace(/\s+/g, " ").trim()];
  const files = attachments.map(({ bytes }) => sha256Of(bytes)).sort();
  const message = [...envelope, text.replace(/\s+/g, ""), files];
  return (key) => ({ envelope: keyedHash(key, envelope), message: keyedHash(key, message) });
}

function keyedHash(key: string, value: unknown): string {
  return createHmac("sha256", Buffer.from(key, "hex"))
    .update(JSON.stringify(value))
    .digest("hex")
    .slice(0, 32);
}
