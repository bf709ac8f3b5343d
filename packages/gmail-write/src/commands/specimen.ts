import { randomBytes } from "node:crypto";
import { SPECIMEN_TEXT, type Trial } from "@triptych-mcp/core/cli/selftest";
import { htmlTwin, type OutgoingFile, type OutgoingMail } from "@triptych-mcp/core/mail/compose";

/** A draft that nobody would receive even if it were sent: the domain is reserved (RFC 2606). */
export async function specimenDraft({ title }: Trial): Promise<OutgoingMail> {
  return {
    to: [{ address: "nobody@example.invalid" }],
    cc: [],
    bcc: [],
    subject: title,
    text: SPECIMEN_TEXT,
    html: await htmlTwin(SPECIMEN_TEXT, "text"),
    attachments: [],
  };
}

export function specimenFile(size: number): OutgoingFile {
  return { filename: "test.bin", mimeType: "application/octet-stream", bytes: randomBytes(size) };
}
