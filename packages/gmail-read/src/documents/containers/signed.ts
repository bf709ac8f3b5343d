import { openEnvelope } from "@triptych-mcp/core/mail/raw";
import { type DocumentText, type Job, type ReadEmbedded, UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";

const REFUSALS = {
  encrypted: REASONS.encrypted,
  signature: REASONS.signature,
  damaged: REASONS.damaged,
};

/** What is signed is a mail's content, or a file such as "invoice.xml.p7m". */
export function readSigned(
  envelope: Uint8Array,
  job: Job,
  readEmbedded: ReadEmbedded,
): Promise<DocumentText> {
  const bytes = openEnvelope(envelope);
  if (typeof bytes === "string") throw new UnreadableError(REFUSALS[bytes]);
  const head = Buffer.from(bytes.subarray(0, 4096)).toString("latin1");
  const isMail = /^[\w-]+:/.test(head) && /^Content-Type:/im.test(head);
  const filename = job.filename.replace(/\.p7m$/i, "");
  return readEmbedded({ bytes, filename, mimeType: isMail ? "message/rfc822" : "" });
}
