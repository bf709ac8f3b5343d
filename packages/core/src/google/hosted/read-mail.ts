import { Failure, orFailure } from "../../base/failure.ts";
import type { Header } from "../../mail/parse/headers.ts";
import { inlineBytes, type MailPart } from "../../mail/parse/parts.ts";
import type { Session } from "../session.ts";
import { callHosted } from "./call.ts";
import { hostedEndpoint } from "./endpoint.ts";
import { HostedDraft, HostedMessage, HostedThread, headersOf } from "./message.ts";

export const GET_MESSAGE = hostedEndpoint("get_message", "reads", {
  units: 60,
  scopes: ["readonly"],
  argumentKeys: ["messageId", "messageFormat"],
});
export const GET_THREAD = hostedEndpoint("get_thread", "reads", {
  units: 110,
  scopes: ["readonly"],
  argumentKeys: ["threadId", "messageFormat"],
});
export const GET_DRAFT = hostedEndpoint("get_draft", "reads", {
  units: 45,
  scopes: ["readonly", "compose"],
  argumentKeys: ["draftId", "messageFormat"],
});

/** Google's plain text keeps what the HTML hides, so a body is always asked for with its HTML. */
type Format = "MINIMAL" | "FULL_CONTENT";

/** A message at its fullest. */
export interface Whole<Fields = HostedMessage> {
  fields: Fields;
  /** Its own headers where it came as RAW, and otherwise those that its fields stand for. */
  headers: Header[];
  /** Its parts, each with its bytes. Absent for mail with attachments, for which Google refuses RAW. */
  payload?: MailPart;
}

export function readThread(
  session: Session,
  threadId: string,
  messageFormat: Format,
): Promise<HostedThread> {
  return callHosted(session, GET_THREAD, { threadId, messageFormat }, HostedThread);
}

export function readMessage(
  session: Session,
  messageId: string,
  messageFormat: Format | "RAW",
): Promise<HostedMessage> {
  return callHosted(session, GET_MESSAGE, { messageId, messageFormat }, HostedMessage);
}

export function readDraft(
  session: Session,
  draftId: string,
  messageFormat: Format | "RAW",
): Promise<HostedDraft> {
  return callHosted(session, GET_DRAFT, { draftId, messageFormat }, HostedDraft);
}

export function readWholeMessage(session: Session, messageId: string): Promise<Whole> {
  return readWhole((format) => readMessage(session, messageId, format));
}

export function readWholeDraft(session: Session, draftId: string): Promise<Whole<HostedDraft>> {
  return readWhole((format) => readDraft(session, draftId, format));
}

/** RAW comes first, since it alone has every header, and each request may cost the person a prompt. */
async function readWhole<Fields extends HostedMessage>(
  read: (format: Format | "RAW") => Promise<Fields>,
): Promise<Whole<Fields>> {
  const first = await orFailure(read("RAW"));
  if (first instanceof Failure) {
    if (first.category !== "rejected") throw first;
  } else if (first.raw) {
    const payload = await partsOf(first.raw);
    return { fields: { ...first, raw: undefined }, headers: payload.headers, payload };
  }
  const fields = await read("FULL_CONTENT");
  return { fields, headers: headersOf(fields) };
}

export async function partsOf(raw: string): Promise<MailPart> {
  const { splitMail } = await import("../../mail/raw/split.ts");
  return splitMail(Buffer.from(raw, "base64url"));
}

/** Loads a part of a `Whole`, whose bytes are all at hand. */
export async function loadInline(part: MailPart): Promise<Uint8Array> {
  return inlineBytes(part);
}
