const STATUSES: Record<string, number> = {
  invalid_client: 401,
  deleted_client: 401,
  disabled_client: 401,
  unauthorized_client: 401,
  access_denied: 403,
};

/** A failure with one of RFC 6749's codes, or one of Google's own. */
export class OAuthError extends Error {
  readonly code: string;
  readonly status: number;
  /** As the token endpoint sends it. */
  readonly body: string;

  constructor(code: string, description: string, subtype?: string) {
    super(description);
    this.code = code;
    this.status = STATUSES[code] ?? 400;
    this.body = JSON.stringify({
      error: code,
      error_description: description,
      error_subtype: subtype,
    });
  }
}

/** Refusals that no request brings about by itself. Each is a `reply` for a fault on `token`. */
export const tokenRefusals = {
  internalFailure: new OAuthError("internal_failure", "Backend Error"),
  deletedClient: new OAuthError("deleted_client", "The OAuth client was deleted."),
  disabledClient: new OAuthError("disabled_client", "The OAuth client was disabled."),
  /** An administrator's policy wants the person to sign in again. */
  invalidRapt: new OAuthError(
    "invalid_grant",
    "reauth related error (invalid_rapt)",
    "invalid_rapt",
  ),
  adminPolicyEnforced: new OAuthError(
    "admin_policy_enforced",
    "Access to your account data is restricted by policies within your organization.",
  ),
  accessDenied: new OAuthError("access_denied", "Requested client not authorized."),
};
