import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import type { Running } from "./commands.ts";
import type { Json } from "./connection.ts";

export const CURRENT_REVISION = "2026-07-28";

/** What every request of the current revision carries in its `params`. */
export function envelope(
  revision = CURRENT_REVISION,
  capabilities: Json = { elicitation: {} },
): Json {
  return {
    _meta: {
      "io.modelcontextprotocol/protocolVersion": revision,
      "io.modelcontextprotocol/clientCapabilities": capabilities,
    },
  };
}

/** JSON-RPC on a server's stdio with no client in between, for what no real client would send. */
export class Wire {
  readonly heard: Json[] = [];
  readonly server: Running;
  readonly #events = new EventEmitter().setMaxListeners(0);
  #lastId = 0;
  #ended = false;

  constructor(server: Running) {
    this.server = server;
    createInterface(server.child.stdout).on("line", (line) => {
      this.heard.push(JSON.parse(line));
      this.#events.emit("heard");
    });
    void server.exited.then(() => {
      this.#ended = true;
      this.#events.emit("heard");
    });
  }

  send(message: Json | Json[]): void {
    const versioned = (each: Json): Json => ({ jsonrpc: "2.0", ...each });
    const whole = Array.isArray(message) ? message.map(versioned) : versioned(message);
    this.server.child.stdin.write(`${JSON.stringify(whole)}\n`);
  }

  /** The first message of the server's that passes `test`, once there is one. */
  async waitFor(test: (message: Json) => boolean): Promise<Json> {
    for (;;) {
      const found = this.heard.find(test);
      if (found) return found;
      if (this.#ended) throw new Error(`The server has ended: ${this.server.stderr()}`);
      await once(this.#events, "heard");
    }
  }

  request(method: string, params?: Json): Promise<Json> {
    const id = `r${++this.#lastId}`;
    this.send({ id, method, params });
    return this.waitFor((message) => message.id === id);
  }

  /** A call of a tool in the current revision. */
  call(name: string, args: Json, more: Json = {}): Promise<Json> {
    return this.request("tools/call", { name, arguments: args, ...envelope(), ...more });
  }

  initialize(protocolVersion = "2025-11-25"): Promise<Json> {
    const clientInfo = { name: "wire", version: "1" };
    return this.request("initialize", {
      protocolVersion,
      capabilities: { elicitation: {} },
      clientInfo,
    });
  }
}
