import { constants } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import type { Socket } from "node:net";
import type { Identity } from "./authority.ts";
import type { Dispatcher, Exchange, Outcome } from "./dispatcher.ts";
import type { Faults } from "./faults.ts";
import { GoogleError } from "./google-error.ts";
import { now } from "./record.ts";
import { breakConnection, sendReply } from "./respond.ts";

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const KEEP_ALIVE_MS = 240_000;
/** Every change makes a handshake. A host's OpenSSL may prefer a slow curve, and nothing resumes. */
const CHEAP_HANDSHAKE = { ecdhCurve: "X25519", secureOptions: constants.SSL_OP_NO_TICKET };

export type ServerOptions = { identity: Identity; faults: Faults; dispatcher: Dispatcher };

/** Google's end of a tunnel. It listens on no port: the proxy hands it connections. */
export function createHttpsServer({ identity, faults, dispatcher }: ServerOptions): Server {
  const connectionIds = new WeakMap<Socket, number>();
  let connections = 0;

  async function outcomeOf(incoming: IncomingMessage, exchange: Exchange): Promise<Outcome> {
    const early = faults.takeBeforeBody(exchange.request);
    if (early) {
      await early.onHit?.(exchange.request);
      if (early.reply === "reset-mid-request") return early.reply;
      // Left unread, the body fills the buffers on its way and the client can write no more.
      if (!early.applied) return "hang";
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of incoming) {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    }
    if (size > MAX_BODY_BYTES) return new GoogleError(413).toReply();
    exchange.request.body = Buffer.concat(chunks);
    return dispatcher.run(exchange);
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = dispatcher.record({
      host: (incoming.headers.host ?? "").replace(/:443$/, ""),
      method: incoming.method ?? "",
      url: incoming.url ?? "",
      headers: incoming.headers,
      body: Buffer.alloc(0),
      inBatch: false,
      connectionId: connectionIds.get(incoming.socket) ?? 0,
    });
    const exchange: Exchange = { request, parts: [] };
    const markEnded = (): void => {
      for (const record of [request, ...exchange.parts]) record.endedAt ??= now();
    };
    response.once("close", markEnded);

    const outcome = await outcomeOf(incoming, exchange).catch((error: unknown): Outcome => {
      if (!incoming.complete && response.destroyed) return "reset";
      // A fault in the sandbox or in a test's hook must not pass for one of Google's.
      console.error("The sandbox failed:", error);
      return new GoogleError(500, `The sandbox failed: ${error}`).toReply();
    });
    if (typeof outcome === "string") {
      breakConnection(response, outcome);
      if (response.headersSent) request.status = response.statusCode;
    } else {
      request.status = outcome.status;
      // Marked first: the client may start its next request before this one's `close` event.
      markEnded();
      sendReply(response, outcome);
    }
  }

  const options = { ...identity, ...CHEAP_HANDSHAKE, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer(options, serve);
  return server.prependListener("secureConnection", (socket) => {
    connectionIds.set(socket, ++connections);
  });
}
