import { type Fault, refusals } from "@triptych-mcp/sandbox";
import { GOOGLE_TEXT, MAIL_TEXT } from "./markers.ts";
import type { Stage } from "./stage.ts";

// The faulty replies of each kind. Google's error texts quote the request, so these do too.

export type Reply = Fault["reply"];

function errorText({ job }: Stage): string {
  return `${GOOGLE_TEXT}: failed on "${job.args.subject ?? MAIL_TEXT}"`;
}

function errorOf(stage: Stage, choices: [status: number, reason?: string][]): Reply {
  const [status, reason] = stage.random.pick(choices);
  return { status, reason, message: errorText(stage) };
}

export function plainRefusal(stage: Stage): Reply {
  return errorOf(stage, [[400], [401], [403], [403, "domainPolicy"], [404], [409], [412], [413]]);
}

export function rateLimit(stage: Stage): Reply {
  return errorOf(stage, [[408], [429], [403, "rateLimitExceeded"], [403, "userRateLimitExceeded"]]);
}

/** Gmail's own words for the limits that it may apply after it has done the work. */
export function namedLimit({ random, sandbox }: Stage): Reply {
  const until = sandbox.clock.now() + random.pick([2000, 90_000, 900_000]);
  return random.pick([refusals.userRateLimit, refusals.sendingLimit, refusals.concurrency])(until);
}

export function serverError(stage: Stage): Reply {
  const page = { status: 502, body: `<html>${errorText(stage)}</html>` };
  return stage.random.oneIn(4) ? page : errorOf(stage, [[500], [502], [503], [504]]);
}

/** It points back at the sandbox, so a server that followed it would be seen doing so. */
export function redirect(stage: Stage): Reply {
  return {
    status: stage.random.pick([301, 302, 303, 307, 308]),
    headers: { location: `/${GOOGLE_TEXT}` },
    message: errorText(stage),
  };
}

export function garbage(stage: Stage): Reply {
  const text = errorText(stage);
  const body = stage.random.pick([
    `<html>${text}</html>`,
    `{"id":"${GOOGLE_TEXT}`,
    JSON.stringify([text]),
    JSON.stringify({ unexpected: text }),
    "null",
  ]);
  return { status: 200, body };
}

export function tokenRefusal(stage: Stage): Reply {
  const error = stage.random.pick(["invalid_grant", "invalid_client"]);
  return { status: 400, body: JSON.stringify({ error, error_description: errorText(stage) }) };
}

export function toolError(stage: Stage): Reply {
  const content = [{ type: "text", text: errorText(stage) }];
  return jsonRpc(stage, { result: { resultType: "complete", isError: true, content } });
}

export function protocolError(stage: Stage): Reply {
  const code = stage.random.pick([-32603, -32000]);
  return jsonRpc(stage, { error: { code, message: errorText(stage), data: errorText(stage) } });
}

function jsonRpc({ random }: Stage, message: object): Reply {
  const body = JSON.stringify({ jsonrpc: "2.0", id: null, ...message });
  if (random.oneIn(2)) return { status: 200, body };
  return {
    status: 200,
    headers: { "content-type": "text/event-stream" },
    body: `data: ${body}\n\n`,
  };
}
