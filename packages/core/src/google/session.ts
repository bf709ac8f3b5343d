import { unlessAborted } from "../base/abort.ts";
import type { Call } from "../base/call.ts";
import { Failure, type UnknownOutcome } from "../base/failure.ts";
import type { TokenSource } from "../credentials/tokens.ts";
import type { Broken } from "../net/exchange.ts";
import type { Reply } from "../net/reply.ts";
import { type ApiRequest, type Endpoint, permittedUrl } from "./endpoint.ts";

/** One tool call's way to Google: who asks, what it may ask for, and for how long. */
export interface Session {
  call: Call;
  tokens: TokenSource;
  endpoints: readonly Endpoint[];
  client: { name: string; version: string };
  unknownOutcome: UnknownOutcome;
}

const MAX_REPLY_BYTES = 8 * 2 ** 20;

/** Google compresses replies only for a User-Agent that holds the word "gzip". */
export function userAgent({ name, version }: Session["client"]): string {
  return `triptych-${name}/${version} (MCP server for AI agents; gzip)`;
}

/** One authorised attempt. It throws only before anything is dispatched. */
export async function attempt(
  session: Session,
  request: ApiRequest<unknown>,
): Promise<Reply | Broken> {
  const { call, tokens } = session;
  const { endpoint, body } = request;
  const url = permittedUrl(request, session.endpoints);
  const { exchange } = await import("../net/exchange.ts");
  const token = await unlessAborted(tokens.get(), call.signal);
  call.signal.throwIfAborted();

  call.usage.requests += 1;
  call.usage.quotaUnits += request.quotaUnits ?? endpoint.quotaUnits;
  call.usage.mayHaveChanged ||= endpoint.changes;
  const result = await exchange(
    {
      method: endpoint.method,
      url,
      headers: {
        ...request.headers,
        ...(body && { "content-type": body.type }),
        authorization: `Bearer ${token}`,
        "accept-encoding": "gzip",
        "user-agent": userAgent(session.client),
      },
      body: body?.content,
      maxReplyBytes: request.maxReplyBytes ?? MAX_REPLY_BYTES,
      freshConnection: endpoint.changes,
    },
    call.signal,
  );
  if ("status" in result && result.status === 401) tokens.drop(token);
  return result;
}

export function tokenRefused({ tokens }: Session): Failure {
  return new Failure("unauthorized", `Google refused the access token. ${tokens.remedy}`, {
    httpStatus: 401,
  });
}
