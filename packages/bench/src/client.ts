import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Environment } from "@triptych-mcp/harness/commands";
import * as v from "valibot";

const Response = v.object({
  id: v.optional(v.unknown()),
  result: v.optional(v.unknown()),
  error: v.optional(v.unknown()),
});
const ToolList = v.object({ tools: v.array(v.record(v.string(), v.unknown())) });
const ToolResult = v.object({
  isError: v.optional(v.boolean()),
  content: v.array(v.object({ text: v.optional(v.string(), "") })),
});

export interface Command {
  script: string;
  args?: string[];
  env: Environment;
  /** Speaks 2026-07-28, which has no handshake. Otherwise it speaks 2025-06-18, as the peers do. */
  isCurrent?: boolean;
}

const CLIENT_INFO = { name: "triptych-bench", version: "1" };
const CURRENT_META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Calls a tool that must succeed, and gives the text of its result. */
export type CallTool = (name: string, args: object) => Promise<string>;

export interface Client {
  tools: Record<string, unknown>[];
  call: CallTool;
  residentMiB(): Promise<number>;
  /** Only of a program that was started as `timed`. */
  processorMs(): Promise<number>;
  close(): Promise<void>;
}

/**
 * Starts a server and lists its tools. The SDK's client compiles and applies each output schema,
 * which would be timed as if it were the server's work, so this one only frames messages.
 */
export async function startClient(command: Command): Promise<Client> {
  const { script, args = [], env, isCurrent } = command;
  const child = spawn(process.execPath, [script, ...args], { env, cwd: env.HOME });
  const waiting = new Map<unknown, (response: v.InferOutput<typeof Response>) => void>();
  let lastId = 0;
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    const response = v.parse(Response, JSON.parse(line));
    waiting.get(response.id)?.(response);
  });
  const closed = once(child, "close").then(() => {
    for (const answer of waiting.values()) answer({ error: `The server ended. ${stderr}` });
  });

  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method: string, params: object): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(new Error(`${script}, ${method}: ${JSON.stringify(error)}`));
        else resolve(result);
      });
      send({ id, method, params: isCurrent ? { ...params, _meta: CURRENT_META } : params });
    });

  if (!isCurrent) {
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: CLIENT_INFO };
    await request("initialize", hello);
    send({ method: "notifications/initialized" });
  }
  return {
    tools: v.parse(ToolList, await request("tools/list", {})).tools,
    async call(name, args) {
      const result = v.parse(ToolResult, await request("tools/call", { name, arguments: args }));
      const text = result.content.map((part) => part.text).join("");
      if (result.isError) throw new Error(`${name} failed: ${text.slice(0, 500)}`);
      return text;
    },
    async residentMiB() {
      const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(child.pid)]);
      return Number(stdout) / 1024;
    },
    async processorMs() {
      const answer = new Promise((resolve) =>
        waiting.set("processor", ({ result }) => resolve(result)),
      );
      child.kill("SIGUSR2");
      return v.parse(v.number(), await answer);
    },
    async close() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}
