import { Failure } from "../../base/failure.ts";
import type { TokenFacts, TokenSource } from "../tokens.ts";

/** One kind of credential: a way to get an access token, again and again. */
export interface Issuer {
  /** What the operator must do if Google refuses its tokens. */
  remedy: string;
  /** Names the credential as it is now, at little cost. It throws if that is gone. */
  currentGrant(): string;
  issue(): Promise<Issued>;
}

export interface Issued extends TokenFacts {
  token: string;
  lifetimeMs: number | undefined;
}

/** A token this close to its end is not worth a change that cannot be replayed. */
const EXPIRY_MARGIN_MS = 60_000;
const USUAL_LIFETIME_MS = 3_600_000;

/** All that belongs to one login. Logging in again, or out, leaves the whole of it behind. */
interface Login {
  grant: string;
  current?: { token: string; goodUntil: number };
  renewing?: Promise<string>;
}

/** Keeps a token until it ends or is refused, and asks for one new token however many calls wait. */
export class RenewedTokens implements TokenSource {
  readonly refreshes = true;
  readonly remedy: string;
  latest: TokenFacts | undefined;
  readonly #issuer: Issuer;
  #login: Login | undefined;

  constructor(issuer: Issuer) {
    this.#issuer = issuer;
    this.remedy = `The next call gets a new one. If that is refused too: ${issuer.remedy}`;
  }

  currentGrant(): string {
    return this.#latestLogin().grant;
  }

  async get(): Promise<string> {
    const login = this.#latestLogin();
    if (login.current && Date.now() < login.current.goodUntil) return login.current.token;
    login.renewing ??= this.#renew(login).finally(() => {
      login.renewing = undefined;
    });
    const token = await login.renewing;
    return login === this.#latestLogin() ? token : this.get();
  }

  drop(token = this.#login?.current?.token): void {
    if (this.#login && token === this.#login.current?.token) this.#login.current = undefined;
  }

  async #renew(login: Login): Promise<string> {
    const issued = await this.#issuer.issue().catch(asUnauthorized);
    const { token, lifetimeMs = USUAL_LIFETIME_MS, ...facts } = issued;
    const goodUntil = Date.now() + lifetimeMs - Math.min(EXPIRY_MARGIN_MS, lifetimeMs / 2);
    login.current = { token, goodUntil };
    this.latest = facts;
    return token;
  }

  /** At any time another process may rotate the token, or the operator log in or out. */
  #latestLogin(): Login {
    try {
      const grant = this.#issuer.currentGrant();
      if (grant !== this.#login?.grant) this.#login = { grant };
      return this.#login;
    } catch (error) {
      return asUnauthorized(error);
    }
  }
}

/** To a call, an unusable credential is no fault of its arguments. */
function asUnauthorized(error: unknown): never {
  const isBadCredential = error instanceof Failure && error.category === "invalid_input";
  throw isBadCredential ? new Failure("unauthorized", error.message) : error;
}
