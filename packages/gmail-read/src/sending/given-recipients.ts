import { invalidInput } from "@triptych-mcp/core/base";
import { type Address, toBareAddress } from "@triptych-mcp/core/mail";
import { checkRecipientCount } from "@triptych-mcp/core/mail/compose";
import type { Recipients } from "@triptych-mcp/core/mail/replies";
import type { SendRequest } from "./schemas.ts";

/** Each entry's one address. A name before it is dropped, since `send_email` takes none. */
export function givenAddresses(field: string, entries: string[] = []): Address[] {
  return entries.flatMap((entry, index) => {
    if (entry.trim() === "") return [];
    const written = /^[^@<>]*<([^<>]*)>\s*$/.exec(entry)?.[1] ?? entry;
    const address = toBareAddress(written.trim());
    if (address) return { address };
    throw invalidInput(`${field}[${index}] must be one ASCII address.`);
  });
}

export function givenRecipients({ to, cc, bcc }: SendRequest): Recipients {
  return eachOnce({
    to: givenAddresses("to", to),
    cc: givenAddresses("cc", cc),
    bcc: givenAddresses("bcc", bcc),
  });
}

/** `send_email` refuses an address that stands twice. The first place is the one that people see. */
export function eachOnce({ to, cc, bcc }: Recipients): Recipients {
  const seen = new Set<string>();
  const unseen = (list: Address[]): Address[] =>
    list.filter(
      ({ address }) => !seen.has(address.toLowerCase()) && seen.add(address.toLowerCase()),
    );
  const recipients = { to: unseen(to), cc: unseen(cc), bcc: unseen(bcc) };
  checkRecipientCount(seen.size);
  return recipients;
}
