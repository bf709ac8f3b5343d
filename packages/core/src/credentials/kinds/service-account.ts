import { createPrivateKey, type KeyObject, sign } from "node:crypto";
import * as v from "valibot";
import { invalidInput } from "../../base/failure.ts";
import { parseJson } from "../../base/json.ts";
import { Filled, readPrivateFile } from "../credential-file.ts";
import { TOKEN_URL } from "../names.ts";
import { checkScopes } from "../scopes.ts";
import { ACCESS_TOKEN, type CredentialSource, digest, type TokenSettings } from "../tokens.ts";
import { type Issued, RenewedTokens } from "./renewed-tokens.ts";

const ASSERTION_SECONDS = 3600;
const NEW_KEY = "Download a new JSON key of the service account from Google's Cloud console.";
const ADMIN_PAGE = "Security > API controls > Domain-wide delegation, in the Admin console";

// Neither token_uri nor universe_domain is read: a key file must not choose where its token comes from.
const KeyFile = v.object({
  type: v.literal("service_account"),
  client_email: Filled,
  private_key: Filled,
  private_key_id: v.optional(v.string()),
  /** Errors show this, so it has to be the number that it should be. */
  client_id: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\d{1,30}$/))), undefined),
});
type KeyFile = v.InferOutput<typeof KeyFile>;

const TokenReply = v.object({
  access_token: v.pipe(v.string(), v.regex(ACCESS_TOKEN)),
  expires_in: v.optional(v.number()),
  scope: v.optional(v.string()),
});

/** Workspace's domain-wide delegation: the key signs a request for one user's token (RFC 7523). */
export function serviceAccountSource(
  path: string,
  subject: string,
  { scopes, userAgent }: TokenSettings,
): CredentialSource {
  signingKey(path, readKeyFile(path));
  const remedy = `The operator must check ${ADMIN_PAGE}.`;

  async function issue(): Promise<Issued> {
    const file = readKeyFile(path);
    const form = new URLSearchParams({
      grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
      assertion: signAssertion(file, signingKey(path, file), subject, scopes.needed),
    });
    const { askForToken, unreadableToken } = await import("../token-endpoint.ts");
    const explain = (refusal: string): string => causeOf(refusal, file, scopes.needed);
    const reply = v.safeParse(TokenReply, await askForToken(String(form), userAgent, explain));
    if (!reply.success) throw unreadableToken();
    const { access_token, expires_in, scope } = reply.output;
    // RFC 6749 §5.1: a reply without a scope grants what was asked for.
    if (scope) checkScopes(scope, scopes, remedy);
    return {
      token: access_token,
      lifetimeMs: expires_in === undefined ? undefined : expires_in * 1000,
      issuer: "Google",
      scopesChecked: true,
    };
  }

  const currentGrant = (): string => digest(JSON.stringify(readKeyFile(path)));
  return {
    origin: `the service account key ${path}`,
    inPrivateFile: true,
    tokens: new RenewedTokens({ remedy, currentGrant, issue }),
  };
}

function readKeyFile(path: string): KeyFile {
  const json = parseJson(readPrivateFile(path, NEW_KEY));
  if (json === undefined) throw invalidInput(`${path} is not JSON. ${NEW_KEY}`);
  const file = v.safeParse(KeyFile, json);
  if (file.success) return file.output;
  throw invalidInput(
    `${path} is not a service account key, which holds "type": "service_account", client_email and private_key. ${NEW_KEY}`,
  );
}

function signingKey(path: string, { private_key }: KeyFile): KeyObject {
  try {
    const key = createPrivateKey(private_key);
    if (key.asymmetricKeyType === "rsa") return key;
  } catch {
    // OpenSSL's reason is of no use to the operator.
  }
  throw invalidInput(`The private_key in ${path} is not an RSA key in PEM form. ${NEW_KEY}`);
}

function signAssertion(file: KeyFile, key: KeyObject, subject: string, scopes: string[]): string {
  const now = Math.floor(Date.now() / 1000);
  const header = { alg: "RS256", typ: "JWT", kid: file.private_key_id };
  const claims = {
    iss: file.client_email,
    sub: subject,
    scope: scopes.join(" "),
    aud: TOKEN_URL,
    iat: now,
    exp: now + ASSERTION_SECONDS,
  };
  const signed = [header, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), key).toString("base64url")}`;
}

/** Google tells several causes of `invalid_grant` apart only by its description. */
function causeOf(refusal: string, { client_id }: KeyFile, scopes: string[]): string {
  const client = client_id ? `the client id ${client_id}` : "the key's client_id";
  const delegate = `A Workspace super administrator must list ${client} with exactly ${scopes.join(",")} under ${ADMIN_PAGE}. That can take a day to apply.`;
  const causes: [RegExp, string][] = [
    [/unauthorized_client/, `The domain has not delegated to this service account. ${delegate}`],
    [/access_denied/, `The delegation leaves out a scope of this profile. ${delegate}`],
    [
      /invalid_scope/,
      "Google does not know a scope that this profile asks for. Upgrade this server, or report this as a bug.",
    ],
    [
      /disabled_client/,
      "The service account or its key is disabled. Enable it in Google's Cloud console.",
    ],
    [
      /deleted_client|invalid_client|account not found/i,
      "Google knows no such service account. Restore it in the Cloud console, or make another and delegate to that.",
    ],
    [/signature/i, `The service account's key was deleted, or is not this account's. ${NEW_KEY}`],
    [/short-lived/i, "This machine's clock is too far from Google's. Set it right."],
    [
      /email|user id/i,
      "The domain has no user with the --subject address. Give the primary address of a Workspace user; delegation cannot reach a personal account.",
    ],
  ];
  return (
    causes.find(([pattern]) => pattern.test(refusal))?.[1] ??
    `Google refused the service account. Check its key, --subject, and ${ADMIN_PAGE}.`
  );
}
