export const FULL_ACCESS = "https://mail.google.com/";
const PREFIX = "https://www.googleapis.com/auth/";

/** A scope as Google reports it: `gmail.send` and `email` become URLs. */
export function fullScope(scope: string): string {
  if (scope === "openid" || scope.startsWith("https://")) return scope;
  return PREFIX + (scope === "email" || scope === "profile" ? `userinfo.${scope}` : scope);
}

/** Whether Google's consent page takes this spelling. */
export function isValidScope(scope: string): boolean {
  return ["openid", "email", "profile", FULL_ACCESS].includes(scope) || scope.startsWith(PREFIX);
}

export function splitScopes(text: string | null): string[] {
  return text?.match(/\S+/g) ?? [];
}
