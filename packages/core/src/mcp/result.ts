import type { CallToolResult, ImageContent } from "@modelcontextprotocol/sdk/types.js";
import { Failure } from "../base/failure.ts";
import type { Image, Success } from "../server/runner.ts";

export function toolResult(outcome: Success | Failure): CallToolResult {
  // Text only: some clients check structured content against the success schema, and throw.
  if (outcome instanceof Failure) {
    return { isError: true, content: [{ type: "text", text: JSON.stringify(outcome) }] };
  }
  // Clients differ in which of the two forms they show a model, so each stands alone.
  const { text, images } = outcome;
  return {
    content: [{ type: "text", text }, ...images.map(imageContent)],
    // Some clients show a model nothing but the structured content, and it would miss the images.
    structuredContent: images.length > 0 ? undefined : JSON.parse(text),
  };
}

function imageContent({ bytes, mimeType }: Image): ImageContent {
  return { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") };
}
