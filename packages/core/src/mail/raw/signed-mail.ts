import type { MailPart } from "../parse/parts.ts";
import { openEnvelope } from "./envelope.ts";
import { splitMail } from "./split.ts";

/** Undefined unless the envelope holds MIME, rather than a signed file or nothing readable. */
export function signedMail(envelope: Uint8Array): MailPart | undefined {
  const content = openEnvelope(envelope);
  const root = typeof content === "string" ? undefined : splitMail(content);
  return root?.headers.some(({ name }) => /^Content-Type$/i.test(name)) ? root : undefined;
}
