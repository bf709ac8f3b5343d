import { createHash } from "node:crypto";
import { Failure } from "../base/failure.ts";
import { type Credential, readCredentialFile, writeCredentialFile } from "./credential-file.ts";
import { lapseNotice } from "./lapse.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";
import { checkScopes, type ScopePolicy } from "./scopes.ts";
import type { CredentialSource } from "./source.ts";

export interface TokenSource {
  readonly refreshes: boolean;
  /** The next step once Google has refused a token. */
  readonly remedy: string;
  /** What to tell the operator, if the latest refresh said that the grant will lapse. */
  readonly lapse?: string;
  /** Names the credential as it is now, without revealing it. It throws if that is gone. */
  currentGrant(): string;
  get(): Promise<string>;
  /** Forgets the current token; given one, only if that is still the current token. */
  drop(token?: string): void;
}

interface TokenSettings {
  scopes: ScopePolicy;
  userAgent: string;
  loginCommand: string;
}

/** A token this close to its end is not worth a change that cannot be replayed. */
const EXPIRY_MARGIN_MS = 60_000;
const USUAL_LIFETIME_MS = 3_600_000;

export function tokenSource(source: CredentialSource, settings: TokenSettings): TokenSource {
  if (source.kind === "refresh") return new RefreshingTokens(source, settings);
  const grant = digest(source.token);
  return {
    refreshes: false,
    remedy: `The host must restart this server with a fresh ${BEARER_VARIABLE}.`,
    currentGrant: () => grant,
    get: async () => source.token,
    drop: () => {},
  };
}

/** All that belongs to one login. Logging in again, or out, leaves the whole of it behind. */
interface Login {
  grant: string;
  credential: Credential;
  /** The refresh token that the file holds. It differs only after a rotation that was not saved. */
  stored: string;
  current?: { token: string; goodUntil: number };
  refreshing?: Promise<void>;
}

class RefreshingTokens implements TokenSource {
  readonly refreshes = true;
  readonly remedy: string;
  lapse: string | undefined;
  readonly #settings: TokenSettings;
  readonly #file: string | undefined;
  readonly #loginRemedy: string;
  #login: Login;

  constructor(source: { credential: Credential; file?: string }, settings: TokenSettings) {
    this.#login = loginWith(source.credential);
    this.#file = source.file;
    this.#settings = settings;
    this.#loginRemedy = source.file
      ? `The operator must run: ${settings.loginCommand}`
      : `The operator must replace ${CREDENTIAL_VARIABLE} with the file written by: ${settings.loginCommand}`;
    this.remedy = `The next call gets a new one. If that is refused too: ${this.#loginRemedy}`;
  }

  currentGrant(): string {
    return this.#latestLogin().grant;
  }

  async get(): Promise<string> {
    const login = this.#latestLogin();
    if (login.current && Date.now() < login.current.goodUntil) return login.current.token;
    login.refreshing ??= this.#refresh(login).finally(() => {
      login.refreshing = undefined;
    });
    await login.refreshing;
    return login === this.#latestLogin() && login.current ? login.current.token : this.get();
  }

  drop(token = this.#login.current?.token): void {
    if (token === this.#login.current?.token) this.#login.current = undefined;
  }

  async #refresh(login: Login): Promise<void> {
    const remedy = this.#loginRemedy;
    const { scopes, userAgent } = this.#settings;
    const { refreshGrant } = await import("./oauth.ts");
    const client = login.credential;
    const grant = await refreshGrant({ client, userAgent, remedy }, client.refresh_token);
    // The operator may have logged out or in meanwhile, and a rotated token must not undo that.
    if (login !== this.#latestLogin()) return;
    if (grant.refresh_token && grant.refresh_token !== client.refresh_token) {
      this.#keepRotated(login, grant.refresh_token);
    }

    // RFC 6749 §5.1: a reply without a scope grants what was granted before.
    const scope = grant.scope ?? client.scope;
    if (typeof scope !== "string") {
      throw new Failure("unauthorized", `The grant's scopes are not known. ${remedy}`);
    }
    checkScopes(scope, scopes, remedy);

    const lifetime = grant.expiry_date ? grant.expiry_date - Date.now() : USUAL_LIFETIME_MS;
    const goodUntil = Date.now() + lifetime - Math.min(EXPIRY_MARGIN_MS, lifetime / 2);
    login.current = { token: grant.access_token, goodUntil };
    this.lapse = grant.refresh_token_expires_in
      ? lapseNotice(grant.refresh_token_expires_in)
      : undefined;
  }

  /** At any time another process may rotate the token, or the operator log in or out. */
  #latestLogin(): Login {
    if (!this.#file) return this.#login;
    try {
      const saved = readCredentialFile(this.#file, this.#loginRemedy);
      if (saved.refresh_token !== this.#login.stored) this.#login = loginWith(saved);
      else
        this.#login.credential = { ...saved, refresh_token: this.#login.credential.refresh_token };
      return this.#login;
    } catch (error) {
      throw error instanceof Failure ? new Failure("unauthorized", error.message) : error;
    }
  }

  #keepRotated(login: Login, refreshToken: string): void {
    login.credential = { ...login.credential, refresh_token: refreshToken };
    if (!this.#file) return;
    try {
      writeCredentialFile(this.#file, login.credential);
      login.stored = refreshToken;
    } catch {
      process.stderr.write(
        "Google rotated the refresh token, but the credential file cannot be written. Log in again before the next restart.\n",
      );
    }
  }
}

function loginWith(credential: Credential): Login {
  return { grant: digest(credential.refresh_token), credential, stored: credential.refresh_token };
}

function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
