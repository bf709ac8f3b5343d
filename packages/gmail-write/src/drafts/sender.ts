import { invalidInput } from "@triptych-mcp/core/base";
import { findSendAs, type SendAs } from "@triptych-mcp/core/mail/replies";

/** Gmail would silently swap an address that is not a verified alias for the default one. */
export function verifiedAlias(sendAs: SendAs[], from: string): SendAs {
  const alias = findSendAs(sendAs, from);
  if (alias) return alias;
  throw invalidInput(
    "from is not a verified address of this mailbox. See gmail-read's get_profile.",
  );
}
