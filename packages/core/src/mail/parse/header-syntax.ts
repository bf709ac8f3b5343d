import { domainToASCII } from "node:url";

export const MAX_RECIPIENTS = 100;
export const MAX_SUBJECT_CHARS = 200;
export const MAX_BODY_CHARS = 100_000;
export const MAX_REFERENCES = 50;

const ATOM = /^[\w!#$%&'*+/=?^`{|}~-]+$/;
const DOMAIN_LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i;

/** A plain ASCII `local@domain`, with nothing in it that a mail parser could read another way. */
export function isBareAddress(text: string): boolean {
  const [local = "", domain = "", ...more] = text.split("@");
  return (
    text.length <= 254 &&
    more.length === 0 &&
    // Some parsers decode an encoded word even here, into a different address.
    !local.includes("=?") &&
    local.split(".").every((atom) => ATOM.test(atom)) &&
    isDomain(domain)
  );
}

export function isDomain(text: string): boolean {
  return text.includes(".") && text.split(".").every((label) => DOMAIN_LABEL.test(label));
}

/** The address with an international domain in its ASCII form, if that makes it a bare address. */
export function toBareAddress(address: string): string | undefined {
  if (isBareAddress(address)) return address;
  const at = address.lastIndexOf("@") + 1;
  const ascii = address.slice(0, at) + domainToASCII(address.slice(at));
  return isBareAddress(ascii) ? ascii : undefined;
}

/** `<id@host>`, short enough for one header line (RFC 5322 §2.1.1). */
export function isMessageId(text: string): boolean {
  return text.length <= 900 && /^<[!-;=?-~]+@[!-;=?A-~]+>$/.test(text);
}

/** The well-formed ids of a Message-ID, In-Reply-To or References header. Others are dropped. */
export function messageIdsIn(header: string | undefined): string[] {
  return (header?.match(/<[^<>]*>/g) ?? []).filter(isMessageId);
}

/** Makes text from received mail fit for a header of our own. */
export function onOneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .trim();
}
