import { createHash } from "node:crypto";
import { OAuthError } from "./oauth-error.ts";
import { fullScope, isValidScope, splitScopes } from "./scopes.ts";

export const CONSENT_PATH = "/o/oauth2/v2/auth";
const LOOPBACK_REDIRECT = /^http:\/\/(127\.0\.0\.1|\[::1\]|localhost)(:\d{1,5})?([/?][^#]*)?$/;
/** RFC 7636 4.1. */
const PKCE_VALUE = /^[A-Za-z0-9._~-]{43,128}$/;

export type ConsentRequest = {
  redirectUri: string;
  scopes: string[];
  state: string | null;
  loginHint: string | null;
  challenge: string | null;
  challengeMethod: string;
};

/** Reads a consent URL, and refuses what Google refuses from a desktop client. */
export function parseConsentRequest(url: URL, clientId: string): ConsentRequest {
  const query = url.searchParams;
  const redirectUri = query.get("redirect_uri") ?? "";
  const scopes = splitScopes(query.get("scope"));
  const challenge = query.get("code_challenge");
  const challengeMethod = query.get("code_challenge_method") ?? "plain";

  if (url.origin + url.pathname !== `https://accounts.google.com${CONSENT_PATH}`) {
    throw new OAuthError("invalid_request", "This is not Google's consent page.");
  }
  if (query.get("client_id") !== clientId) {
    throw new OAuthError("invalid_client", "The OAuth client was not found.");
  }
  if (!LOOPBACK_REDIRECT.test(redirectUri) || !URL.canParse(redirectUri)) {
    throw new OAuthError("redirect_uri_mismatch", "A desktop client must redirect to loopback.");
  }
  if (query.get("response_type") !== "code") {
    throw new OAuthError("unsupported_response_type", "response_type must be code.");
  }
  if (scopes.length === 0 || !scopes.every(isValidScope)) {
    throw new OAuthError("invalid_scope", "Some requested scopes were missing or invalid.");
  }
  if (!["S256", "plain"].includes(challengeMethod) || (challenge && !PKCE_VALUE.test(challenge))) {
    throw new OAuthError("invalid_request", "Invalid code_challenge or code_challenge_method.");
  }
  return {
    redirectUri,
    scopes: scopes.map(fullScope),
    state: query.get("state"),
    loginHint: query.get("login_hint"),
    challenge,
    challengeMethod,
  };
}

export function verifiesChallenge(request: ConsentRequest, verifier: string | null): boolean {
  if (!request.challenge) return verifier === null;
  if (verifier === null || !PKCE_VALUE.test(verifier)) return false;
  const hashed = createHash("sha256").update(verifier).digest("base64url");
  return request.challenge === (request.challengeMethod === "S256" ? hashed : verifier);
}
