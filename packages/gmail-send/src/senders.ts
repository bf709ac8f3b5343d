import { invalidInput } from "@triptych-mcp/core/base";
import { type Address, isBareAddress } from "@triptych-mcp/core/mail";

const MAX_NAME_CHARS = 200;

/** Whom the operator lets a message be from. */
export interface Senders {
  from: Address[];
  defaultFrom?: Address;
}

/** A flag's `address` or `Name <address>`. */
export function parseSender(text: string, flag: string): Address {
  const [, written = "", address = text.trim()] = /^([^<>]*)<([^<>]*)> *$/.exec(text) ?? [];
  const name = written.trim().replace(/^"(.*)"$/, "$1");
  if (isBareAddress(address) && name.length <= MAX_NAME_CHARS && !/\p{Cc}/u.test(written)) {
    return name ? { name, address } : { address };
  }
  throw invalidInput(`${flag} takes one ASCII address, alone or as "Name <address>".`);
}

/** The values of the `from` argument. */
export function senderChoices({ from, defaultFrom }: Senders): string[] {
  return [...new Set([...from, defaultFrom ?? []].flat().map(({ address }) => address))];
}

/** The From header for a call's `from`. With none, Gmail writes the default address. */
export function senderOf(
  chosen: string | undefined,
  { from, defaultFrom }: Senders,
): Address | undefined {
  if (!chosen) return defaultFrom;
  const named = [...from, defaultFrom].find((each) => each?.address === chosen && each.name);
  return named ?? { address: chosen };
}
