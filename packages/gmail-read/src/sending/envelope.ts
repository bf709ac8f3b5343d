import { type Address, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import type { Recipients } from "@triptych-mcp/core/mail/replies";
import type { Pager } from "../paging/pager.ts";

/** Whom a message goes to and where it stands, as `send_email` takes it. */
export interface Envelope {
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  threadId?: string;
  inReplyTo?: string;
  references?: string[];
}

export function addressed({ to, cc, bcc }: Recipients, subject: string): Envelope {
  const bare = (list: Address[]): string[] => list.map(({ address }) => address);
  const cut = [...subject].slice(0, MAX_SUBJECT_CHARS).join("");
  return { to: bare(to), cc: bare(cc), bcc: bare(bcc), subject: cut };
}

/** Mailers thread by the first id and the newest ones, so a chain that is too long loses its middle. */
export function fitReferences(
  [first, ...later]: string[],
  beside: object,
  pager: Pager,
): string[] | undefined {
  if (!first) return undefined;
  return [first, ...pager.fit(later.reverse(), { ...beside, references: [first] }).reverse()];
}
