import { Failure } from "../base/failure.ts";

const PREFIX = "https://www.googleapis.com/auth/";

/** These only name the account, and brokers often add them. */
const IDENTITY_SCOPES = [
  "openid",
  "email",
  "profile",
  `${PREFIX}userinfo.email`,
  `${PREFIX}userinfo.profile`,
];

export type ScopeName = "readonly" | "modify" | "compose" | "labels" | "send" | "settings.basic";

export function gmailScope(name: ScopeName): string {
  return `${PREFIX}gmail.${name}`;
}

/** Scopes that let a token do all that another does, so that its absence is no lack. */
const COVERED_BY: Record<string, string[]> = {
  [gmailScope("readonly")]: [gmailScope("modify")],
  [gmailScope("compose")]: [gmailScope("modify")],
  [gmailScope("labels")]: [gmailScope("modify")],
  [gmailScope("send")]: [gmailScope("modify"), gmailScope("compose")],
};

export function covers(granted: string[], needed: string): boolean {
  return [needed, ...(COVERED_BY[needed] ?? [])].some((each) => granted.includes(each));
}

export interface ScopePolicy {
  needed: string[];
  allowBroader: boolean;
}

/** A grant that will not do as it is, so that asking again cannot help. */
export class GrantRefused extends Failure {}

/** The grant itself is live, which `doctor` reports apart from this. */
export class WrongScopes extends GrantRefused {}

/** Refuses a grant that is narrower than the profile needs, or broader than the operator allows. */
export function checkScopes(scope: string, policy: ScopePolicy, remedy: string): void {
  const granted = scope.split(/\s+/).filter((each) => each && !IDENTITY_SCOPES.includes(each));
  const hasFullAccess = granted.some((each) => URL.parse(each)?.hostname === "mail.google.com");
  // Even full access to the mail cannot write filters.
  const effective = hasFullAccess ? [...granted, gmailScope("modify")] : granted;
  const missing = policy.needed.filter((needed) => !covers(effective, needed));
  if (missing.length > 0) {
    throw new WrongScopes(
      "unauthorized",
      `The grant lacks the scope ${shortNames(missing)}, which this profile needs. Leave every box on Google's consent page ticked. ${remedy}`,
    );
  }
  if (!policy.allowBroader && granted.some((each) => !policy.needed.includes(each))) {
    throw new WrongScopes(
      "unauthorized",
      `The grant is broader than this profile's ${shortNames(policy.needed)}. ${remedy} (Or accept it as it is, with --allow-broader-scope.)`,
    );
  }
}

export function shortNames(scopes: string[]): string {
  return scopes.map((scope) => scope.replace(PREFIX, "")).join(" and ");
}
