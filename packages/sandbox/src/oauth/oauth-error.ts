/** A failure with one of RFC 6749's codes. */
export class OAuthError extends Error {
  readonly code: string;

  constructor(code: string, description: string) {
    super(description);
    this.code = code;
  }

  get status(): number {
    return this.code === "invalid_client" ? 401 : 400;
  }
}
