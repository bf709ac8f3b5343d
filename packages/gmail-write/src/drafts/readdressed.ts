import type { Header } from "@triptych-mcp/core/mail";
import {
  addressesIn,
  idsIn,
  type Parent,
  type Recipients,
  reachesPeopleOf,
  subjectIn,
  withoutReplyPrefixes,
} from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import type { StoredMail } from "./model.ts";

export function hasReplySubject(headers: Header[]): boolean {
  return withoutReplyPrefixes(subjectIn(headers)) !== subjectIn(headers);
}

/** Whether an edit turns a reply to people who have not seen the message that it answers. */
export async function turnsToStrangers(
  { getThread }: Partial<Pick<Mailbox, "getThread">>,
  { threadId, payload: { headers } }: StoredMail,
  after: Recipients,
): Promise<boolean> {
  if (!hasReplySubject(headers)) return false;
  const [to = [], cc = [], bcc = []] = ["To", "Cc", "Bcc"].map((each) =>
    addressesIn(headers, each),
  );
  const reaches = (message: Pick<Parent, "headers">, recipients: Recipients): boolean =>
    reachesPeopleOf(message, recipients, addressesIn(headers, "From"));
  const [parentId] = idsIn(headers, "In-Reply-To");
  const thread = (parentId && (await getThread?.(threadId, "helpful"))) || [];
  const parent = thread.find((each) => idsIn(each.headers, "Message-ID")[0] === parentId);
  if (parent && reaches(parent, after)) return false;
  // A draft that went to strangers already has its quote by someone's choice.
  return (parent !== undefined && reaches(parent, { to, cc, bcc })) || !reaches({ headers }, after);
}
