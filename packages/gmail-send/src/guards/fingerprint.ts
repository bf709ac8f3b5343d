import { createHmac } from "node:crypto";
import { sha256Of } from "@triptych-mcp/core/attachments";
import type { Entry } from "../journal/journal.ts";
import type { Email } from "../mailbox.ts";

export type Fingerprint = Pick<Entry, "message" | "envelope">;

function allRecipients({ to, cc, bcc }: Email): string[] {
  return [...to, ...cc, ...bcc].map(({ address }) => address.toLowerCase());
}

/**
 * What makes two sends the same, hashed under a journal's key. Journals store these hashes, so a
 * change to what goes into them is a change of the stored format.
 */
export function fingerprinter(email: Email): (key: string) => Fingerprint {
  const envelope = [
    [...new Set(allRecipients(email))].sort(),
    email.subject.replace(/\s+/g, " ").trim(),
  ];
  const files = email.attachments.map(({ bytes }) => sha256Of(bytes)).sort();
  const message = [...envelope, email.text.replace(/\s+/g, ""), files];
  return (key) => ({ envelope: keyedHash(key, envelope), message: keyedHash(key, message) });
}

function keyedHash(key: string, value: unknown): string {
  return createHmac("sha256", Buffer.from(key, "hex"))
    .update(JSON.stringify(value))
    .digest("hex")
    .slice(0, 32);
}
