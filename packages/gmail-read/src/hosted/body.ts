import type { Session } from "@triptych-mcp/core/google";
import {
  DAMAGED_LINK_WARNING,
  type HostedMessage,
  loadInline,
  partsOf,
  readMessage,
  type Whole,
  withoutAsking,
  withoutDamagedLinks,
} from "@triptych-mcp/core/google/hosted";
import type { MailPart } from "@triptych-mcp/core/mail";
import type { Content } from "../model.ts";

export async function bodyOf(
  session: Session,
  { fields, payload }: Whole,
  form: { fullLinks: boolean; forMail?: boolean },
): Promise<Content> {
  const { bodyFromText } = await import("@triptych-mcp/core/mail/body");
  const { readParts } = await import("../read-parts.ts");
  const options = { ...form, call: session.call };
  const fromParts = (root: MailPart): Promise<Content> =>
    readParts(root, { ...options, load: loadInline });
  if (payload) return fromParts(payload);

  const { wasDamaged, ...bodies } = withoutDamagedLinks({
    plain: fields.plaintextBody,
    html: fields.htmlBody,
  });
  const sound = wasDamaged && (await soundCopy(session, fields));
  if (sound) return fromParts(sound);
  const body = await bodyFromText(bodies, { ...options, sender: fields.sender });
  return wasDamaged ? { ...body, warnings: [...body.warnings, DAMAGED_LINK_WARNING] } : body;
}

/** RAW is never damaged, but a link is not worth another question to the person. */
async function soundCopy(
  session: Session,
  { id, attachments }: HostedMessage,
): Promise<MailPart | undefined> {
  if (attachments.length > 0) return undefined;
  const copy = await withoutAsking(session, (quiet) => readMessage(quiet, id, "RAW"));
  return copy?.raw ? partsOf(copy.raw) : undefined;
}
