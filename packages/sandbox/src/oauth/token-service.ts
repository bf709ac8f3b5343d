import type { Clock } from "../clock.ts";
import type { RecordedRequest } from "../net/record.ts";
import { json, type Reply, type Service, urlOf } from "../net/service.ts";
import type { OAuth } from "./oauth.ts";
import { OAuthError } from "./oauth-error.ts";
import { fullScope } from "./scopes.ts";

const NAMES = new Map([
  ["POST /token", "token"],
  ["POST /revoke", "revoke"],
  ["POST /tokeninfo", "tokeninfo"],
  ["GET /tokeninfo", "tokeninfo"],
]);

/** oauth2.googleapis.com. */
export function tokenService(oauth: OAuth, clock: Clock): Service {
  return {
    name: (request) => NAMES.get(`${request.method} ${urlOf(request).pathname}`) ?? "unknown",
    answer(request): Reply {
      try {
        return answer(oauth, clock, request);
      } catch (error) {
        if (!(error instanceof OAuthError)) throw error;
        return { ...json(null, error.status), body: error.body };
      }
    },
  };
}

function answer(oauth: OAuth, clock: Clock, request: RecordedRequest): Reply {
  const form = new URLSearchParams(request.body.toString());
  const parameter = (name: string): string =>
    form.get(name) ?? urlOf(request).searchParams.get(name) ?? "";
  switch (request.name) {
    case "token":
      return json(oauth.grant(form));
    case "revoke":
      oauth.revoke(parameter("token"));
      return json({});
    case "tokeninfo":
      return tokenInfo(
        oauth,
        clock,
        request.headers.authorization ?? `Bearer ${parameter("access_token")}`,
      );
    default:
      return { status: 404 };
  }
}

function tokenInfo(oauth: OAuth, clock: Clock, authorization: string): Reply {
  const access = oauth.accessOf(authorization);
  if (!access) throw new OAuthError("invalid_token", "Invalid Value");
  return json({
    aud: oauth.client.client_id,
    scope: access.scopes.join(" "),
    expires_in: String(Math.floor((access.expiresAt - clock.now()) / 1000)),
    email: access.scopes.includes(fullScope("email")) ? access.account : undefined,
  });
}
