import { randomUUID } from "node:crypto";
import { Headers } from "@zone-eu/mailsplit";
import { parseAddressHeader } from "mailparser";

export type Owner = { name: string; address: string; aliases: readonly string[] };

type Senders = { allows(address: string): boolean; defaultAddress(): string };

/** Drops what a saved file has before the first header: a BOM, empty lines, an mbox separator. */
export function withoutFileDebris(file: Buffer): Buffer {
  const start = file.toString("latin1", 0, 4096);
  const debris = /^(?:\xEF\xBB\xBF)?[ \t\r\n]*(?:From +[^ :][^\n]*\n[\r\n]*)?/.exec(start);
  return file.subarray(debris?.[0].length);
}

/** The Date header in epoch milliseconds, if it can be read. */
export function dateOf(raw: Buffer): number | undefined {
  const date = Date.parse(splitHead(raw).headers.getFirst("Date"));
  return Number.isNaN(date) ? undefined : date;
}

/** Rewrites a submitted message as Gmail does: its own Message-ID, a From it trusts, a Date. */
export function stamp(submitted: Buffer, senders: Senders, now: number): Buffer {
  const { headers, body } = splitHead(submitted);
  const from = parseAddressHeader(headers.getFirst("From")).value[0]?.address ?? "";
  // Gmail adds no name, either here or to a bare address.
  if (!senders.allows(from)) headers.update("From", senders.defaultAddress());
  if (!headers.hasHeader("Date")) {
    headers.add("Date", new Date(now).toUTCString().replace("GMT", "+0000"));
  }
  headers.update("Message-ID", `<${randomUUID()}@mail.gmail.com>`);
  return Buffer.concat([headers.build(), body]);
}

function splitHead(raw: Buffer): { headers: Headers; body: Buffer } {
  const gap = /\r?\n\r?\n/.exec(raw.toString("latin1", 0, 1024 * 1024));
  const end = gap ? gap.index + gap[0].length : raw.length;
  return { headers: new Headers(raw.subarray(0, end)), body: raw.subarray(end) };
}
