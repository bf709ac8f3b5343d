import { Failure } from "@triptych-mcp/core/base";
import type { Email } from "../email.ts";

/** A rule is an address or `@domain`. A domain does not cover its subdomains. */
export function checkAllowList(email: Pick<Email, "to" | "cc" | "bcc">, rules: string[]): void {
  const allowed = new Set(rules.map((rule) => rule.toLowerCase()));
  for (const field of ["to", "cc", "bcc"] as const) {
    const index = email[field].findIndex(
      ({ address }) => !isAllowed(address.toLowerCase(), allowed),
    );
    if (index < 0) continue;
    throw new Failure(
      "policy_refused",
      `${field}[${index}] is not among the recipients that the operator allows, so nothing was sent. Tell the person, or save a draft with gmail-write.`,
    );
  }
}

function isAllowed(address: string, allowed: Set<string>): boolean {
  // Some mail servers still route "user%elsewhere@domain" and "elsewhere!user@domain" onwards.
  return (
    allowed.has(address) ||
    (allowed.has(address.slice(address.indexOf("@"))) && !/[%!]/.test(address))
  );
}
