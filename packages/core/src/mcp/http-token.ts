import { invalidInput } from "../base/failure.ts";
import type { ServerDefinition } from "../server/server-definition.ts";

/** The secret that `--listen` demands of its clients, if any. It throws where one is needed and missing. */
export function httpToken({ risk }: ServerDefinition, noHttpToken: boolean): string | undefined {
  const token = process.env.GMAIL_MCP_HTTP_TOKEN?.trim();
  const mayGoWithout = risk !== "HIGH";
  if (token === "") throw invalidInput("GMAIL_MCP_HTTP_TOKEN is blank. Give it a random secret.");
  if (noHttpToken && !mayGoWithout) {
    throw invalidInput("A sender always needs GMAIL_MCP_HTTP_TOKEN. Leave out --no-http-token.");
  }
  if (token !== undefined || noHttpToken) return token;
  const otherwise = mayGoWithout ? ", or give --no-http-token to let them all in" : "";
  throw invalidInput(
    `Any local process can reach a loopback port. Set GMAIL_MCP_HTTP_TOKEN to a random secret${otherwise}.`,
  );
}
