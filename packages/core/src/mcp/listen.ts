import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { errorCode, invalidInput } from "../base/failure.ts";
import type { ToolRunner } from "../server/runner.ts";
import { HttpEndpoint } from "./http-endpoint.ts";
import { HttpExchange } from "./http-exchange.ts";
import { httpToken } from "./http-token.ts";
import { isLoopback, type ListenAddress } from "./listen-address.ts";

const MAX_CONNECTIONS = 512;
const REQUEST_TIMEOUT_MS = 30_000;

type Rejection = [status: number, message: string];

/** Serves Streamable HTTP at `/mcp` until the process is told to stop. */
export async function serveHttp(
  runner: ToolRunner,
  { host, port }: ListenAddress,
  noHttpToken: boolean,
): Promise<void> {
  const token = httpToken(runner.roster.server, noHttpToken);
  const endpoint = new HttpEndpoint(runner);
  const server = http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    const exchange = new HttpExchange(request, response);
    const rejection = checkAccess(request, token);
    if (rejection?.[0] === 401) response.setHeader("www-authenticate", "Bearer");
    if (rejection) exchange.refuse(...rejection);
    else endpoint.serve(exchange).catch(() => response.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;

  // "localhost" is whatever a hosts file says it is, so it is never looked up.
  server.listen(port, /^localhost$/i.test(host) ? "127.0.0.1" : host.replace(/[[\]]/g, ""));
  await once(server, "listening").catch((error: unknown) => {
    throw invalidInput(`Cannot listen on ${host}:${port} (${errorCode(error)}). Try another port.`);
  });
  const address = server.address();
  const boundPort = typeof address === "object" ? address?.port : port;
  process.stderr.write(`Listening on http://${host}:${boundPort}/mcp\n`);
  await once(server, "close");
}

/** Host and Origin keep web pages out, DNS rebinding included; the token keeps processes out. */
function checkAccess(request: http.IncomingMessage, token?: string): Rejection | undefined {
  const { host = "", origin, authorization = "" } = request.headers;
  if (!isLoopback(host.replace(/:\d+$/, ""))) return [403, "Host must be a loopback address."];
  if (origin !== undefined && origin !== `http://${host}`) {
    return [403, "Requests from another origin are refused."];
  }
  const offered = /^Bearer +(.*)$/i.exec(authorization)?.[1] ?? "";
  if (token !== undefined && !timingSafeEqual(digest(offered), digest(token))) {
    return [401, "Send GMAIL_MCP_HTTP_TOKEN as a bearer token."];
  }
  return request.url?.split("?")[0] === "/mcp" ? undefined : [404, "MCP is served at /mcp."];
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
