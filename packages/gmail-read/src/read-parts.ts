import { type Call, Failure } from "@triptych-mcp/core/base";
import {
  isMultipart,
  type LoadPart,
  type MailPart,
  mediaType,
  typeParameter,
} from "@triptych-mcp/core/mail";
import { readBody } from "@triptych-mcp/core/mail/body";
import type { Content } from "./model.ts";

/** An invitation is read outside the worker that guards other files, so it must be small. */
const MAX_INVITATION_BYTES = 256_000;

const UNREAD_INVITATION = "Its calendar file could not be fetched. Read it with get_attachment.";

/** A message's body, and the invitation that it carries. */
export async function readParts(
  root: MailPart,
  options: { load: LoadPart; fullLinks: boolean; forMail?: boolean; call: Call },
): Promise<Content> {
  const body = await readBody(root, options);
  const calendars = calendarsIn(root).filter(({ size }) => size <= MAX_INVITATION_BYTES);
  // Calendars send it twice, and the copy that came with the message costs no request.
  const part = calendars.find(({ data }) => data) ?? calendars[0];
  if (!part) return body;
  const { invitationIn } = await import("./documents/calendar/invitation.ts");
  try {
    const invitation = invitationIn(await options.load(part), typeParameter(part, "charset"));
    return { ...body, invitation };
  } catch (error) {
    if (!(error instanceof Failure) || options.call.signal.aborted) throw error;
    return { ...body, warnings: [...body.warnings, UNREAD_INVITATION] };
  }
}

function calendarsIn(part: MailPart): MailPart[] {
  if (isMultipart(part)) return part.parts.flatMap(calendarsIn);
  const isCalendar =
    ["text/calendar", "application/ics"].includes(mediaType(part)) || /\.ics$/i.test(part.filename);
  return isCalendar ? [part] : [];
}
