import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { constants, gzipSync } from "node:zlib";
import type { Breakage } from "./faults.ts";
import type { Reply } from "./service.ts";

const JSON_HEADERS = { "content-type": "application/json; charset=UTF-8" };
const OPENING = '{"id":"';
const FILLER = Buffer.alloc(64 * 1024, "a");
const DRIP_INTERVAL_MS = 100;

/** Google compresses only for a client that also says "gzip" in its User-Agent. */
export function compressed(reply: Reply, asked: IncomingHttpHeaders): Reply {
  const wanted =
    asked["accept-encoding"]?.includes("gzip") && asked["user-agent"]?.includes("gzip");
  if (!wanted || !reply.body?.length) return reply;
  return {
    status: reply.status,
    headers: { ...reply.headers, "content-encoding": "gzip" },
    body: gzipSync(reply.body, { level: constants.Z_BEST_SPEED }),
  };
}

export function sendReply(response: ServerResponse, { status, headers, body }: Reply): void {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  response.end(body);
}

export function breakConnection(response: ServerResponse, breakage: Breakage): void {
  if (response.destroyed || breakage === "hang") return;
  if (breakage === "reset" || breakage === "reset-mid-request") {
    response.destroy();
    return;
  }

  response.writeHead(200, JSON_HEADERS);
  if (breakage === "reset-mid-reply") {
    response.write(OPENING, () => response.destroy());
  } else if (breakage === "drip") {
    response.write(OPENING);
    const timer = setInterval(() => response.write("a"), DRIP_INTERVAL_MS);
    response.once("close", () => clearInterval(timer));
  } else {
    const flood = (): void => {
      // Through `setImmediate`, so that a fast reader cannot starve the other connections.
      if (!response.destroyed) response.write(FILLER, () => setImmediate(flood));
    };
    response.write(OPENING, flood);
  }
}
