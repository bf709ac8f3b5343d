import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import { GoogleError } from "../net/google-error.ts";
import type { RecordedRequest } from "../net/record.ts";
import type { Reply, RunPart } from "../net/service.ts";
import { parseEntity, splitMultipart } from "./multipart.ts";

const MAX_CALLS = 100;

/** Runs all the calls of a batch at once, and answers them in order. */
export async function answerBatch(request: RecordedRequest, runPart: RunPart): Promise<Reply> {
  const parts = splitMultipart(request.body, request.headers["content-type"]);
  if (parts.length === 0 || parts.length > MAX_CALLS) {
    throw new GoogleError(400, `A batch holds 1 to ${MAX_CALLS} requests`, "badRequest");
  }
  const inherited = Object.fromEntries(
    Object.entries(request.headers).filter(([name]) => !name.startsWith("content-")),
  );
  const calls = parts.map(({ headers, body }) => {
    const text = body.toString("latin1");
    const [, method, url] = /^([A-Z]+) (\/\S*)/.exec(text) ?? [];
    if (!method || !url || !headers["content-type"]?.startsWith("application/http")) {
      throw new GoogleError(400, "A part must be an application/http request", "badRequest");
    }
    const inner = parseEntity(text);
    const call = { method, url, headers: { ...inherited, ...inner.headers }, body: inner.body };
    return { call, contentId: headers["content-id"] };
  });

  const boundary = `batch_${randomUUID()}`;
  const sections = await Promise.all(
    calls.map(async ({ call, contentId }) => toSection(await runPart(call), contentId)),
  );
  return {
    status: 200,
    headers: { "content-type": `multipart/mixed; boundary=${boundary}` },
    body: `${sections.map((section) => `--${boundary}\r\n${section}\r\n`).join("")}--${boundary}--\r\n`,
  };
}

function toSection({ status, headers = {}, body = "" }: Reply, contentId?: string): string {
  return [
    "Content-Type: application/http",
    ...(contentId ? [`Content-ID: ${contentId.replace(/^<?/, "$&response-")}`] : []),
    "",
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    "",
    body,
  ].join("\r\n");
}
