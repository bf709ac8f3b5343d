import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import * as v from "valibot";
import type { ToolRunner } from "../server/runner.ts";
import { IncomingMessage, refusal } from "./incoming.ts";
import { protocolServer } from "./protocol.ts";

const NEWLINE = 0x0a;
const AwaitsAnswer = v.object({ id: v.union([v.string(), v.number()]), method: v.string() });

/** Serves one client, and resolves when it has gone. */
export async function serveStdio(runner: ToolRunner): Promise<void> {
  const transport = new LineTransport();
  await protocolServer(runner).connect(transport);
  await new Promise((resolve) => {
    process.stdin.on("end", resolve).on("error", resolve);
    process.stdout.on("error", resolve);
  });
}

/** Unlike the SDK's transport, this answers a line that is broken or too long, and stays open. */
class LineTransport implements Transport {
  onmessage: Transport["onmessage"];
  #line = new IncomingMessage();

  async start(): Promise<void> {
    process.stdin.on("data", (chunk: Buffer) => {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        this.#line.add(chunk.subarray(start, end));
        this.#endLine();
        start = end + 1;
      }
      this.#line.add(chunk.subarray(start));
    });
    process.stdin.on("end", () => this.#endLine());
  }

  async send(message: object): Promise<void> {
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    process.stdin.destroy();
  }

  #endLine(): void {
    const line = this.#line.finish();
    this.#line = new IncomingMessage();
    if (!line) return;
    if ("refusal" in line) return void this.send(line.refusal);
    const message = JSONRPCMessageSchema.safeParse(line.json);
    if (message.success) return void this.onmessage?.(message.data);
    const id = v.is(AwaitsAnswer, line.json) ? line.json.id : null;
    void this.send(refusal(ErrorCode.InvalidRequest, "The message is not JSON-RPC 2.0.", id));
  }
}
