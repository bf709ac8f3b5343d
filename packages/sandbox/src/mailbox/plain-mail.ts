import { type ParsedMail, parseAddressHeader } from "mailparser";
import { type Content, toContent } from "./message.ts";

/** A message of one text part. Header values are single lines, and are stored as UTF-8. */
export type PlainMail = {
  from: string;
  to: string;
  cc?: string;
  subject: string;
  text: string;
  date: Date;
  messageId: string;
  inReplyTo?: string;
  headers?: Record<string, string>;
};

/** Writes a message's bytes and its parsed forms side by side, which is far quicker than parsing. */
export function plainContent(mail: PlainMail): Content {
  const { from, to, cc, subject, text, date, messageId, inReplyTo } = mail;
  const headers = Object.entries({
    From: from,
    To: to,
    ...(cc && { Cc: cc }),
    Subject: subject,
    Date: date.toUTCString().replace("GMT", "+0000"),
    "Message-ID": messageId,
    ...(inReplyTo && { "In-Reply-To": inReplyTo, References: inReplyTo }),
    ...mail.headers,
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  }).map(([name, value]) => ({ name, value }));
  const headerLines = headers.map(({ name, value }) => ({
    key: name.toLowerCase(),
    line: `${name}: ${value}`,
  }));
  const body = text.replace(/\r?\n/g, "\r\n");
  const content = Buffer.from(body);
  const head = Buffer.from(`${headerLines.map(({ line }) => line).join("\r\n")}\r\n\r\n`);

  const parsed: ParsedMail = {
    // Addresses are slow to parse, and seldom looked at.
    get from() {
      return parseAddressHeader(from);
    },
    get to() {
      return parseAddressHeader(to);
    },
    get cc() {
      return cc ? parseAddressHeader(cc) : undefined;
    },
    subject,
    text,
    date,
    messageId,
    inReplyTo,
    references: inReplyTo,
    html: false,
    attachments: [],
    headers: new Map(headers.map(({ name, value }) => [name.toLowerCase(), value])),
    headerLines,
  };
  const part = { partId: "", mimeType: "text/plain", filename: "", detached: false, parts: [] };
  const root = { ...part, headers, content, text: body };
  return toContent(Buffer.concat([head, content]), root, parsed);
}
