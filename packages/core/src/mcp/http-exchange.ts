import type http from "node:http";
import { CODES, type Id, type Notify, refusal } from "./messages.ts";

/** Clients give up on a response that has been silent for five minutes. */
const KEEP_ALIVE_MS = 60_000;

/**
 * One HTTP request and its response. That is plain JSON unless a message has to go ahead of it,
 * since some clients limit an event of a stream to 1 MiB, which an image can exceed.
 */
export class HttpExchange {
  readonly request: http.IncomingMessage;
  readonly response: http.ServerResponse;
  /** Aborts when the response has ended, or the client has hung up. */
  readonly closed: AbortSignal;
  /** That of the JSON-RPC request in the body, once it has been read. */
  id: Id | undefined;

  constructor(request: http.IncomingMessage, response: http.ServerResponse) {
    this.request = request;
    this.response = response;
    const closing = new AbortController();
    this.closed = closing.signal;
    const keepAlive = setInterval(() => this.stream(), KEEP_ALIVE_MS);
    response.on("close", () => {
      clearInterval(keepAlive);
      closing.abort();
    });
  }

  header(name: string): string | undefined {
    return this.request.headers[name]?.toString();
  }

  accepts(type: "application/json" | "text/event-stream"): boolean {
    const accepted = this.header("accept")?.toLowerCase() ?? type;
    return accepted.includes(type) || accepted.includes("*/*");
  }

  readonly notify: Notify = (message) =>
    this.stream(`event: message\ndata: ${JSON.stringify(message)}\n\n`);

  /** Makes the response a stream, if it is not one yet. By default it writes an empty comment. */
  stream(text = ":\n\n"): void {
    const { response } = this;
    if (response.writableEnded || !this.accepts("text/event-stream")) return;
    if (!response.headersSent) {
      response.writeHead(200, {
        "content-type": "text/event-stream",
        "cache-control": "no-cache, no-transform",
        "x-accel-buffering": "no",
      });
    }
    response.write(text);
  }

  end(status: number, body?: object): void {
    const { response } = this;
    if (response.headersSent) {
      for (const message of [body ?? []].flat()) this.notify(message);
      response.end();
    } else {
      response.writeHead(status, body && { "content-type": "application/json" });
      response.end(body && JSON.stringify(body));
    }
  }

  refuse(
    status: number,
    message: string,
    code: number = CODES.invalidRequest,
    data?: object,
  ): void {
    this.end(status, refusal(code, message, this.id, data));
  }
}
