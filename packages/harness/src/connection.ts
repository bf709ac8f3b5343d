import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  type ElicitRequestFormParams,
  ElicitRequestSchema,
  type ElicitResult,
} from "@modelcontextprotocol/sdk/types.js";
import type { Environment } from "./commands.ts";
import { sharedSchemaChecks } from "./schema-checks.ts";

export type Json = Record<string, unknown>;

/** Plays the person who is shown a form. */
export type Person = (form: ElicitRequestFormParams) => ElicitResult | Promise<ElicitResult>;

/** Confirms every send, and allows each of Google's prompts once. */
export const approveAll: Person = ({ requestedSchema }): ElicitResult =>
  "confirm" in requestedSchema.properties
    ? { action: "accept", content: { confirm: true } }
    : { action: "accept", content: { approval_choice: "ALLOW_ONCE" } };

export interface Answer {
  isError: boolean;
  /** The result's JSON text, as a model would be charged for it. */
  text: string;
  json: Json;
  content: CallToolResult["content"];
}

/** A real MCP client, connected to a server over stdio. */
export interface Connection {
  client: Client;
  pid: number;
  stderr(): string;
  /** Whatever the client could not take for JSON-RPC on the server's stdout. */
  protocolErrors: Error[];
  answer(tool: string, args?: Json, options?: RequestOptions): Promise<Answer>;
  /** The result of a call that must succeed. */
  call(tool: string, args?: Json, options?: RequestOptions): Promise<Json>;
  /** The failure of a call that must fail. */
  fail(tool: string, args?: Json, options?: RequestOptions): Promise<Json>;
  close(): Promise<void>;
}

/** Without a `person`, the client does not declare elicitation. */
export async function connect(
  script: string,
  args: string[],
  env: Environment,
  person?: Person,
): Promise<Connection> {
  const defined = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [script, ...args],
    env: Object.fromEntries(defined),
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr += chunk;
  });

  const capabilities = person ? { elicitation: { form: {} } } : {};
  const client = new Client(
    { name: "triptych-harness", version: "1" },
    { capabilities, jsonSchemaValidator: sharedSchemaChecks },
  );
  const protocolErrors: Error[] = [];
  client.onerror = (error) => protocolErrors.push(error);
  if (person) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }) =>
      "requestedSchema" in params ? person(params) : { action: "decline" },
    );
  }
  await client.connect(transport).catch((error: unknown) => {
    throw new Error(`The server did not start: ${stderr}`, { cause: error });
  });
  // Once it has the list, the client checks every result against its tool's output schema.
  await client.listTools();

  async function answer(name: string, args: Json = {}, options?: RequestOptions): Promise<Answer> {
    const result = await client.callTool({ name, arguments: args }, undefined, options);
    const { isError = false, content } = CallToolResultSchema.parse(result);
    const text = content[0]?.type === "text" ? content[0].text : "";
    return { isError, text, json: JSON.parse(text), content };
  }
  const expecting =
    (failure: boolean): Connection["call"] =>
    async (tool, args, options) => {
      const { isError, text, json } = await answer(tool, args, options);
      if (isError !== failure)
        throw new Error(`${tool} ${isError ? "failed" : "succeeded"}: ${text.slice(0, 2000)}`);
      return json;
    };

  return {
    client,
    pid: transport.pid ?? Number.NaN,
    stderr: () => stderr,
    protocolErrors,
    answer,
    call: expecting(false),
    fail: expecting(true),
    close: () => client.close(),
  };
}
