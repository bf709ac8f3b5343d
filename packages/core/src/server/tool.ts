import type * as v from "valibot";
import type { Call } from "../base/call.ts";

/** What every tool is handed beside its arguments. A server may add to it. */
export interface ToolContext<Mailbox> {
  mailbox: Mailbox;
  call: Call;
  maxResultChars: number;
  /** Adds an image to the result, outside the character budget. */
  showImage(bytes: Uint8Array, mimeType: string): void;
}

type InputSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;
type OutputSchema = v.ObjectSchema<v.ObjectEntries, undefined>;

export interface Tool<
  Context,
  Input extends InputSchema = InputSchema,
  Output extends OutputSchema = OutputSchema,
> {
  name: string;
  title: string;
  description: string;
  /** Whether it can overwrite or remove. The other hints follow from the server's effect. */
  destructive?: boolean;
  /** Takes arguments only as the schema gives them, so that what was approved is what runs. */
  exactArguments?: boolean;
  meta?: Record<string, unknown>;
  input: Input;
  output: Output;
  run(input: v.InferOutput<Input>, context: Context): Promise<v.InferInput<Output>>;
}

/** Ties a tool's `run` to its schemas. */
export function defineTool<Context, Input extends InputSchema, Output extends OutputSchema>(
  tool: Tool<Context, Input, Output>,
): Tool<Context> {
  return tool;
}
