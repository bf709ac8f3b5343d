import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import {
  CancelledNotificationSchema,
  ErrorCode,
  isInitializeRequest,
} from "@modelcontextprotocol/sdk/types.js";
import { errorCode, invalidInput } from "../base/failure.ts";
import type { ToolRunner } from "../server/runner.ts";
import { HttpSessions } from "./http-sessions.ts";
import { IncomingMessage, type Refusal, refusal } from "./incoming.ts";
import { isLoopback, type ListenAddress } from "./listen-address.ts";

const MAX_CONNECTIONS = 512;
const REQUEST_TIMEOUT_MS = 30_000;

type Rejection = [status: number, body: Refusal];

/** Serves Streamable HTTP at `/mcp` until the process is told to stop. */
export async function serveHttp(runner: ToolRunner, { host, port }: ListenAddress): Promise<void> {
  const token = accessToken(runner);
  const sessions = new HttpSessions(runner);
  const server = http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    Promise.resolve(checkAccess(request, token) ?? route(request, response, sessions)).then(
      (rejection) => rejection && answer(response, rejection),
      () => response.destroy(),
    );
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

function accessToken({ roster }: ToolRunner): string | undefined {
  const token = process.env.GMAIL_MCP_HTTP_TOKEN?.trim();
  if (token === "") throw invalidInput("GMAIL_MCP_HTTP_TOKEN is blank. Give it a random secret.");
  if (token === undefined && roster.server.risk === "HIGH") {
    throw invalidInput(
      "Any local process can reach a loopback port. Set GMAIL_MCP_HTTP_TOKEN to a random secret.",
    );
  }
  return token;
}

/** Host and Origin keep web pages out, DNS rebinding included; the token keeps processes out. */
function checkAccess(request: http.IncomingMessage, token?: string): Rejection | undefined {
  const { host = "", origin, authorization = "" } = request.headers;
  if (!isLoopback(host.replace(/:\d+$/, "")))
    return reject(403, "Host must be a loopback address.");
  if (origin !== undefined && origin !== `http://${host}`) {
    return reject(403, "Requests from another origin are refused.");
  }
  const offered = /^Bearer +(.*)$/i.exec(authorization)?.[1] ?? "";
  if (token !== undefined && !timingSafeEqual(digest(offered), digest(token))) {
    return reject(401, "Send GMAIL_MCP_HTTP_TOKEN as a bearer token.");
  }
  return request.url?.split("?")[0] === "/mcp" ? undefined : reject(404, "MCP is served at /mcp.");
}

async function route(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  sessions: HttpSessions,
): Promise<Rejection | undefined> {
  const incoming = new IncomingMessage();
  for await (const chunk of request) incoming.add(chunk);
  const body = incoming.finish();
  if (body && "refusal" in body) {
    return [body.refusal.result ? 200 : body.tooLarge ? 413 : 400, body.refusal];
  }

  const id = request.headers["mcp-session-id"];
  if (!id && !isInitializeRequest(body?.json)) return reject(400, "Send initialize first.");
  const session = id ? sessions.find(String(id)) : await sessions.open();
  if (!session) {
    return id
      ? reject(404, "That session has ended. Send initialize again.")
      : reject(503, "Too many clients are connected. Close one and try again.");
  }
  session.openRequests += 1;
  response.on("close", () => {
    session.openRequests -= 1;
  });
  await session.transport.handleRequest(request, response, body?.json ?? null);
  // A cancelled call is never answered, so the SDK would hold its connection open for good.
  const cancelled = CancelledNotificationSchema.safeParse(body?.json).data?.params.requestId;
  if (cancelled !== undefined) session.transport.closeSSEStream(cancelled);
  return undefined;
}

function reject(status: number, message: string): Rejection {
  return [status, refusal(ErrorCode.InvalidRequest, message)];
}

function answer(response: http.ServerResponse, [status, body]: Rejection): void {
  const challenge = status === 401 && { "www-authenticate": "Bearer" };
  response.writeHead(status, { "content-type": "application/json", ...challenge });
  response.end(JSON.stringify(body));
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
