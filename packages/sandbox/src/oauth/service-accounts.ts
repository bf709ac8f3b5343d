import { generateKeyPairSync, type KeyObject, randomBytes, verify } from "node:crypto";
import * as v from "valibot";
import type { Clock } from "../clock.ts";
import { OAuthError } from "./oauth-error.ts";
import { fullScope, isValidScope, splitScopes } from "./scopes.ts";

export const JWT_BEARER = "urn:ietf:params:oauth:grant-type:jwt-bearer";
const TOKEN_URL = "https://oauth2.googleapis.com/token";
const MAX_LIFE_SECONDS = 3600;
const MAX_SKEW_SECONDS = 300;
const PROJECT = "triptych-sandbox";

const Header = v.object({ alg: v.literal("RS256"), kid: v.optional(v.string()) });
const Seconds = v.pipe(v.number(), v.integer());
const Claims = v.object({
  iss: v.string(),
  sub: v.optional(v.string()),
  scope: v.optional(v.string(), ""),
  aud: v.string(),
  iat: Seconds,
  exp: Seconds,
});

export type ServiceAccount = {
  /** What the Cloud console downloads. Save it as JSON. */
  keyFile: Record<string, string>;
  /** What an administrator has listed for it. Scopes may be short, such as `gmail.send`. */
  delegatedScopes: string[];
  keyDeleted: boolean;
};

/** What a signed assertion asked for. */
type Asked = { issuer: string; subject: string | undefined; scopes: string[] };

/** A Workspace's service accounts, and what is delegated to each across the domain. */
export class ServiceAccounts {
  /** Every assertion that could be read, granted or not, in order. */
  readonly asked: Asked[] = [];
  readonly #all = new Map<string, { account: ServiceAccount; publicKey: KeyObject }>();
  readonly #clock: Clock;
  readonly #isUser: (address: string) => boolean;

  constructor(clock: Clock, isUser: (address: string) => boolean) {
    this.#clock = clock;
    this.#isUser = isUser;
  }

  create(delegatedScopes: string[]): ServiceAccount {
    const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const number = this.#all.size + 1;
    const address = `robot-${number}@${PROJECT}.iam.gserviceaccount.com`;
    const keyFile = {
      type: "service_account",
      project_id: PROJECT,
      private_key_id: randomBytes(20).toString("hex"),
      private_key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
      client_email: address,
      client_id: `1${String(number).padStart(20, "0")}`,
      auth_uri: "https://accounts.google.com/o/oauth2/auth",
      token_uri: TOKEN_URL,
      universe_domain: "googleapis.com",
    };
    const account = { keyFile, delegatedScopes, keyDeleted: false };
    this.#all.set(address, { account, publicKey });
    return account;
  }

  /** Checks the assertion of a JWT-bearer grant (RFC 7523), and says what it may have. */
  authorize(assertion: string): Asked {
    const [, head = "", payload = "", signature = ""] =
      /^([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(assertion) ?? [];
    const { kid } = readSegment(Header, head);
    const claims = readSegment(Claims, payload);
    const asked = { issuer: claims.iss, subject: claims.sub, scopes: splitScopes(claims.scope) };
    this.asked.push(asked);

    const known = this.#all.get(claims.iss);
    if (!known) throw new OAuthError("invalid_grant", "Invalid grant: account not found");
    const { account, publicKey } = known;
    const namesKey = kid === undefined || kid === account.keyFile.private_key_id;
    const signed = Buffer.from(`${head}.${payload}`);
    const isGenuine = verify("sha256", signed, publicKey, Buffer.from(signature, "base64url"));
    if (account.keyDeleted || !namesKey || !isGenuine) {
      throw new OAuthError("invalid_grant", "Invalid JWT Signature.");
    }
    if (claims.aud !== TOKEN_URL) {
      throw new OAuthError("invalid_grant", "Invalid JWT: Failed audience check.");
    }
    this.#checkTimes(claims);
    this.#checkDelegation(asked, account);
    return asked;
  }

  #checkTimes({ iat, exp }: { iat: number; exp: number }): void {
    const now = this.#clock.now() / 1000;
    const isShortLived = exp > iat && exp - iat <= MAX_LIFE_SECONDS;
    if (isShortLived && iat <= now + MAX_SKEW_SECONDS && exp > now) return;
    throw new OAuthError(
      "invalid_grant",
      "Invalid JWT: Token must be a short-lived token (60 minutes) and in a reasonable timeframe. Check your iat and exp values in the JWT claim.",
    );
  }

  #checkDelegation({ subject, scopes }: Asked, account: ServiceAccount): void {
    if (scopes.length === 0 || !scopes.every(isValidScope)) {
      throw new OAuthError("invalid_scope", "Invalid OAuth scope or ID token audience provided.");
    }
    // Without a subject the token is the service account's own, and only Gmail objects.
    if (subject === undefined) return;
    if (!this.#isUser(subject)) throw new OAuthError("invalid_grant", "Invalid email or User ID");
    const delegated = account.delegatedScopes.map(fullScope);
    if (scopes.every((scope) => delegated.includes(fullScope(scope)))) return;
    throw new OAuthError(
      "unauthorized_client",
      "Client is unauthorized to retrieve access tokens using this method, or client not authorized for any of the scopes requested.",
    );
  }
}

function readSegment<Schema extends v.GenericSchema>(
  schema: Schema,
  segment: string,
): v.InferOutput<Schema> {
  const text = Buffer.from(segment, "base64url").toString();
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!result.success) throw new OAuthError("invalid_request", "Bad Request");
  return result.output;
}
