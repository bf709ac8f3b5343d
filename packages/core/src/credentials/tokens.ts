import { createHash } from "node:crypto";
import type { ScopePolicy } from "./scopes.ts";

/** A credential of any kind, from any store. Opening one runs no program and makes no request. */
export interface CredentialSource {
  /** Where it comes from, for the operator. */
  origin: string;
  /** Whether it was read from a file that is refused if others can read it. */
  inPrivateFile?: boolean;
  /** The scopes that were saved with it. */
  savedScope?: string | null;
  tokens: TokenSource;
}

/** Access tokens for one mailbox, whatever the kind of credential and wherever it is kept. */
export interface TokenSource {
  readonly refreshes: boolean;
  /** The next step once Google has refused a token. */
  readonly remedy: string;
  /** Names the credential as it is now, without revealing it. It throws if that is gone. */
  currentGrant(): string;
  get(): Promise<string>;
  /** Forgets the current token; given one, only if that is still the current token. */
  drop(token?: string): void;
  /** What was learned when the latest token was issued. */
  readonly latest?: TokenFacts;
}

export interface TokenFacts {
  issuer: "Google" | "The credential command";
  scopesChecked: boolean;
  /** What to tell the operator, if Google said that the grant will lapse. */
  lapse?: string;
}

export interface TokenSettings {
  server: string;
  scopes: ScopePolicy;
  userAgent: string;
  /** The command that saves a credential for this server. */
  loginCommand: string;
  /** How long a keychain or a credential command may take. */
  programSeconds: number;
}

/** An access token goes into a header as it is. */
export const ACCESS_TOKEN = /^[!-~]+$/;

export function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
