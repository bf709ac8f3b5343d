import { unlessAborted } from "../base/abort.ts";
import type { Call } from "../base/call.ts";
import { Failure } from "../base/failure.ts";
import type { Broken } from "../net/exchange.ts";
import { type Reply, timeOf } from "../net/reply.ts";
import { type Account, userAgent } from "./account.ts";
import { type ApiRequest, type Endpoint, permittedUrl, priceOf } from "./endpoint.ts";

/** One operation's way to Google: whose mailbox, what it may ask for, and for how long. */
export interface Session {
  account: Account;
  call: Call;
  /** The credential that the call began under. It makes no request under another. */
  grant: string;
  endpoints: readonly Endpoint[];
  /** For a read that is not worth a prompt: Google is told that no one can be asked. */
  isUnattended?: boolean;
}

const MAX_REPLY_BYTES = 8 * 2 ** 20;

/** One authorised attempt. It throws only before anything is dispatched. */
export async function attempt(
  session: Session,
  request: ApiRequest<unknown>,
): Promise<Reply | Broken> {
  const { account, call } = session;
  const { endpoint, body } = request;
  const url = permittedUrl(request, session.endpoints);
  const { connectionPool, exchange } = await import("../net/exchange.ts");
  const token = await unlessAborted(account.tokens.get(), call.signal);
  if (account.tokens.currentGrant() !== session.grant) {
    const message =
      "The credential was replaced during this call, so it went no further. Call again.";
    throw new Failure("unauthorized", message, { retryable: true });
  }
  call.signal.throwIfAborted();

  const noteReply = account.witness?.(request);
  call.usage.requests += 1;
  call.usage.quotaUnits += priceOf(request);
  call.usage.mayHaveChanged ||= endpoint.changes;
  account.pool ??= connectionPool();
  const result = await exchange(
    {
      method: endpoint.method,
      url,
      headers: {
        ...request.headers,
        ...(body && { "content-type": body.type }),
        authorization: `Bearer ${token}`,
        "accept-encoding": "gzip",
        "user-agent": userAgent(account.asker),
      },
      body: body?.content,
      maxReplyBytes: request.maxReplyBytes ?? MAX_REPLY_BYTES,
      pool: endpoint.changes ? undefined : account.pool,
    },
    call.signal,
  );
  if ("failure" in result) return result;
  noteReply?.(result);
  if (result.status === 401) account.tokens.drop(token);
  account.clockOffsetMs = timeOf(result) - Date.now();
  return result;
}

/** A 401 to a request, as opposed to a refusal to issue a token at all. */
export class TokenRefused extends Failure {
  constructor({ tokens }: Account) {
    super("unauthorized", `Google refused the access token. ${tokens.remedy}`, { httpStatus: 401 });
  }
}
