import { googleAuthLibrary, OAuth2Client } from "googleapis-common";
import * as v from "valibot";
import { Failure } from "../base/failure.ts";
import { TOKEN_HOST } from "./names.ts";
import { askForToken, unreadableToken } from "./token-endpoint.ts";
import { ACCESS_TOKEN } from "./tokens.ts";

export interface OAuthClient {
  client_id: string;
  client_secret: string;
}

/** Who is asking Google, and what to tell the operator if Google says no. */
interface GrantRequester {
  client: OAuthClient;
  userAgent: string;
  remedy: string;
}

const Grant = v.object({
  access_token: v.pipe(v.string(), v.regex(ACCESS_TOKEN)),
  expiry_date: v.optional(v.number()),
  refresh_token: v.optional(v.string()),
  /** Only a grant that will lapse has this. */
  refresh_token_expires_in: v.fallback(v.optional(v.pipe(v.number(), v.maxValue(1e10))), undefined),
  scope: v.optional(v.string()),
});
export type Grant = v.InferOutput<typeof Grant>;

/** The first that a refusal names counts, since `invalid_rapt` comes inside an `invalid_grant`. */
const CAUSES: [code: string, cause: string][] = [
  [
    "invalid_rapt",
    "The Workspace administrator limits how long a session lasts, and this one has ended. They can exempt this app; until then each session needs a new login.",
  ],
  [
    "invalid_grant",
    "The grant was revoked or has expired (after seven days, if the OAuth client is in Testing).",
  ],
  [
    "deleted_client",
    "The OAuth client was deleted. Restore it in the Cloud console, or create another and log in with its --client-file.",
  ],
  ["disabled_client", "The OAuth client is disabled. Enable it in the Cloud console."],
  ["unauthorized_client", "The refresh token was given to another OAuth client than this one."],
  [
    "invalid_client",
    "Google refused the OAuth client's id or secret. It shows a secret only once, so add a new secret to the client in the Cloud console, and log in with that --client-file.",
  ],
];

export function refreshGrant(requester: GrantRequester, refreshToken: string): Promise<Grant> {
  return obtainGrant(requester, (oauth) => {
    oauth.setCredentials({ refresh_token: refreshToken });
    return oauth.refreshAccessToken();
  });
}

export interface Consent {
  url: string;
  redeem(code: string): Promise<Grant>;
}

/** An authorization-code flow with PKCE: the page to open, and the exchange that ends it. */
export async function startConsent(
  requester: GrantRequester,
  request: { scopes: string[]; redirectUri: string; state: string; loginHint?: string },
): Promise<Consent> {
  const { scopes, redirectUri: redirect_uri, state, loginHint } = request;
  const oauth = libraryClient(requester);
  const { codeVerifier, codeChallenge } = await oauth.generateCodeVerifierAsync();
  return {
    url: oauth.generateAuthUrl({
      scope: scopes,
      redirect_uri,
      state,
      code_challenge: codeChallenge,
      code_challenge_method: googleAuthLibrary.CodeChallengeMethod.S256,
      access_type: "offline",
      prompt: "consent",
      ...(loginHint && { login_hint: loginHint }),
    }),
    redeem: (code) =>
      obtainGrant(requester, (each) => each.getToken({ code, codeVerifier, redirect_uri })),
  };
}

async function obtainGrant(
  requester: GrantRequester,
  ask: (oauth: OAuth2Client) => Promise<unknown>,
): Promise<Grant> {
  const oauth = libraryClient(requester);
  let tokens: unknown;
  // The library overwrites a rotated refresh token right after this event, so copy it now.
  oauth.on("tokens", (issued) => {
    tokens = { ...issued };
  });
  try {
    await ask(oauth);
  } catch (error) {
    // The library's own error holds the secret and the token, so it goes no further.
    if (error instanceof Error && error.cause instanceof Failure) throw error.cause;
  }
  const grant = v.safeParse(Grant, tokens);
  if (grant.success) return grant.output;
  throw unreadableToken();
}

/** Google's OAuth client, speaking through our HTTP layer for its limits, proxy and TLS rules. */
function libraryClient({ client, userAgent, remedy }: GrantRequester): OAuth2Client {
  const explain = (refusal: string): string => `${causeOf(refusal)} ${remedy}`;
  const postToTokenEndpoint: typeof fetch = async (_url, init) =>
    Response.json(await askForToken(String(init?.body), userAgent, explain));
  return new OAuth2Client({
    clientId: client.client_id,
    clientSecret: client.client_secret,
    universeDomain: "googleapis.com",
    useAuthRequestParameters: false,
    // The library only builds the request, so it has no use for the proxy agent that it would load.
    transporterOptions: {
      fetchImplementation: postToTokenEndpoint,
      retryConfig: { retry: 0 },
      noProxy: [TOKEN_HOST],
    },
  });
}

function causeOf(refusal: string): string {
  return CAUSES.find(([code]) => refusal.includes(code))?.[1] ?? "Google refused the grant.";
}
