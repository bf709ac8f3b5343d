import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { Failure } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { exchange } from "../net/exchange.ts";
import { isSuccess, type Reply } from "../net/reply.ts";
import { TOKEN_HOST } from "./names.ts";

const TIMEOUT_MS = 15_000;
const RETRY_WAITS_MS = [250, 500];

const Refusal = v.object({ error: v.string() });
/** Google's own libraries retry these, whatever their status. */
const PASSING_ERRORS = ["internal_failure", "server_error", "temporarily_unavailable"];

/** Posts a form to Google's token endpoint, and gives the JSON of its answer. */
export async function askForToken(
  form: string,
  { userAgent, remedy }: { userAgent: string; remedy: string },
): Promise<unknown> {
  const waits = [...RETRY_WAITS_MS];
  for (;;) {
    const reply = await post(form, userAgent);
    const json = parseJson(reply.text) ?? {};
    if (isSuccess(reply)) return json;
    const error = v.is(Refusal, json) ? json.error : "";
    const waitMs = PASSING_ERRORS.includes(error) ? waits.shift() : undefined;
    if (waitMs === undefined) throw refusal(reply, error, remedy);
    await sleep(waitMs);
  }
}

async function post(body: string, userAgent: string): Promise<Reply> {
  const result = await exchange(
    {
      method: "POST",
      url: new URL(`https://${TOKEN_HOST}/token`),
      headers: { "content-type": "application/x-www-form-urlencoded", "user-agent": userAgent },
      body,
      maxReplyBytes: 64 * 1024,
    },
    AbortSignal.timeout(TIMEOUT_MS),
  );
  if ("failure" in result) throw result.failure;
  return result;
}

function refusal({ status: httpStatus, text }: Reply, error: string, remedy: string): Failure {
  if (
    httpStatus === 408 ||
    httpStatus === 429 ||
    httpStatus >= 500 ||
    PASSING_ERRORS.includes(error)
  ) {
    const message = "Google's token service is not available just now. Try again shortly.";
    return new Failure("unavailable", message, { httpStatus, retryable: true });
  }
  if (httpStatus < 400) {
    const message = "The token service answered with a redirect, which is never followed.";
    return new Failure("rejected", `${message} Check the proxy.`, { httpStatus });
  }
  if (text.includes("admin_policy_enforced")) {
    const message = "A Workspace policy blocks this OAuth client. Ask the domain's administrator.";
    return new Failure("forbidden", message, { httpStatus });
  }
  return new Failure("unauthorized", `${causeOf(text)} ${remedy}`, { httpStatus });
}

function causeOf(text: string): string {
  if (text.includes("invalid_rapt")) {
    return "The Workspace administrator limits how long a session lasts, and this one has ended. They can exempt this app; until then each session needs a new login.";
  }
  if (text.includes("invalid_grant")) {
    return "The grant was revoked or has expired (after seven days, if the OAuth client is in Testing).";
  }
  if (text.includes("deleted_client")) {
    return "The OAuth client was deleted. Restore it in the Cloud console, or create another and log in with its --client-file.";
  }
  return "Google refused the OAuth client's id or secret. It shows a secret only once, so add a new secret to the client in the Cloud console, and log in with that --client-file.";
}
