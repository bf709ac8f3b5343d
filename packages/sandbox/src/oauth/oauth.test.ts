import { createHash, sign } from "node:crypto";
import { json, text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { startSandbox, tokenRefusals } from "../index.ts";
import { callGmail, open } from "../test-client.ts";

const sandbox = await startSandbox({ mail: "none" });
afterAll(() => sandbox.close());
const { oauth } = sandbox;

const SEND = "https://www.googleapis.com/auth/gmail.send";
const LABELS = "https://www.googleapis.com/auth/gmail.labels";
const redirect_uri = "http://127.0.0.1:4567/";
const code_verifier = "v".repeat(43);

const consentUrl = (extra = {}) =>
  `https://accounts.google.com/o/oauth2/v2/auth?${new URLSearchParams({
    client_id: oauth.client.client_id,
    redirect_uri,
    response_type: "code",
    scope: `${SEND} ${LABELS}`,
    state: "s1",
    code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
    code_challenge_method: "S256",
    ...extra,
  })}`;
const post = async (path, form) =>
  json(
    await open(sandbox, `https://oauth2.googleapis.com/${path}`, {
      body: String(new URLSearchParams(form)),
    }),
  );
const exchange = (redirected, extra = {}) =>
  post("token", {
    ...oauth.client,
    grant_type: "authorization_code",
    code: new URL(redirected).searchParams.get("code"),
    redirect_uri,
    code_verifier,
    ...extra,
  });
const refresh = (refresh_token) =>
  post("token", { ...oauth.client, grant_type: "refresh_token", refresh_token });

test("a code works once, for the scopes left ticked", async () => {
  const redirected = oauth.consent(consentUrl(), { untick: ["gmail.labels"] });
  const tokens = await exchange(redirected);
  expect(tokens.scope).toBe(SEND);
  expect((await exchange(redirected)).error).toBe("invalid_grant");
  expect((await post("tokeninfo", { access_token: tokens.access_token })).scope).toBe(SEND);
});

test.each([
  [{ code_verifier: "w".repeat(43) }, "invalid_grant"],
  [{ client_secret: "" }, "invalid_request"],
  [{ client_secret: "wrong" }, "invalid_client"],
  [{ redirect_uri: "http://127.0.0.1:4568/" }, "redirect_uri_mismatch"],
])("an exchange with %o is %s", async (change, error) => {
  expect((await exchange(oauth.consent(consentUrl()), change)).error).toBe(error);
});

test("the consent page escapes its hint, and its form allows or denies", async () => {
  const url = consentUrl({ login_hint: "<i>@example.com" });
  expect(await text(await open(sandbox, url))).toContain("&lt;i&gt;@example.com");
  const allowed = await open(sandbox, url, { body: `decision=allow&scope=${LABELS}` });
  expect((await exchange(allowed.headers.location)).scope).toBe(LABELS);
  const denied = await open(sandbox, url, { body: `decision=deny&scope=${LABELS}` });
  expect(denied.headers.location).toBe(`${redirect_uri}?state=s1&error=access_denied`);
});

test("rotation ends the old refresh token, and revoking one token ends them all", async () => {
  const [first, other] = [oauth.credential(["gmail.send"]), oauth.credential(["gmail.labels"])];
  expect(await refresh(first.refresh_token)).not.toHaveProperty("refresh_token");
  oauth.settings.rotateRefreshTokens = true;
  const rotated = await refresh(first.refresh_token);
  expect((await refresh(first.refresh_token)).error).toBe("invalid_grant");
  expect(await post("revoke", { token: rotated.refresh_token })).toEqual({});
  expect((await refresh(other.refresh_token)).error).toBe("invalid_grant");
});

test("a consent given as someone else opens their mailbox, and is revoked apart", async () => {
  const own = oauth.credential(["gmail.send"]);
  const url = consentUrl({ scope: "https://www.googleapis.com/auth/gmail.readonly" });
  const tokens = await exchange(oauth.consent(url, { as: "bo@example.com", add: ["profile"] }));
  expect(tokens.scope).toMatch(/gmail\.readonly \S+\/userinfo\.profile$/);
  sandbox.mailboxOf("bo@example.com").fill(2);
  expect(await callGmail(sandbox, tokens.access_token, "GET /profile")).toMatchObject({
    emailAddress: "bo@example.com",
    messagesTotal: 2,
  });
  await post("revoke", { token: tokens.refresh_token });
  expect((await refresh(tokens.refresh_token)).error).toBe("invalid_grant");
  expect((await refresh(own.refresh_token)).scope).toBe(SEND);
});

test("a grant that will lapse says when, and then lapses", async () => {
  expect(await exchange(oauth.consent(consentUrl()))).not.toHaveProperty(
    "refresh_token_expires_in",
  );
  Object.assign(oauth.settings, { refreshTokenSeconds: 604_799, rotateRefreshTokens: false });
  const { refresh_token, refresh_token_expires_in } = await exchange(oauth.consent(consentUrl()));
  expect(refresh_token_expires_in).toBe(604_799);
  sandbox.clock.advance(604_000_000);
  expect((await refresh(refresh_token)).refresh_token_expires_in).toBeLessThanOrEqual(799);
  sandbox.clock.advance(799_000);
  expect((await refresh(refresh_token)).error).toBe("invalid_grant");
});

test.each([
  ["internalFailure", { error: "internal_failure" }],
  ["deletedClient", { error: "deleted_client" }],
  ["invalidRapt", { error: "invalid_grant", error_subtype: "invalid_rapt" }],
])("the fault %s answers %o", async (name, body) => {
  sandbox.faults.inject({ on: "token", reply: tokenRefusals[name] });
  expect(await refresh(oauth.credential(["gmail.send"]).refresh_token)).toMatchObject(body);
});

const robot = oauth.serviceAccounts.create(["gmail.labels"]);
function delegate(change = () => ({}), key = robot.keyFile.private_key) {
  const iat = Math.floor(sandbox.clock.now() / 1000);
  const { client_email: iss, token_uri: aud } = robot.keyFile;
  const claims = { iss, aud, sub: oauth.account, scope: LABELS, iat, exp: iat + 3600 };
  const signed = [{ alg: "RS256" }, { ...claims, ...change(iat) }]
    .map((segment) => Buffer.from(JSON.stringify(segment)).toString("base64url"))
    .join(".");
  return post("token", {
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion: `${signed}.${sign("sha256", Buffer.from(signed), key).toString("base64url")}`,
  });
}

test("a service account gets what it asks for, and no mailbox without a subject", async () => {
  const tokens = await delegate();
  expect(Object.keys(tokens)).toEqual(["access_token", "expires_in", "token_type"]);
  expect(oauth.serviceAccounts.asked).toMatchObject([{ subject: oauth.account, scopes: [LABELS] }]);
  expect((await callGmail(sandbox, tokens.access_token, "GET /labels")).status).toBe(200);
  expect((await callGmail(sandbox, tokens.access_token, "GET /profile")).status).toBe(403);
  const { access_token } = await delegate(() => ({ sub: undefined }));
  const { error } = await callGmail(sandbox, access_token, "GET /labels");
  expect(error.status).toBe("FAILED_PRECONDITION");
});

test.each([
  ["unauthorized_client", "not authorized", () => ({ scope: `${LABELS} ${SEND}` })],
  ["invalid_scope", "scope", () => ({ scope: "gmail.labels" })],
  ["invalid_grant", "email", () => ({ sub: "nobody@example.com" })],
  ["invalid_grant", "account not found", () => ({ iss: "nobody@example.com" })],
  ["invalid_grant", "audience", () => ({ aud: "https://example.com/token" })],
  ["invalid_grant", "short-lived", (now) => ({ exp: now + 3601 })],
  ["invalid_grant", "short-lived", (now) => ({ iat: now + 900, exp: now + 1000 })],
  ["invalid_grant", "short-lived", (now) => ({ iat: now - 900, exp: now - 1 })],
])("an assertion is refused with %s, about %s", async (error, words, change) => {
  const error_description = expect.stringContaining(words);
  expect(await delegate(change)).toEqual({ error, error_description });
});

test("another account's key, or a deleted one, makes a bad signature", async () => {
  const { private_key } = oauth.serviceAccounts.create([]).keyFile;
  expect((await delegate(undefined, private_key)).error_description).toContain("Signature");
  robot.keyDeleted = true;
  expect((await delegate()).error_description).toContain("Signature");
});
