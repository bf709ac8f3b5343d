import type { MailSpec } from "../build-mail.ts";
import { type Client, gmail, type Parent } from "./clients.ts";
import { entry, hoursBefore, READ, type SampleEntry, UNREAD } from "./entry.ts";
import { OWNER } from "./owner.ts";
import { mailbox, type Person } from "./people.ts";

type Turn = {
  from: Person;
  words: string;
  hoursAgo: number;
  client?: Client;
  unread?: boolean;
  draft?: boolean;
  /** What sets it apart from a plain reply, such as a forward's subject and recipient. */
  differs?: MailSpec;
};

export type Thread = {
  /** Makes the Message-IDs unique. */
  key: string;
  subject: string;
  /** Each message goes to all of these but its sender. */
  people: Person[];
  cc?: Person[];
  labels?: string[];
  turns: Turn[];
};

function labelsOf(turn: Turn, threadLabels: string[]): string[] {
  if (turn.draft) return ["DRAFT"];
  if (turn.from === OWNER) return ["SENT", ...threadLabels];
  return [...(turn.unread ? UNREAD : READ), ...threadLabels];
}

/** The messages of a conversation in which each reply quotes all that came before it. */
export function threadMail(now: Date, thread: Thread): Promise<SampleEntry>[] {
  const references: string[] = [];
  let parent: Parent | undefined;
  return thread.turns.map((turn, index) => {
    const { from, client = gmail } = turn;
    const date = hoursBefore(now, turn.hoursAgo);
    const subject = parent ? `Re: ${thread.subject}` : thread.subject;
    const to = thread.people.filter((person) => person !== from);
    const messageId = `<${thread.key}.${index + 1}@${from.address.split("@")[1]}>`;
    const body = client(turn.words, parent);
    const stored = entry(date, labelsOf(turn, thread.labels ?? []), {
      ...body,
      from: mailbox(from),
      to: to.map(mailbox),
      cc: thread.cc?.filter((person) => person !== from).map(mailbox),
      subject,
      messageId,
      ...(parent && { inReplyTo: references.at(-1), references: [...references] }),
      ...turn.differs,
    });
    references.push(messageId);
    parent = { ...body, from, to, subject, date };
    return stored;
  });
}
