import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { isIP, Socket } from "node:net";
import querystring from "node:querystring";
import type { Duplex } from "node:stream";
import tls from "node:tls";
import { errorCode } from "../base/failure.ts";
import { proxyFor } from "./proxy.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** Node gives each of a host's addresses but the last only 250 ms, which a slow link always misses. */
const PATIENT = { autoSelectFamilyAttemptTimeout: 2000 };

/**
 * Hands a request its socket only once the tunnel is up and the certificate is verified, so until
 * `connected` is true not one byte of the request has left.
 */
export class VerifyingAgent extends https.Agent {
  connected = false;
  readonly #abandoned: AbortSignal | undefined;

  constructor(options: https.AgentOptions, abandoned?: AbortSignal) {
    super(options);
    this.#abandoned = abandoned;
  }

  override createConnection(
    { host, port }: https.RequestOptions,
    deliver?: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    const limit = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
    connect(String(host), Number(port), limit).then(
      (socket) => {
        if (this.#abandoned?.aborted) return void socket.destroy();
        this.connected = true;
        // Node only announces the agent's idle time-out; ending the socket is up to us.
        socket.setTimeout(this.options.timeout ?? 0, () => socket.destroy(coded("ETIMEDOUT")));
        deliver?.(null, socket);
      },
      // Node ignores the socket beside an error, though its types demand one.
      (error: Error) => deliver?.(error, new Socket()),
    );
    return undefined;
  }
}

export async function connect(
  host: string,
  port: number,
  signal: AbortSignal,
): Promise<tls.TLSSocket> {
  const proxy = proxyFor(host, port);
  const tunnel = proxy && (await openTunnel(proxy, `${host}:${port}`, signal));
  // Stated here so that NODE_TLS_REJECT_UNAUTHORIZED=0 has no say.
  const verified = { servername: host, rejectUnauthorized: true };
  const socket = tls.connect({ host, port, socket: tunnel, ...verified, ...PATIENT });
  socket.on("error", () => socket.destroy());
  try {
    await once(socket, "secureConnect", { signal });
    return socket.setNoDelay();
  } catch (error) {
    socket.destroy();
    throw signal.aborted ? coded("ETIMEDOUT") : error;
  }
}

async function openTunnel(proxy: URL, target: string, signal: AbortSignal): Promise<Duplex> {
  const { port, username, password } = proxy;
  const hostname = proxy.hostname.replace(/[[\]]/g, "");
  // Unlike decodeURIComponent, and like curl, this lets a password hold a bare "%".
  const auth = Buffer.from(querystring.unescape(`${username}:${password}`)).toString("base64");
  const login = (username || password) && { "proxy-authorization": `Basic ${auth}` };
  const request = (proxy.protocol === "https:" ? https : http).request({
    method: "CONNECT",
    hostname,
    port,
    path: target,
    headers: { host: target, ...login },
    servername: isIP(hostname) ? "" : hostname,
    rejectUnauthorized: true,
    agent: false,
    ...PATIENT,
  });
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => {
      request.destroy();
      reject(coded(`PROXY_${cause}`));
    };
    const giveUp = (): void => fail("ETIMEDOUT");
    signal.addEventListener("abort", giveUp);
    request.on("error", (error) => fail(errorCode(error)));
    request.on("connect", ({ statusCode }, socket) => {
      signal.removeEventListener("abort", giveUp);
      if (statusCode === 200) return resolve(socket);
      socket.destroy();
      fail(`HTTP_${statusCode}`);
    });
    request.end();
  });
}

/** An error like the system's own, of which only the code is ever shown. */
export function coded(code: string): Error {
  return Object.assign(new Error(code), { code });
}
