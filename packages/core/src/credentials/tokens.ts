import { Failure } from "../base/failure.ts";
import { type Credential, readCredentialFile, writeCredentialFile } from "./credential-file.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";
import { checkScopes, type ScopePolicy } from "./scopes.ts";
import type { CredentialSource } from "./source.ts";

export interface TokenSource {
  readonly refreshes: boolean;
  /** The next step once Google has refused a token. */
  readonly remedy: string;
  /** Asked as each call begins. It changes with the credential, and throws if that is gone. */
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
  return {
    refreshes: false,
    remedy: `The host must restart this server with a fresh ${BEARER_VARIABLE}.`,
    currentGrant: () => "bearer",
    get: async () => source.token,
    drop: () => {},
  };
}

class RefreshingTokens implements TokenSource {
  readonly refreshes = true;
  readonly remedy: string;
  readonly #settings: TokenSettings;
  readonly #file: string | undefined;
  readonly #loginRemedy: string;
  #credential: Credential;
  #unsaved = false;
  #current: { token: string; goodUntil: number } | undefined;
  #refreshing: Promise<string> | undefined;

  constructor(source: { credential: Credential; file?: string }, settings: TokenSettings) {
    this.#credential = source.credential;
    this.#file = source.file;
    this.#settings = settings;
    this.#loginRemedy = source.file
      ? `The operator must run: ${settings.loginCommand}`
      : `The operator must replace ${CREDENTIAL_VARIABLE} with the file written by: ${settings.loginCommand}`;
    this.remedy = `The next call gets a new one. If that is refused too: ${this.#loginRemedy}`;
  }

  currentGrant(): string {
    return "first";
  }

  async get(): Promise<string> {
    if (this.#current && Date.now() < this.#current.goodUntil) return this.#current.token;
    this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  drop(token = this.#current?.token): void {
    if (token === this.#current?.token) this.#current = undefined;
  }

  async #refresh(): Promise<string> {
    const remedy = this.#loginRemedy;
    const { scopes, userAgent } = this.#settings;
    const { refreshGrant } = await import("./oauth.ts");
    const client = this.#latestCredential();
    const grant = await refreshGrant({ client, userAgent, remedy }, client.refresh_token);
    if (grant.refresh_token && grant.refresh_token !== client.refresh_token) {
      this.#keepRotated({ ...client, refresh_token: grant.refresh_token });
    }

    // RFC 6749 §5.1: a reply without a scope grants what was granted before.
    const scope = grant.scope ?? client.scope;
    if (typeof scope !== "string") {
      throw new Failure("unauthorized", `The grant's scopes are not known. ${remedy}`);
    }
    checkScopes(scope, scopes, remedy);

    const lifetime = grant.expiry_date ? grant.expiry_date - Date.now() : USUAL_LIFETIME_MS;
    const goodUntil = Date.now() + lifetime - Math.min(EXPIRY_MARGIN_MS, lifetime / 2);
    this.#current = { token: grant.access_token, goodUntil };
    return grant.access_token;
  }

  /** Since start-up another process may have rotated the token, or the operator logged in or out. */
  #latestCredential(): Credential {
    if (!this.#file || this.#unsaved) return this.#credential;
    try {
      return readCredentialFile(this.#file, this.#loginRemedy);
    } catch (error) {
      throw error instanceof Failure ? new Failure("unauthorized", error.message) : error;
    }
  }

  #keepRotated(credential: Credential): void {
    this.#credential = credential;
    if (!this.#file) return;
    try {
      writeCredentialFile(this.#file, credential);
      this.#unsaved = false;
    } catch {
      this.#unsaved = true;
      process.stderr.write(
        "Google rotated the refresh token, but the credential file cannot be written. Log in again before the next restart.\n",
      );
    }
  }
}
