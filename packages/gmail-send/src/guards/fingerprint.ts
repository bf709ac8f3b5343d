import { createHmac } from "node:crypto";
import type { NoFields } from "@triptych-mcp/core/base";
import {
  mailboxKey,
  RECEIVED_FORWARD_WORDS,
  RECEIVED_REPLY_WORDS,
  withoutAnyPrefixes,
} from "@triptych-mcp/core/mail/replies";
import type { Summary } from "../email.ts";
import type { Entry } from "../journal/entry.ts";

export interface Fingerprint
  extends Pick<Entry, "message" | "subject" | "body" | "thread" | "root" | "grant"> {
  recipients: string[];
  /** What version 1 of the journal would have stored for this send, or for a likely first try. */
  envelopes: string[];
  /** The `subject` of a first try that lacked this one's rarer prefixes. It is never stored. */
  bareSubject?: string;
}

/** Turkish capitals gain a dot, and Greek ones lose their accent. */
const MARKS_OF_CASE = /(?<=I)\u0307|(?<=\p{sc=Greek}\u0308?)\u0301/gu;

const PREFIX = String.raw`(${RECEIVED_REPLY_WORDS}|${RECEIVED_FORWARD_WORDS}|رد|השב)[[(^]?\d*[\])]? ?:`;
/** Also as a model may punctuate one: `Re - `, `Re. ` and `[Fwd: `. */
const EVERY_PREFIX = new RegExp(
  String.raw`^([\s\p{Cf}\p{Ps}]*(${PREFIX}|(re|fwd?) ?\p{P} ))+`,
  "iu",
);

/** A send's fingerprint under a journal's key. */
export type PrintFor = (key: string) => Fingerprint;

/** Journals store these hashes, so a change to what goes into them is a change of the stored format. */
export function fingerprinter(email: Summary, grant: string): PrintFor {
  const { to, cc, bcc, subject, text, attachments, threadId, inReplyTo, references, ...unhashed } =
    email;
  // The same words are the same message, however they are dressed and whichever alias sends them.
  const { html: _html, isMarkdown: _isMarkdown, from: _from, ...others } = unhashed;
  others satisfies NoFields;
  const addresses = [
    ...new Set([...to, ...cc, ...bcc].map(({ address }) => address.toLowerCase())),
  ].sort();
  const line = subject.replace(/\s+/g, " ").trim();
  const topic = withoutAnyPrefixes(line);
  const files = attachments.map(({ sha256 }) => sha256).sort();
  const words = {
    subject: essence(withoutAnyPrefixes(line.normalize("NFKC"))),
    bareSubject: essence(line.normalize("NFKC").replace(EVERY_PREFIX, "")),
    body: essence(text),
  };
  // With neither a subject nor a body, a message is known by its files.
  const body = words.body || (words.subject ? "" : `files:${files}`);

  let last: { key: string; print: Fingerprint } | undefined;
  return (key) => {
    if (last?.key === key) return last.print;
    const hash = (...value: unknown[]): string => keyedHash(key, value);
    const ifAny = (name: string, value?: string): string | undefined =>
      value ? hash(name, value) : undefined;
    const print = {
      message: hash(addresses, line, text.replace(/\s+/g, ""), files),
      envelopes: [line, topic, `Re: ${topic}`, `Fwd: ${topic}`].map((each) =>
        hash(addresses, each),
      ),
      recipients: [...new Set(addresses.map(mailboxKey))].map((each) => hash("recipient", each)),
      subject: ifAny("subject", words.subject),
      bareSubject: ifAny("subject", words.bareSubject),
      body: ifAny("body", body),
      thread: ifAny("thread", threadId),
      root: ifAny("root", references?.[0] ?? inReplyTo),
      grant: ifAny("grant", grant),
    };
    last = { key, print };
    return print;
  };
}

/** The same recipients, words and files, unless the two are known to be in different conversations. */
export function isSameMessage(entry: Entry, print: Fingerprint): boolean {
  if (entry.message !== print.message) return false;
  if (entry.thread && print.thread) return entry.thread === print.thread;
  return !entry.root || !print.root || entry.root === print.root;
}

/** Whether a model could have made this send by editing that one. */
export function couldBeRetryOf(entry: Entry, print: Fingerprint): boolean {
  if (entry.envelope) return print.envelopes.includes(entry.envelope);
  const sharesWords =
    (entry.subject !== undefined && [print.subject, print.bareSubject].includes(entry.subject)) ||
    (entry.body !== undefined && entry.body === print.body);
  return sharesWords && print.recipients.some((each) => entry.recipients?.includes(each));
}

/** Text without case, whitespace, Unicode form, punctuation or the signs that Markdown is made of. */
function essence(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{P}\p{Z}\p{Cc}\p{Cf}\p{Sm}\p{Sk}\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase()
    .toUpperCase()
    .normalize("NFD")
    .replace(MARKS_OF_CASE, "")
    .normalize("NFKC");
}

function keyedHash(key: string, value: unknown): string {
  return createHmac("sha256", Buffer.from(key, "hex"))
    .update(JSON.stringify(value))
    .digest("hex")
    .slice(0, 32);
}
