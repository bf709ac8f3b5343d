import { invalidInput } from "../../base/failure.ts";
import { unlessEmpty } from "../../base/unless-empty.ts";
import { checkRecipientCount } from "../compose/limits.ts";
import { type Address, parseAddresses } from "../parse/addresses.ts";
import { toBareAddress } from "../parse/header-syntax.ts";
import type { Recipients } from "./recipients.ts";

const RECIPIENT_FIELDS = ["to", "cc", "bcc"] as const;

/** The recipients that a caller gave. A field that was left out, or blank, stays undefined. */
export function givenRecipients(
  input: Partial<Record<keyof Recipients, string[]>>,
): Partial<Recipients> {
  // Counted before parsing too, so that a huge list is refused at once.
  checkRecipientCount(countOf([input.to, input.cc, input.bcc]));
  const [to, cc, bcc] = RECIPIENT_FIELDS.map((field) =>
    unlessEmpty(givenAddresses(field, input[field])),
  );
  checkRecipientCount(countOf([to, cc, bcc]));
  return { to, cc, bcc };
}

export function givenAddresses(field: string, entries: string[] = []): Address[] {
  return entries.flatMap((entry, index) =>
    entry.trim() === "" ? [] : addressesOf(entry, `${field}[${index}]`),
  );
}

function countOf(lists: (unknown[] | undefined)[]): number {
  return lists.flatMap((list) => list ?? []).length;
}

/** An address that the parser passed over, or took for a name, must not vanish unnoticed. */
function addressesOf(entry: string, place: string): Address[] {
  const usable = parseAddresses(entry).flatMap(({ name, address: given }) => {
    const address = toBareAddress(given);
    return address ? { name, address } : [];
  });
  const unquoted = entry.replace(/"[^"]*"/g, "");
  const written = unquoted.split("@").length - 1;
  if (usable.length > 0 && usable.length === written && !hasStrayPerson(unquoted)) return usable;
  throw invalidInput(`${place} must be an ASCII address, alone or as Name <address>.`);
}

/** Whether a name, or an address without its @, stands beside the addresses. */
function hasStrayPerson(list: string): boolean {
  const pieces = list.replace(/\([^()]*\)/g, "").split(/[,;]/);
  const looksLikeAddress = (text: string): boolean => /[\p{L}\d]\.\p{L}{2}/u.test(text);
  return pieces.some((piece, index) => {
    if (piece.includes(">")) return piece.slice(piece.indexOf(">") + 1).trim() !== "";
    if (piece.includes("@"))
      return piece.split(/\s/).some((word) => !word.includes("@") && looksLikeAddress(word));
    // `Lee, Ana <ana@example.com>` is one person.
    const beginsName = /^\s*[^\s<][^<]*</.test(
      pieces.slice(index + 1).find((each) => each.includes("@")) ?? "",
    );
    return piece.trim() !== "" && (!beginsName || looksLikeAddress(piece));
  });
}
