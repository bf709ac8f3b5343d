import * as v from "valibot";
import type { Mailbox, Submission } from "../mailbox/mailbox.ts";
import { GoogleError } from "../net/google-error.ts";
import type { RecordedRequest } from "../net/record.ts";
import type { Settings } from "../settings.ts";
import type { Resource } from "./fields.ts";

export type Call = {
  request: RecordedRequest;
  query: URLSearchParams;
  /** What stood for `{id}` and `{attachmentId}` in the path. */
  id: string;
  attachmentId: string;
  mailbox: Mailbox;
  settings: Settings;
  /** Stands in for the message in the request's body. */
  submission?: Submission;
};

/** One method of Gmail's REST API. */
export type Method = {
  name: string;
  /** The verb, and the path below `/gmail/v1/users/me`. */
  http: string;
  /** Any one of these will do, as will full access. */
  scopes: string[];
  /** Full access does not cover changes to filters. */
  refusesFullAccess?: boolean;
  /** Whether it counts against the sending limit. */
  sends?: boolean;
  units: number;
  /** The price in the `full` and `raw` formats, which the metadata scope may not ask for. */
  unitsWithBody?: number;
  /** Whether it is also served below `/upload`. */
  uploads?: boolean;
  /** What a `fields` mask is checked against. Absent when the reply is empty. */
  returns?: Resource;
  run(call: Call): unknown;
};

export const MODIFY = ["gmail.modify"];
export const READ = [...MODIFY, "gmail.readonly"];
export const READ_METADATA = [...READ, "gmail.metadata"];
export const COMPOSE = [...MODIFY, "gmail.compose"];
export const SETTINGS = ["gmail.settings.basic"];
export const READ_SETTINGS = [...READ, ...SETTINGS];
/** Only `https://mail.google.com/` permits a permanent delete. */
export const FULL_ACCESS_ONLY: string[] = [];

export function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  body: Buffer,
): v.InferOutput<Schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), body.toString() || "{}");
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new GoogleError(
    400,
    path ? `Invalid value at '${path}'` : "Invalid JSON payload received.",
  );
}
