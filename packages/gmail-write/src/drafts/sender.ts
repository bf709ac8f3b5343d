import { invalidInput } from "@triptych-mcp/core/base";
import { type Address, onOneLine } from "@triptych-mcp/core/mail";
import type { Mailbox } from "../mailbox.ts";

/** Gmail would silently swap an address that is not a verified alias for the default one. */
export async function verifiedSender(
  mailbox: Pick<Mailbox, "listAliases">,
  from?: string,
): Promise<Address | undefined> {
  if (!from) return undefined;
  const aliases = await mailbox.listAliases();
  const alias = aliases.find(({ address }) => address.toLowerCase() === from.toLowerCase());
  if (alias) return { name: onOneLine(alias.name ?? ""), address: from };
  throw invalidInput(
    "from is not a verified address of this mailbox. See gmail-read's get_profile.",
  );
}
