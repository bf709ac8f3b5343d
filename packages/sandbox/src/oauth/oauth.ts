import { randomBytes } from "node:crypto";
import { type ConsentRequest, parseConsentRequest, verifiesChallenge } from "./consent-request.ts";
import { OAuthError } from "./oauth-error.ts";
import { fullScope, splitScopes } from "./scopes.ts";

const CODE_LIFETIME_MS = 600_000;

type Access = { scopes: string[]; expiresAt: number };
type Credential = {
  client_id: string;
  client_secret: string;
  refresh_token: string;
  scope: string;
};
type Tokens = {
  access_token: string;
  expires_in: number;
  refresh_token?: string;
  scope: string;
  token_type: "Bearer";
};

/** One desktop client, and all that one account has granted to it. */
export class OAuth {
  readonly account: string;
  readonly client = {
    client_id: "100000000001-sandbox.apps.googleusercontent.com",
    client_secret: secret("sandbox-secret-"),
  };
  readonly settings = {
    /** Each refresh gives a new refresh token and ends the old one. */
    rotateRefreshTokens: false,
    /** The code exchange gives no refresh token. */
    omitRefreshToken: false,
    accessTokenSeconds: 3599,
  };
  #accessTokens = new Map<string, Access>();
  #refreshTokens = new Map<string, string[]>();
  #codes = new Map<string, Access & { request: ConsentRequest }>();

  constructor(account: string) {
    this.account = account;
  }

  /** An access token that outlasts any run. Scopes may be short, such as `gmail.send`. */
  bearer(scopes: string[]): string {
    return this.#accessToken(scopes.map(fullScope), 365 * 86_400);
  }

  credential(scopes: string[]): Credential {
    const granted = scopes.map(fullScope);
    return { ...this.client, refresh_token: this.#refreshToken(granted), scope: granted.join(" ") };
  }

  expireAccessTokens(): void {
    this.#accessTokens.clear();
  }

  revokeAll(): void {
    this.#accessTokens.clear();
    this.#refreshTokens.clear();
    this.#codes.clear();
  }

  /** Does what a person does on the consent page. Returns where the browser is sent. */
  consent(url: string, choice: { deny?: boolean; untick?: string[] } = {}): string {
    const request = parseConsentRequest(new URL(url), this.client.client_id);
    const unticked = (choice.untick ?? []).map(fullScope);
    const scopes = request.scopes.filter((scope) => !unticked.includes(scope));
    const target = new URL(request.redirectUri);
    if (request.state !== null) target.searchParams.set("state", request.state);
    if (choice.deny || scopes.length === 0) {
      target.searchParams.set("error", "access_denied");
    } else {
      const code = secret("4/sandbox-");
      this.#codes.set(code, { request, scopes, expiresAt: Date.now() + CODE_LIFETIME_MS });
      target.searchParams.set("code", code);
      target.searchParams.set("scope", scopes.join(" "));
    }
    return target.href;
  }

  /** What the token in an Authorization header may do, if it is live. */
  accessOf(authorization = ""): Access | undefined {
    const access = this.#accessTokens.get(/^Bearer (\S+)$/i.exec(authorization)?.[1] ?? "");
    return access && access.expiresAt > Date.now() ? access : undefined;
  }

  /** Revoking one token revokes them all, as at Google. */
  revoke(token: string): void {
    if (!this.#accessTokens.has(token) && !this.#refreshTokens.has(token)) {
      throw new OAuthError("invalid_token", "Token expired or revoked");
    }
    this.revokeAll();
  }

  /** Answers the token endpoint's form. */
  grant(form: URLSearchParams): Tokens {
    if (form.get("client_id") !== this.client.client_id) {
      throw new OAuthError("invalid_client", "The OAuth client was not found.");
    }
    if (!form.get("client_secret")) {
      throw new OAuthError("invalid_request", "client_secret is missing.");
    }
    if (form.get("client_secret") !== this.client.client_secret) {
      throw new OAuthError("invalid_client", "Unauthorized");
    }
    if (form.get("grant_type") === "refresh_token") return this.#refresh(form);
    if (form.get("grant_type") === "authorization_code") return this.#exchange(form);
    throw new OAuthError("unsupported_grant_type", "Invalid grant_type.");
  }

  #refresh(form: URLSearchParams): Tokens {
    const token = form.get("refresh_token") ?? "";
    const granted = this.#refreshTokens.get(token);
    if (!granted) throw new OAuthError("invalid_grant", "Token has been expired or revoked.");
    const asked = splitScopes(form.get("scope"));
    if (!asked.every((scope) => granted.includes(scope))) {
      throw new OAuthError("invalid_scope", "Bad Request");
    }
    const tokens = this.#tokens(asked.length > 0 ? asked : granted);
    if (!this.settings.rotateRefreshTokens) return tokens;
    this.#refreshTokens.delete(token);
    return { ...tokens, refresh_token: this.#refreshToken(granted) };
  }

  #exchange(form: URLSearchParams): Tokens {
    const code = form.get("code") ?? "";
    const consent = this.#codes.get(code);
    this.#codes.delete(code);
    if (!consent || consent.expiresAt < Date.now()) {
      throw new OAuthError("invalid_grant", "Bad Request");
    }
    if (form.get("redirect_uri") !== consent.request.redirectUri) {
      throw new OAuthError("redirect_uri_mismatch", "Bad Request");
    }
    if (!verifiesChallenge(consent.request, form.get("code_verifier"))) {
      throw new OAuthError("invalid_grant", "Invalid code verifier.");
    }
    const tokens = this.#tokens(consent.scopes);
    if (this.settings.omitRefreshToken) return tokens;
    return { ...tokens, refresh_token: this.#refreshToken(consent.scopes) };
  }

  #tokens(scopes: string[]): Tokens {
    const seconds = this.settings.accessTokenSeconds;
    return {
      access_token: this.#accessToken(scopes, seconds),
      expires_in: seconds,
      scope: scopes.join(" "),
      token_type: "Bearer",
    };
  }

  #accessToken(scopes: string[], seconds: number): string {
    const token = secret("ya29.sandbox-");
    this.#accessTokens.set(token, { scopes, expiresAt: Date.now() + seconds * 1000 });
    return token;
  }

  #refreshToken(scopes: string[]): string {
    const token = secret("1//sandbox-");
    this.#refreshTokens.set(token, scopes);
    return token;
  }
}

function secret(prefix: string): string {
  return prefix + randomBytes(18).toString("base64url");
}
