import { once } from "node:events";
import type { ClientRequest, IncomingMessage } from "node:http";
import https from "node:https";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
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
  /**
   * Connections to reuse. A reused socket that has gone stale fails just like a lost reply, so a
   * change names none and gets a connection of its own.
   */
  pool?: https.Agent;
}

/** No whole reply came. `dispatched` is false only if the request provably never left whole. */
export interface Broken {
  dispatched: boolean;
  failure: Failure;
}

const SILENT_READ_MS = 15_000;
/** Enough of a body's end that what comes before it can be taken for no whole request. */
const HELD_BACK_BYTES = 1024;

/** Each chunk is a trip to another thread, and a thread unpacks to hundreds of kilobytes. */
const UNPACKING = { chunkSize: 256 * 1024 };

class ReplyTooLarge extends Error {}

export function connectionPool(): https.Agent {
  return new VerifyingAgent({ keepAlive: true, timeout: SILENT_READ_MS });
}

/** One request, tried once. No redirect is followed. */
export async function exchange(outgoing: Outgoing, signal: AbortSignal): Promise<Reply | Broken> {
  const { method, url, headers, body, maxReplyBytes, pool } = outgoing;
  // A malformed proxy setting fails here, with its own explanation.
  proxyFor(url.hostname, Number(url.port || 443));
  const own = pool ? undefined : new VerifyingAgent({}, signal);
  let upload = { isWhole: false };
  try {
    signal.throwIfAborted();
    const request = https.request(url, { method, headers, agent: own ?? pool, signal });
    // Once the reply has begun, its own stream reports what goes wrong.
    request.on("error", () => {});
    upload = sendBody(request, typeof body === "string" ? Buffer.from(body) : body);
    const [response] = await once(request, "response", { signal });
    return await readReply(response, maxReplyBytes);
  } catch (error) {
    // A call's signal says why it aborted. Any other signal is a time limit.
    const cause = signal.aborted ? coded("ETIMEDOUT") : error;
    const failure = signal.reason instanceof Failure ? signal.reason : explain(cause);
    return { dispatched: !own || (own.connected && upload.isWhole), failure };
  } finally {
    // Whatever ended the exchange, no more of this request may leave.
    own?.destroy();
  }
}

/** The end of a body goes only after the rest has, so until `isWhole` Google cannot act on it. */
function sendBody(request: ClientRequest, body: Buffer | undefined): { isWhole: boolean } {
  if (!body || body.length <= HELD_BACK_BYTES) {
    request.end(body);
    return { isWhole: true };
  }
  const upload = { isWhole: false };
  request.setHeader("content-length", body.length);
  request.write(body.subarray(0, -HELD_BACK_BYTES), (error) => {
    if (error || request.destroyed || request.socket?.destroyed) return;
    upload.isWhole = true;
    request.end(body.subarray(-HELD_BACK_BYTES));
  });
  return upload;
}

async function readReply(response: IncomingMessage, maxBytes: number): Promise<Reply> {
  const { statusCode: status = 0, headers } = response;
  const isPacked = headers["content-encoding"] === "gzip" && status !== 204;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of isPacked
    ? pipeline(response, createGunzip(UNPACKING), () => {})
    : response) {
    size += chunk.length;
    if (size > maxBytes) throw new ReplyTooLarge();
    chunks.push(chunk);
  }
  const get = (name: string): string | null => headers[name]?.toString() ?? null;
  return { status, headers: { get }, text: Buffer.concat(chunks).toString() };
}

export function explain(error: unknown): Failure {
  const code = errorCode(error);
  if (error instanceof ReplyTooLarge) {
    // Another try would only download the same reply again.
    return new Failure(
      "invalid_response",
      "Google's reply passed the size limit. Ask for less, such as one message instead of a thread. A file this large can be opened only in Gmail.",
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
