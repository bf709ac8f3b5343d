import { randomBytes } from "node:crypto";
import type { Clock } from "../clock.ts";
import { type ConsentRequest, parseConsentRequest, verifiesChallenge } from "./consent-request.ts";
import { OAuthError } from "./oauth-error.ts";
import { fullScope, splitScopes } from "./scopes.ts";
import { JWT_BEARER, ServiceAccounts } from "./service-accounts.ts";

const CODE_LIFETIME_MS = 600_000;

/** Whose mailbox, and what may be done there. A service account that acts for no one has none. */
type Grant = { account: string | undefined; scopes: string[] };
type Access = Grant & { expiresAt: number };
type Choice = {
  deny?: boolean;
  untick?: string[];
  /** Scopes that come back although they were not asked for, such as `profile`. */
  add?: string[];
  /** The address of whoever is signed in, if it is not the sandbox's owner. */
  as?: string;
};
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
  refresh_token_expires_in?: number;
  scope?: string;
  token_type: "Bearer";
};

/** One desktop client, and all that has been granted to it. */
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
    /** How long a refresh token lasts: 604,799 for an app in Testing. */
    refreshTokenSeconds: Infinity,
  };
  readonly serviceAccounts: ServiceAccounts;
  readonly #clock: Clock;
  #accessTokens = new Map<string, Access>();
  #refreshTokens = new Map<string, Grant & { grantedAt: number }>();
  #codes = new Map<string, Access & { request: ConsentRequest }>();

  constructor(account: string, clock: Clock, isUser: (address: string) => boolean) {
    this.serviceAccounts = new ServiceAccounts(clock, isUser);
    this.#clock = clock;
    this.account = account;
  }

  /** An access token that outlasts any run. Scopes may be short, such as `gmail.send`. */
  bearer(scopes: string[], account = this.account): string {
    return this.#accessToken({ account, scopes: scopes.map(fullScope) }, 365 * 86_400);
  }

  credential(scopes: string[], account = this.account): Credential {
    const granted = scopes.map(fullScope);
    const refresh_token = this.#refreshToken({ account, scopes: granted }, this.#clock.now());
    return { ...this.client, refresh_token, scope: granted.join(" ") };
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
  consent(url: string, choice: Choice = {}): string {
    const request = parseConsentRequest(new URL(url), this.client.client_id);
    const unticked = (choice.untick ?? []).map(fullScope);
    const ticked = request.scopes.filter((scope) => !unticked.includes(scope));
    const target = new URL(request.redirectUri);
    if (request.state !== null) target.searchParams.set("state", request.state);
    if (choice.deny || ticked.length === 0) {
      target.searchParams.set("error", "access_denied");
    } else {
      const code = secret("4/sandbox-");
      const scopes = [...ticked, ...(choice.add ?? []).map(fullScope)];
      const expiresAt = this.#clock.now() + CODE_LIFETIME_MS;
      this.#codes.set(code, { request, account: choice.as ?? this.account, scopes, expiresAt });
      target.searchParams.set("code", code);
      target.searchParams.set("scope", scopes.join(" "));
    }
    return target.href;
  }

  /** What the token in an Authorization header may do, if it is live. */
  accessOf(authorization = ""): Access | undefined {
    const access = this.#accessTokens.get(/^Bearer (\S+)$/i.exec(authorization)?.[1] ?? "");
    return access && access.expiresAt > this.#clock.now() ? access : undefined;
  }

  /** Revoking one token revokes all of that person's, as at Google. */
  revoke(token: string): void {
    const revoked = this.#accessTokens.get(token) ?? this.#refreshTokens.get(token);
    if (!revoked) throw new OAuthError("invalid_token", "Token expired or revoked");
    for (const grants of [this.#accessTokens, this.#refreshTokens, this.#codes]) {
      for (const [key, { account }] of grants) {
        if (account === revoked.account) grants.delete(key);
      }
    }
  }

  /** Answers the token endpoint's form. */
  grant(form: URLSearchParams): Tokens {
    if (form.get("grant_type") === JWT_BEARER) return this.#delegate(form);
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

  #delegate(form: URLSearchParams): Tokens {
    const { subject, scopes } = this.serviceAccounts.authorize(form.get("assertion") ?? "");
    // This reply does not say what was granted.
    return {
      ...this.#tokens({ account: subject, scopes: scopes.map(fullScope) }),
      scope: undefined,
    };
  }

  #refresh(form: URLSearchParams): Tokens {
    const token = form.get("refresh_token") ?? "";
    const granted = this.#refreshTokens.get(token);
    if (!granted || this.#secondsLeft(granted.grantedAt) <= 0) {
      throw new OAuthError("invalid_grant", "Token has been expired or revoked.");
    }
    const asked = splitScopes(form.get("scope"));
    if (!asked.every((scope) => granted.scopes.includes(scope))) {
      throw new OAuthError("invalid_scope", "Bad Request");
    }
    const scopes = asked.length > 0 ? asked : granted.scopes;
    const tokens = this.#tokens({ account: granted.account, scopes }, granted.grantedAt);
    if (!this.settings.rotateRefreshTokens) return tokens;
    this.#refreshTokens.delete(token);
    return { ...tokens, refresh_token: this.#refreshToken(granted, granted.grantedAt) };
  }

  #exchange(form: URLSearchParams): Tokens {
    const code = form.get("code") ?? "";
    const consent = this.#codes.get(code);
    this.#codes.delete(code);
    if (!consent || consent.expiresAt < this.#clock.now()) {
      throw new OAuthError("invalid_grant", "Bad Request");
    }
    if (form.get("redirect_uri") !== consent.request.redirectUri) {
      throw new OAuthError("redirect_uri_mismatch", "Bad Request");
    }
    if (!verifiesChallenge(consent.request, form.get("code_verifier"))) {
      throw new OAuthError("invalid_grant", "Invalid code verifier.");
    }
    const now = this.#clock.now();
    const tokens = this.#tokens(consent, now);
    if (this.settings.omitRefreshToken) return tokens;
    return { ...tokens, refresh_token: this.#refreshToken(consent, now) };
  }

  /** `grantedAt` is the time of the person's consent, from which a refresh token ages. */
  #tokens(grant: Grant, grantedAt?: number): Tokens {
    const seconds = this.settings.accessTokenSeconds;
    const left = grantedAt === undefined ? Infinity : this.#secondsLeft(grantedAt);
    return {
      access_token: this.#accessToken(grant, seconds),
      expires_in: seconds,
      refresh_token_expires_in: Number.isFinite(left) ? left : undefined,
      scope: grant.scopes.join(" "),
      token_type: "Bearer",
    };
  }

  #secondsLeft(grantedAt: number): number {
    return this.settings.refreshTokenSeconds - Math.floor((this.#clock.now() - grantedAt) / 1000);
  }

  #accessToken({ account, scopes }: Grant, seconds: number): string {
    const token = secret("ya29.sandbox-");
    const expiresAt = this.#clock.now() + seconds * 1000;
    this.#accessTokens.set(token, { account, scopes, expiresAt });
    return token;
  }

  #refreshToken({ account, scopes }: Grant, grantedAt: number): string {
    const token = secret("1//sandbox-");
    this.#refreshTokens.set(token, { account, scopes, grantedAt });
    return token;
  }
}

function secret(prefix: string): string {
  return prefix + randomBytes(18).toString("base64url");
}
