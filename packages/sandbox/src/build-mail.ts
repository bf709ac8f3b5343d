import { randomUUID } from "node:crypto";
import MailComposer from "nodemailer/lib/mail-composer";
import { MAYA } from "./sample/owner.ts";

type Addresses = string | string[];

export type MailSpec = {
  from?: Addresses;
  /** The mailbox's owner by default; `[]` leaves the header out. */
  to?: Addresses;
  cc?: Addresses;
  bcc?: Addresses;
  replyTo?: Addresses;
  subject?: string;
  text?: string;
  html?: string;
  date?: Date;
  messageId?: string;
  inReplyTo?: string;
  references?: string[];
  headers?: Record<string, string>;
  attachments?: {
    filename?: string;
    content: string | Buffer;
    contentType?: string;
    cid?: string;
  }[];
};

/** Builds an RFC 5322 message as a mailbox would store it, Bcc included. */
export function buildMail(spec: MailSpec): Promise<Buffer> {
  const root = new MailComposer({
    ...spec,
    from: spec.from ?? "Sam Porter <sam@example.com>",
    to: spec.to ?? MAYA,
    messageId: spec.messageId ?? `<${randomUUID()}@mail.example>`,
    // `false` stops the composer from inventing a name for a nameless part.
    attachments: spec.attachments?.map((file) => ({ ...file, filename: file.filename ?? false })),
    newline: "win",
  }).compile();
  root.keepBcc = true;
  return root.build();
}
