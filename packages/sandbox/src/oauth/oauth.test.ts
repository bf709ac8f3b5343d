import { createHash } from "node:crypto";
import { json, text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { startSandbox } from "../index.ts";
import { open } from "../test-client.ts";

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
