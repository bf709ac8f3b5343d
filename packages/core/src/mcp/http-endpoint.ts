import type { ToolRunner } from "../server/runner.ts";
import {
  CURRENT_REVISION,
  CurrentRevision,
  revisionOf,
  standsAlone,
  unknownRevision,
} from "./current.ts";
import type { EarlierSession } from "./earlier.ts";
import type { HttpExchange } from "./http-exchange.ts";
import { HttpSessions } from "./http-sessions.ts";
import { IncomingMessage } from "./incoming.ts";
import {
  CODES,
  isHandshake,
  isMessage,
  isRequest,
  type Message,
  notJsonRpc,
  requestId,
} from "./messages.ts";

/** Streamable HTTP in every revision, for requests that have been let in. */
export class HttpEndpoint {
  readonly #runner: ToolRunner;
  readonly #current: CurrentRevision;
  readonly #sessions = new HttpSessions();

  constructor(runner: ToolRunner) {
    this.#runner = runner;
    this.#current = new CurrentRevision(runner);
  }

  async serve(exchange: HttpExchange): Promise<void> {
    const { method } = exchange.request;
    const sessionId = exchange.header("mcp-session-id");
    if (method === "POST") return this.#post(exchange);
    if (!sessionId || (method !== "GET" && method !== "DELETE")) {
      exchange.response.setHeader("allow", "POST");
      return exchange.refuse(405, "Send MCP messages with POST.");
    }
    if (!this.#sessionOf(exchange)) return;
    // Nothing is ever sent on this stream, but it shows that the client is still there.
    if (method === "GET") return exchange.stream();
    this.#sessions.end(sessionId);
    exchange.end(200);
  }

  async #post(exchange: HttpExchange): Promise<void> {
    const incoming = new IncomingMessage();
    for await (const chunk of exchange.request) incoming.add(chunk);
    const body = incoming.finish();
    if (body && "refusal" in body) {
      return exchange.end(body.refusal.result ? 200 : body.tooLarge ? 413 : 400, body.refusal);
    }
    const json = body?.json;
    exchange.id = requestId(json);
    if (!/^application\/json\s*(;|$)/i.test(exchange.header("content-type") ?? "")) {
      return exchange.refuse(415, "Content-Type must be application/json.");
    }
    if (!Array.isArray(json) && !isMessage(json)) return exchange.end(400, notJsonRpc(json));

    const isCurrent = !Array.isArray(json) && speaksCurrent(exchange, json);
    if (
      !exchange.accepts("application/json") ||
      !(isCurrent || exchange.accepts("text/event-stream"))
    ) {
      return exchange.refuse(406, "Accept must list application/json and text/event-stream.");
    }
    const wrong = [json]
      .flat()
      .filter(isMessage)
      .flatMap((each) => wrongHeaders(exchange, each));
    if (wrong.length > 0) {
      const message = `The ${wrong[0]} header is missing or differs from the body. Nothing was run.`;
      return exchange.refuse(400, message, CODES.headerMismatch);
    }
    return isCurrent ? this.#answerCurrent(exchange, json) : this.#answerEarlier(exchange, json);
  }

  async #answerCurrent(exchange: HttpExchange, message: Message): Promise<void> {
    if (!isRequest(message) || exchange.closed.aborted) return exchange.end(202);
    const response = await this.#current.answer(message, exchange.notify, exchange.closed);
    const code = response.error?.code;
    exchange.end(code === undefined ? 200 : code === CODES.unknownMethod ? 404 : 400, response);
  }

  async #answerEarlier(exchange: HttpExchange, json: Message | unknown[]): Promise<void> {
    if (!Array.isArray(json) && isHandshake(json)) return this.#shakeHands(exchange, json);
    const client = this.#sessionOf(exchange);
    if (!client) return;
    const response = await (Array.isArray(json)
      ? client.answerBatch(json, exchange.notify)
      : client.answer(json, exchange.notify));
    // A cancelled request has no response, which only a stream can say.
    if (!response && [json].flat().filter(isMessage).some(isRequest)) exchange.stream();
    exchange.end(response ? 200 : 202, response);
  }

  /** Only a handshake that succeeded takes a place among the sessions. */
  async #shakeHands(exchange: HttpExchange, handshake: Message): Promise<void> {
    const client = new (await import("./earlier.ts")).EarlierSession(this.#runner);
    const response = await client.answer(handshake, exchange.notify);
    if (!response?.result) return exchange.end(400, response);
    const id = this.#sessions.add(client);
    if (!id)
      return exchange.refuse(503, "Too many clients are connected. Close one and try again.");
    exchange.response.setHeader("mcp-session-id", id);
    exchange.end(200, response);
  }

  /** Undefined once the request has been refused. */
  #sessionOf(exchange: HttpExchange): EarlierSession | undefined {
    const id = exchange.header("mcp-session-id");
    if (!id) return void exchange.refuse(400, "Send initialize first.");
    const session = this.#sessions.find(id);
    if (!session)
      return void exchange.refuse(404, "That session has ended. Send initialize again.");
    const revision = exchange.header("mcp-protocol-version");
    if (revision !== undefined && !session.client.speaks(revision)) {
      const { message, code, data } = unknownRevision(revision);
      return void exchange.refuse(400, message, code, data);
    }
    session.openRequests += 1;
    exchange.closed.addEventListener("abort", () => {
      session.openRequests -= 1;
    });
    return session.client;
  }
}

function speaksCurrent(exchange: HttpExchange, message: Message): boolean {
  if (standsAlone(message)) return true;
  return exchange.header("mcp-protocol-version") === CURRENT_REVISION && !isHandshake(message);
}

/** A gateway may have judged the request by its headers, so they must tell the truth in any revision. */
function wrongHeaders(exchange: HttpExchange, message: Message): string[] {
  if (!isRequest(message)) return [];
  const revision = revisionOf(message);
  const areRequired = standsAlone(message) && typeof revision === "string";
  const inBody = {
    "MCP-Protocol-Version": areRequired ? revision : undefined,
    "Mcp-Method": message.method,
    "Mcp-Name": message.params?.name,
  };
  return Object.entries(inBody).flatMap(([name, value]) => {
    const given = exchange.header(name.toLowerCase());
    if (value === undefined) return [];
    const isWrong = given === undefined ? areRequired : unwrapped(given) !== value;
    return isWrong ? [name] : [];
  });
}

/** A value that a header cannot carry as it is comes in Base64, between these marks. */
function unwrapped(value: string): string {
  const [, encoded] = /^=\?base64\?([A-Za-z0-9+/]*={0,2})\?=$/.exec(value) ?? [];
  return encoded === undefined ? value : Buffer.from(encoded, "base64").toString();
}
