import { randomUUID } from "node:crypto";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { ToolRunner } from "../server/runner.ts";
import { protocolServer } from "./protocol.ts";

const MAX_SESSIONS = 64;

export interface HttpSession {
  transport: StreamableHTTPServerTransport;
  openRequests: number;
}

/** The clients of a listening server, least recently heard from first. */
export class HttpSessions {
  readonly #runner: ToolRunner;
  readonly #byId = new Map<string, HttpSession>();

  constructor(runner: ToolRunner) {
    this.#runner = runner;
  }

  find(id: string): HttpSession | undefined {
    const session = this.#byId.get(id);
    if (session && this.#byId.delete(id)) this.#byId.set(id, session);
    return session;
  }

  /** A new session, or undefined if all the room is taken by clients that are still connected. */
  async open(): Promise<HttpSession | undefined> {
    if (this.#byId.size >= MAX_SESSIONS && !this.#evictIdle()) return undefined;
    const id = randomUUID();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const session = { transport, openRequests: 0 };
    this.#byId.set(id, session);
    transport.onclose = () => this.#byId.delete(id);
    await protocolServer(this.#runner).connect(transport);
    return session;
  }

  /** Many clients leave without ending their session. */
  #evictIdle(): boolean {
    for (const [id, session] of this.#byId) {
      if (session.openRequests > 0) continue;
      void session.transport.close();
      this.#byId.delete(id);
      return true;
    }
    return false;
  }
}
