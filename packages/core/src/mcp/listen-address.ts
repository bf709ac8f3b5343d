import { invalidInput } from "../base/failure.ts";
import { switchFlag, valueFlag } from "../base/flags.ts";

export interface ListenAddress {
  /** As it stands in a URL, so an IPv6 address has its brackets. */
  host: string;
  port: number;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|\[::1\]|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3})$/i.test(host);
}

export const LISTEN_FLAGS = {
  listen: valueFlag(
    "ADDRESS:PORT",
    "Serve HTTP at /mcp on a loopback address instead of stdio.",
    parseListenAddress,
  ),
  noHttpToken: switchFlag("Let the reader or writer --listen without GMAIL_MCP_HTTP_TOKEN."),
};

function parseListenAddress(text: string): ListenAddress {
  const [, host = "", port = ""] = /^(.*):(\d{1,5})$/.exec(text) ?? [];
  if (isLoopback(host) && Number(port) <= 65_535) return { host, port: Number(port) };
  throw invalidInput("--listen takes a loopback address and a port, such as 127.0.0.1:8850.");
}
