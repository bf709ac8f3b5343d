import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { Failure } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { exchange } from "../net/exchange.ts";
import { isSuccess, type Reply } from "../net/reply.ts";
import { TOKEN_URL } from "./names.ts";
import { GrantRefused } from "./scopes.ts";

const TIMEOUT_MS = 15_000;
const RETRY_WAITS_MS = [250, 500];

const Refusal = v.object({ error: v.string() });
/** These pass by themselves, whatever their status. */
const PASSING_ERRORS = [
  "internal_failure",
  "server_error",
  "temporarily_unavailable",
  "rate_limit_exceeded",
];

/** Reads the text of a refusal, and gives its cause and remedy in our own words. */
type Explain = (refusal: string) => string;

/** Posts a form to Google's token endpoint, and gives the JSON of its answer. */
export async function askForToken(
  form: string,
  userAgent: string,
  explain: Explain,
): Promise<unknown> {
  const waits = [...RETRY_WAITS_MS];
  for (;;) {
    const reply = await post(form, userAgent);
    const json = parseJson(reply.text) ?? {};
    if (isSuccess(reply)) return json;
    const error = v.is(Refusal, json) ? json.error : "";
    const waitMs = PASSING_ERRORS.includes(error) ? waits.shift() : undefined;
    if (waitMs === undefined) throw refusal(reply, error, explain);
    await sleep(waitMs);
  }
}

export function unreadableToken(): Failure {
  return new Failure("invalid_response", "Google's token reply could not be read. Try again.", {
    retryable: true,
  });
}

async function post(body: string, userAgent: string): Promise<Reply> {
  const result = await exchange(
    {
      method: "POST",
      url: new URL(TOKEN_URL),
      headers: { "content-type": "application/x-www-form-urlencoded", "user-agent": userAgent },
      body,
      maxReplyBytes: 64 * 1024,
    },
    AbortSignal.timeout(TIMEOUT_MS),
  );
  if ("failure" in result) throw result.failure;
  return result;
}

function refusal({ status: httpStatus, text }: Reply, error: string, explain: Explain): Failure {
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
  if (parseJson(text) === undefined) {
    const message = "The request for a token was refused with a page that is not Google's answer.";
    return new Failure("unavailable", `${message} Check the proxy or firewall.`, { httpStatus });
  }
  return new GrantRefused("unauthorized", explain(text), { httpStatus });
}
