import { Failure } from "../../base/failure.ts";
import type { Credential } from "../credential-file.ts";
import { lapseNotice } from "../lapse.ts";
import { checkScopes } from "../scopes.ts";
import type { TokenSettings } from "../tokens.ts";
import type { Issued, Issuer } from "./renewed-tokens.ts";

/** A place where a refresh token is kept. */
export interface Store extends Pick<Issuer, "remedy" | "currentGrant"> {
  /** A store that is itself a broker may hand over an access token instead. */
  read(): Promise<{ credential: Credential } | { issued: Issued }>;
  /** A store without this cannot be written, so a rotated token lasts as long as the process. */
  saveRotated?(refreshToken: string): Promise<void>;
}

/** Trades the store's refresh token for access tokens. The store is read anew for each. */
export function refreshIssuer(store: Store, { scopes, userAgent }: TokenSettings): Issuer {
  const { remedy, currentGrant } = store;
  /** The latest rotation, for as long as the store still holds the token that it ended. */
  let rotation: { stored: string; live: string } | undefined;

  async function issue(): Promise<Issued> {
    const grantBefore = currentGrant();
    const held = await store.read();
    if ("issued" in held) return held.issued;
    const client = held.credential;
    const stored = client.refresh_token;
    const live = rotation?.stored === stored ? rotation.live : stored;
    const { refreshGrant } = await import("../oauth.ts");
    const grant = await refreshGrant({ client, userAgent, remedy }, live);

    // The operator may have logged out or in meanwhile, and a rotated token must not undo that.
    if (grant.refresh_token && grant.refresh_token !== live && currentGrant() === grantBefore) {
      rotation = { stored, live: grant.refresh_token };
      await store.saveRotated?.(grant.refresh_token).catch(warnOfUnsavedRotation);
    }

    // RFC 6749 §5.1: a reply without a scope grants what was granted before.
    const scope = grant.scope ?? client.scope;
    if (typeof scope !== "string") {
      throw new Failure("unauthorized", `The grant's scopes are not known. ${remedy}`);
    }
    checkScopes(scope, scopes, remedy);

    const { access_token, expiry_date, refresh_token_expires_in: secondsLeft } = grant;
    return {
      token: access_token,
      lifetimeMs: expiry_date ? expiry_date - Date.now() : undefined,
      issuer: "Google",
      scopesChecked: true,
      lapse: secondsLeft ? lapseNotice(secondsLeft) : undefined,
    };
  }
  return { remedy, currentGrant, issue };
}

function warnOfUnsavedRotation(): void {
  process.stderr.write(
    "Google rotated the refresh token, but the credential cannot be written. Log in again before the next restart.\n",
  );
}
