import { invalidInput } from "../../base/failure.ts";
import { type ApiRequest, type Endpoint, jsonBody } from "../endpoint.ts";

/** Gmail documents no limit for a message inside JSON, and has refused them at 1 MiB of base64. */
const LARGEST_IN_JSON = 700_000;
const LARGEST_UPLOAD = 36_700_160;

/** A method that takes a message: in JSON at one path, or as an upload at another. */
export interface MailEndpoints {
  json: Endpoint;
  upload: Endpoint;
}

export function withUpload(json: Endpoint): MailEndpoints {
  return { json, upload: { ...json, path: `/upload${json.path}` } };
}

/** The one request that carries a message of any size. `wrap` builds the JSON around its `raw`. */
export function mailRequest(
  endpoints: MailEndpoints,
  mail: Buffer,
  wrap: (raw?: string) => object,
): Pick<ApiRequest<unknown>, "endpoint" | "query" | "body"> {
  if (mail.length <= LARGEST_IN_JSON) {
    return { endpoint: endpoints.json, body: jsonBody(wrap(mail.toString("base64url"))) };
  }
  if (mail.length > LARGEST_UPLOAD) {
    throw invalidInput("The encoded message passes Gmail's limit of 35 MB. Attach less.");
  }
  // An attached mail travels unencoded, so it could hold any boundary that can be foreseen.
  const boundary = `=_${crypto.randomUUID()}`;
  const opening = `--${boundary}\r\nContent-Type: application/json\r\n\r\n${JSON.stringify(wrap())}\r\n--${boundary}\r\nContent-Type: message/rfc822\r\n\r\n`;
  return {
    endpoint: endpoints.upload,
    query: { uploadType: "multipart" },
    body: {
      type: `multipart/related; boundary="${boundary}"`,
      content: Buffer.concat([Buffer.from(opening), mail, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    },
  };
}
