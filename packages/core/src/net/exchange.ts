import type { Agent } from "node:https";
import { Gaxios } from "gaxios";
import { errorCode, Failure } from "../base/failure.ts";
import { coded, VerifyingAgent } from "./agent.ts";
import { proxyFor } from "./proxy.ts";
import type { Reply } from "./reply.ts";

export interface Outgoing {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  url: URL;
  headers: Record<string, string>;
  body?: string | Buffer;
  maxReplyBytes: number;
  /** A reused socket that has gone stale fails just like a lost reply, so a change gets its own. */
  freshConnection: boolean;
}

/** No whole reply came. `dispatched` is false only if the request provably never left. */
export interface Broken {
  dispatched: boolean;
  failure: Failure;
}

const SILENT_READ_MS = 15_000;
const sharedAgent = new VerifyingAgent({ keepAlive: true, timeout: SILENT_READ_MS });
const transport = new Gaxios();

/** One request, tried once. The library's retries, redirects and proxy handling are all off. */
export async function exchange(outgoing: Outgoing, signal: AbortSignal): Promise<Reply | Broken> {
  const { method, url, headers, body, maxReplyBytes, freshConnection } = outgoing;
  // A malformed proxy setting fails here, before the library can wrap the explanation.
  proxyFor(url.hostname, Number(url.port || 443));
  const attempt = new AbortController();
  const abandon = (): void => attempt.abort();
  const agent = freshConnection ? new VerifyingAgent({}, attempt.signal) : sharedAgent;

  // The library throws an uncaught exception if a request with a body is aborted before it starts.
  // It asks for the agent in the same tick as it starts, so the signals are linked only then.
  const linkAndGiveAgent = (): Agent => {
    signal.throwIfAborted();
    signal.addEventListener("abort", abandon);
    return agent;
  };

  try {
    const response = await transport.request<string>({
      method,
      url,
      headers,
      body,
      agent: linkAndGiveAgent,
      signal: attempt.signal,
      retry: false,
      redirect: "manual",
      maxContentLength: maxReplyBytes,
      responseType: "text",
      validateStatus: () => true,
      errorRedactor: false,
    });
    return { status: response.status, headers: response.headers, text: response.data };
  } catch (error) {
    abandon();
    // A call's signal says why it aborted. Any other signal is a time limit.
    const cause = signal.aborted ? coded("ETIMEDOUT") : error;
    const failure = signal.reason instanceof Failure ? signal.reason : explain(cause);
    return { dispatched: !freshConnection || agent.connected, failure };
  } finally {
    signal.removeEventListener("abort", abandon);
  }
}

export function explain(error: unknown): Failure {
  const code = errorCode(error);
  if (error instanceof Error && /over (the )?limit/.test(error.message)) {
    return new Failure(
      "invalid_response",
      "Google's reply passed the size limit. Try again, or ask for less: one message instead of a thread.",
      { retryable: true },
    );
  }
  if (/CERT|SIGNATURE|ISSUER/.test(code)) {
    return new Failure(
      "unavailable",
      `The TLS certificate is not trusted (${code}). If a proxy inspects traffic, the operator must name its CA file in NODE_EXTRA_CA_CERTS.`,
    );
  }
  const message = code.startsWith("PROXY_")
    ? `The proxy gave no tunnel to Google (${code}). Try again; if it lasts, the operator must check HTTPS_PROXY and NO_PROXY.`
    : `The connection to Google failed (${code}). Try again; if it lasts, check the network.`;
  return new Failure("unavailable", message, { retryable: true });
}
