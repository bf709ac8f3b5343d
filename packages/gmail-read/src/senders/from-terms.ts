// Gmail's from: matches any part of the From header, so from:eva@x.org also finds geneva@x.org,
// maria.eva@x.org and eva@x.org.uk.
import type { Address } from "@triptych-mcp/core/mail";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const DIGITS = [..."0123456789"];
/** No other address ends in a longer name by chance, and each character is repeated 72 times. */
const LONGEST_NAME = 24;
const LONGEST_HEADER = 200;

/** An address with any other character could be read as part of the search's syntax. */
const SEARCHABLE = /^(?<name>[a-z\d][\w.+='%-]{0,63})@(?:[a-z\d-]+\.)+(?<ending>[a-z\d-]{2,24})$/;

export interface FromTerms {
  /** Finds the address, and any that holds it. */
  loose: string;
  /** The same, without those that go on before or after it. */
  exact: string;
  /** Finds its mail under any other display name, which is where a stranger's would hide. */
  renamed?: string;
}

/** Undefined for a sender who cannot be searched for. */
export function fromTerms(sender: Address): FromTerms | undefined {
  const address = sender.address.toLowerCase();
  const { name, ending } = SEARCHABLE.exec(address)?.groups ?? {};
  if (!name || !ending) return undefined;
  const before = name.length > LONGEST_NAME ? [] : [...LETTERS, ...DIGITS];
  const longer = [
    ...before.flatMap((each) => [`${each}${name}@`, `${each}.${name}@`]),
    ...LETTERS.flatMap((each) => [`${ending}${each}`, `${ending}.${each}`]),
  ];
  const header = wordsOf(`${sender.name ?? ""} ${address}`);
  const underOtherName = `-from:"${header.slice(-LONGEST_HEADER)}"`;
  // Where punctuation is ignored, a.eva@ is also found in "Eva <eva@x.org>".
  const inOwnHeader = longer.filter((text) => header.includes(wordsOf(text)));
  const others = longer.filter((text) => !inOwnHeader.includes(text));
  const loose = `from:${address}`;
  const exact = [loose, `-from:{${others.join(" ")}}`];
  if (inOwnHeader.length > 0) exact.push(`-(from:{${inOwnHeader.join(" ")}} ${underOtherName})`);
  return {
    loose,
    exact: exact.join(" "),
    renamed: sender.name ? `${loose} ${underOtherName}` : undefined,
  };
}

function wordsOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}
