import { randomUUID } from "node:crypto";
import type { Reply } from "../../net/reply.ts";

interface BatchPart {
  method: string;
  url: URL;
  json?: string;
}

/** Google's batch request: `multipart/mixed`, with one HTTP request in each part. */
export function encodeBatch(parts: BatchPart[]): { type: string; content: string } {
  const boundary = `batch_${randomUUID()}`;
  const lines = parts.flatMap(({ method, url, json }, index) => [
    `--${boundary}`,
    "Content-Type: application/http",
    `Content-ID: <${index}>`,
    "",
    `${method} ${url.pathname}${url.search}`,
    ...(json ? ["Content-Type: application/json", "", json] : [""]),
    "",
  ]);
  return {
    type: `multipart/mixed; boundary=${boundary}`,
    content: [...lines, `--${boundary}--`, ""].join("\r\n"),
  };
}

/** Each whole part of a batch reply, by the position of its request. Damaged parts are absent. */
export function decodeBatch({ headers, text }: Reply): Map<number, Reply> {
  const boundary = /boundary="?([^";\s]+)/i.exec(headers.get("content-type") ?? "")?.[1];
  const replies = new Map<number, Reply>();
  if (!boundary) return replies;

  // What follows the last delimiter is the closing "--", or else a part that was cut short.
  for (const part of `\n${text}`.split(`\n--${boundary}`).slice(1, -1)) {
    const [envelope, response] = splitAtBlankLine(part);
    const [head, body] = splitAtBlankLine(response);
    const position = /^<?response-(\d+)>?$/.exec(headerIn(envelope, "content-id") ?? "")?.[1];
    const status = /^HTTP\/[\d.]+ (\d{3})/.exec(head)?.[1];
    if (!position || !status) continue;
    replies.set(Number(position), {
      status: Number(status),
      headers: { get: (name) => (name === "date" ? headers.get(name) : headerIn(head, name)) },
      text: body.trim(),
    });
  }
  return replies;
}

function splitAtBlankLine(text: string): [head: string, rest: string] {
  const blank = /\n\r?\n/.exec(text);
  return blank
    ? [text.slice(0, blank.index), text.slice(blank.index + blank[0].length)]
    : [text, ""];
}

function headerIn(head: string, name: string): string | null {
  const line = head.split("\n").find((each) => each.toLowerCase().startsWith(`${name}:`));
  return line?.slice(name.length + 1).trim() ?? null;
}
