import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { builtCommand } from "./checkout.ts";

/** Calls one of the reader's tools. Undefined if that fails. */
export type AskReader = <T>(
  tool: string,
  args: object,
  result: v.GenericSchema<unknown, T>,
) => Promise<T | undefined>;

const Answer = v.object({ result: v.object({ structuredContent: v.unknown() }) });

/** Runs the reader for as long as `work` asks it things, one at a time, as any MCP client would. */
export async function withReader<T>(
  flags: string[],
  work: (ask: AskReader) => Promise<T>,
): Promise<T> {
  const reader = spawn(process.execPath, [builtCommand("gmail-read"), ...flags], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  reader.stdin.on("error", () => {});
  const lines = createInterface({ input: reader.stdout })[Symbol.asyncIterator]();
  const send = (message: object): boolean =>
    reader.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  async function request(method: string, params: object): Promise<unknown> {
    send({ id: ++id, method, params });
    return parseJson((await lines.next()).value ?? "");
  }

  try {
    const clientInfo = { name: "bootstrap", version: "1" };
    await request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    return await work(async (name, args, result) => {
      const answer = await request("tools/call", { name, arguments: args });
      const parsed = v.safeParse(result, v.is(Answer, answer) && answer.result.structuredContent);
      return parsed.success ? parsed.output : undefined;
    });
  } finally {
    reader.stdin.end();
  }
}
