import * as v from "valibot";
import { parseJson } from "../../base/json.ts";
import type { Endpoint, Terms } from "../endpoint.ts";

/**
 * Declares one tool of Google's MCP server. They all share a URL, so what is checked is the
 * outgoing body: it must call this tool, with none but these arguments.
 */
export function hostedEndpoint(
  name: string,
  effect: "reads" | "changes",
  { argumentKeys, ...terms }: Terms & { argumentKeys: string[] },
): Endpoint {
  const Permitted = v.object({
    method: v.literal("tools/call"),
    params: v.object({
      name: v.literal(name),
      arguments: v.record(v.picklist(argumentKeys), v.unknown()),
    }),
  });
  return {
    name,
    host: "gmailmcp.googleapis.com",
    method: "POST",
    path: "/mcp/v1",
    changes: effect === "changes",
    ...terms,
    argumentKeys,
    permits: (body) => v.is(Permitted, parseJson(body)),
  };
}
