import { addressParser } from "postal-mime";
import { encodedWord } from "./encoded-word.ts";
import { decodeHeader, ENCODED_WORDS } from "./headers.ts";

export interface Address {
  name?: string;
  address: string;
}

const ESCAPED = /\\./;
const QUOTED = /(?<![^\s,;:<.])"(?:[^"\\]|\\.)*"/;
const COMMENT = /\((?:[^()\\]|\\.|\((?:[^()\\]|\\.)*\))*\)/;
const STRAY = /(["(]|<(?![^<>]*>))/;
const SYNTAX = new RegExp([ESCAPED, QUOTED, COMMENT, STRAY].map((p) => p.source).join("|"), "gs");

/** Further unpaired marks are dropped from names. */
const MAX_STRAYS = 200;

/**
 * Gmail decodes names without quoting them, so an unpaired quote or bracket would swallow the
 * recipients after it. As an encoded word it is plain text to the parser. Encoded words that
 * are left get our decoder, which joins split characters.
 */
function protectNames(header: string): string {
  let strays = 0;
  return header
    .replace(ENCODED_WORDS, (run) => encodedWord(decodeHeader(run)))
    .replace(SYNTAX, (match: string, stray?: string) => {
      if (!stray) return match;
      return ++strays <= MAX_STRAYS ? encodedWord(stray) : " ";
    });
}

/** Whether the header holds an entry that `parseAddresses` passes over, such as a name alone. */
export function hasUnfinishedAddress(header: string): boolean {
  return addressParser(protectNames(header), { flatten: true }).some(
    ({ name, address }) => (name || address) && !address?.includes("@"),
  );
}

/** The mailboxes of an address header, with groups flattened. */
export function parseAddresses(header: string | undefined): Address[] {
  if (!header) return [];
  const entries = addressParser(protectNames(header), { flatten: true });
  const addresses: Address[] = [];
  let fragment = "";
  for (const [index, { name, address }] of entries.entries()) {
    if (!address?.includes("@")) continue;
    // `Team @ Acme, Inc. <team@acme.example>` is one mailbox, not two.
    if (!name && /@[^.@[]*$/.test(address) && entries[index + 1]?.name) {
      fragment = `${address}, `;
      continue;
    }
    const fullName = (fragment + name).trim();
    addresses.push(fullName && fullName !== address ? { name: fullName, address } : { address });
    fragment = "";
  }
  return addresses;
}
