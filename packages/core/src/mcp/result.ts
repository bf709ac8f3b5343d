import type { CallToolResult, ImageContent } from "@modelcontextprotocol/sdk/types.js";
import type { Failure } from "../base/failure.ts";

/** Clients differ in which of the two forms they show a model, so each stands alone. */
export function successResult(text: string, images: ImageContent[]): CallToolResult {
  return { content: [{ type: "text", text }, ...images], structuredContent: JSON.parse(text) };
}

/** Text only: some clients check structured content against the success schema, and throw. */
export function failureResult(failure: Failure): CallToolResult {
  return { isError: true, content: [{ type: "text", text: JSON.stringify(failure) }] };
}
