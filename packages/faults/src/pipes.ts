import { createInterface } from "node:readline";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import type { Running } from "@triptych-mcp/harness/commands";

/** The client's line to a server that is already running, which keeps what a client would discard. */
export class Pipes implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  readonly running: Running;
  /** What stdout held besides JSON-RPC. */
  readonly strayLines: string[] = [];
  /** The lines of `--log`, one for each call that the server has let go of. */
  readonly log: string[] = [];
  hasEnded = false;
  #lastCallId: string | number | undefined;

  constructor(running: Running) {
    this.running = running;
  }

  async start(): Promise<void> {
    const { child, exited } = this.running;
    createInterface(child.stdout).on("line", (line) => {
      const message = jsonRpcIn(line);
      if (message) this.onmessage?.(message);
      else this.strayLines.push(line);
    });
    createInterface(child.stderr).on("line", (line) => {
      if (line.startsWith('{"tool"')) this.log.push(line);
    });
    void exited.then(() => {
      this.hasEnded = true;
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("id" in message && "method" in message) this.#lastCallId = message.id;
    this.running.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** In 2026-07-28 no request is open while the person is asked, so the client cancels none. */
  cancelLastRequest(): Promise<void> {
    const params = { requestId: this.#lastCallId };
    return this.send({ jsonrpc: "2.0", method: "notifications/cancelled", params });
  }

  async close(): Promise<void> {
    this.running.child.stdin.end();
  }
}

function jsonRpcIn(line: string): JSONRPCMessage | undefined {
  try {
    const message = JSON.parse(line);
    return message.jsonrpc === "2.0" ? message : undefined;
  } catch {
    return undefined;
  }
}
