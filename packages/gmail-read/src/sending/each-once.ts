import type { Address } from "@triptych-mcp/core/mail";
import { checkRecipientCount } from "@triptych-mcp/core/mail/compose";
import type { Recipients } from "@triptych-mcp/core/mail/replies";

/** `send_email` refuses an address that stands twice. The first place is the one that people see. */
export function eachOnce({ to = [], cc = [], bcc = [] }: Partial<Recipients>): Recipients {
  const seen = new Set<string>();
  const unseen = (list: Address[]): Address[] =>
    list.filter(
      ({ address }) => !seen.has(address.toLowerCase()) && seen.add(address.toLowerCase()),
    );
  const recipients = { to: unseen(to), cc: unseen(cc), bcc: unseen(bcc) };
  checkRecipientCount(seen.size);
  return recipients;
}
