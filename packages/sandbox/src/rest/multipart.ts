import libmime from "libmime";
import { GoogleError } from "../net/google-error.ts";

type Entity = { headers: Record<string, string>; body: Buffer };

/** The parts of a multipart request. */
export function splitMultipart(body: Buffer, contentType = ""): Entity[] {
  const { value, params } = libmime.parseHeaderValue(contentType);
  if (!value.toLowerCase().startsWith("multipart/") || !params.boundary) {
    throw new GoogleError(400, "Expected a multipart body with a boundary", "badRequest");
  }
  const [, ...sections] = `\n${body.toString("latin1")}`.split(`\n--${params.boundary}`);
  if (!sections.pop()?.startsWith("--")) {
    throw new GoogleError(400, "Missing end boundary in multipart body", "badRequest");
  }
  return sections.map((section) => parseEntity(section.replace(/\r$/, "")));
}

/** Reads the headers and body that follow a first line: a boundary's, or an HTTP request's. */
export function parseEntity(latin1: string): Entity {
  const gap = /\r?\n\r?\n/.exec(latin1);
  const [, ...lines] = latin1.slice(0, gap?.index).trimEnd().split(/\r?\n/);
  const headers = lines.map((line) => libmime.decodeHeader(line));
  return {
    headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
    body: Buffer.from(gap ? latin1.slice(gap.index + gap[0].length) : "", "latin1"),
  };
}
