import * as v from "valibot";
import type { Submission } from "../mailbox/mailbox.ts";
import { GoogleError } from "../net/google-error.ts";
import { type Call, parseJson } from "./method.ts";
import { splitMultipart } from "./multipart.ts";

const MAX_UPLOAD_BYTES = 36_700_160;
/** Undocumented: the lowest size at which a JSON `raw` is reported to have failed. */
const MAX_JSON_RAW_LENGTH = 1024 * 1024;

const MessageJson = v.object({ raw: v.optional(v.string()), threadId: v.optional(v.string()) });
const DraftJson = v.pipe(
  v.object({ message: v.optional(MessageJson, {}) }),
  v.transform(({ message }) => message),
);

/** The message in a send or a draft, whether it came as JSON or as either kind of upload. */
export function submissionOf(call: Call, wrapper: "message" | "draft"): Submission {
  const { request, query, submission } = call;
  if (submission) return submission;
  const schema = wrapper === "draft" ? DraftJson : MessageJson;
  if (!request.url.startsWith("/upload/")) {
    const { raw, threadId } = parseJson(schema, request.body);
    return { raw: decodeRaw(raw), threadId };
  }

  const contentType = request.headers["content-type"];
  const uploadType = query.get("uploadType");
  if (uploadType === "media") return { raw: checkMedia(request.body, contentType) };
  if (uploadType !== "multipart") throw new GoogleError(400, "Unsupported uploadType");
  const [metadata, media, ...extra] = splitMultipart(request.body, contentType);
  if (!metadata || !media || extra.length > 0) {
    throw new GoogleError(400, "A multipart upload has two parts: metadata, then media");
  }
  return {
    raw: checkMedia(media.body, media.headers["content-type"]),
    threadId: parseJson(schema, metadata.body).threadId,
  };
}

function decodeRaw(raw: string | undefined): Buffer {
  if (!raw) throw new GoogleError(400, "'raw' RFC822 payload or an /upload/* URL is required");
  if (raw.length > MAX_JSON_RAW_LENGTH) {
    throw new GoogleError(413, `Request payload size exceeds the limit: ${MAX_JSON_RAW_LENGTH}`);
  }
  if (!/^[\w+/-]{2,}={0,2}$/.test(raw)) throw new GoogleError(400, "Base64 decoding failed");
  return Buffer.from(raw, "base64url");
}

function checkMedia(media: Buffer, contentType = ""): Buffer {
  if (!contentType.startsWith("message/") || media.length === 0) {
    throw new GoogleError(400, "The media must be a message, of type message/*", "badContent");
  }
  if (media.length > MAX_UPLOAD_BYTES) {
    throw new GoogleError(413, `Media too large. Limit: ${MAX_UPLOAD_BYTES}`, "uploadTooLarge");
  }
  return media;
}
