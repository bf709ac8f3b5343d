import type { CallToolResult, ImageContent } from "@modelcontextprotocol/sdk/types.js";
import type { Failure } from "../errors/failure.ts";

/** Clients differ in which of the two forms they show a model, so each stands alone. */
export function successResult(text: string, images: ImageContent[]): CallToolResult {
  return { content: [{ type: "text", text }, ...images], structuredContent: JSON.parse(text) };
}

/** Text only: some clients check structured content against the success schema, and throw. */
export function failureResult(failure: Failure): CallToolResult {
  return { isError: true, content: [{ type: "text", text: JSON.stringify(failure) }] };
}

/** For an optional field of a result, which is left out when it has nothing to say. */
export function unlessEmpty<T extends { length: number }>(value: T | undefined): T | undefined {
  return value?.length ? value : undefined;
}
