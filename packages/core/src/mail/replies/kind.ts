// What kind of message this is, as far as its headers tell: not every one is a person's answer.
import { parseAddresses } from "../parse/addresses.ts";
import { type Header, headerValue, subjectIn } from "../parse/headers.ts";
import { isMultipart, type MailPart, mediaType } from "../parse/parts.ts";
import { isForwardSubject } from "./subject.ts";

/** All that this file reads, for a request that names the headers which it wants. */
export const KIND_HEADERS = [
  "From",
  "Subject",
  "Content-Type",
  "Content-Disposition",
  "Auto-Submitted",
  "In-Reply-To",
  "Precedence",
  "X-Autoreply",
  "X-Autorespond",
  "X-Failed-Recipients",
  "List-Id",
  "List-Post",
  "List-Unsubscribe",
];

/** A gateway may put one such as [EXTERNAL] before a subject. */
const TAG = String.raw`(\[[^\]]{1,30}\]:?\s*)?`;

/** Exchange marks its out-of-office answers only as generated, and some programs not at all. */
const AUTOMATIC_SUBJECT = subjectOpening(
  "automatic reply|auto[- ]?(reply|response)|out of (the )?office auto-?reply",
  "automatische antwort|automatisch antwoord|réponse automatique|respuesta automática",
  "risposta automatica|resposta automática|autosvar|automatiskt? svar|automaattinen vastaus",
  "odpowiedź automatyczna|automatická odpověď|automatikus válasz|otomatik yanıt",
  "автоматический ответ|автоответ|自動応答|自動返信|自动答复|自动回复|自動回覆|자동 회신",
);
/** People write these too, as in "Out of office: can you cover for me?", but not on an answer. */
const AWAY_SUBJECT = new RegExp(
  String.raw`^\s*${TAG}(out of (the )?office|ooo|abwesenheitsnotiz|abwesend)\s*([:：]|re:|$)`,
  "i",
);
const AUTOMATIC_TAG = /^\s*[[(]auto(matic)?[- ]?(reply|response)[\])]/i;
/** A person may write as postmaster too, so the subject has to agree. */
const MAIL_SYSTEM = /(^|[\s<])(postmaster|microsoftexchange[\da-f]+)@/i;
const UNDELIVERED_SUBJECT =
  /^(?!\s*re:).*(undeliver|unzustellbar|non remis|delivery (has )?fail|\(failure\)|(not|n['’]t)( be)? delivered)/i;

/** Reports on delivery that the sender asked for, and that tell of no failure. */
const DELIVERED_SUBJECT = new RegExp(
  String.raw`^\s*${TAG}((delivered|relayed|expanded|zugestellt|remis)\s?:|successful mail delivery|return receipt|delivery status notification \((success|relay|expanded)\))`,
  "i",
);
/** Outlook and Apple mark the answer to an invitation, and its cancelling, only in a part. */
const CALENDAR_SUBJECT = subjectOpening(
  "(tentatively )?accepted|declined|tentative|cancell?ed( event)?",
  "(mit vorbehalt )?(zugesagt|angenommen)|mit vorbehalt|abgelehnt|abgesagt",
  "acceptée?|refusée?|provisoire|annulée?|acept(ado|ada)|rechaz(ado|ada)|provisional|cancel(ado|ada)",
  "accettat[oa]|rifiutat[oa]|aceit[oa]|recusad[oa]|geaccepteerd|geweigerd|voorlopig|geannuleerd",
  "godtatt|avslått|accepterad|accepteret|afvist|принято|отклонено|承諾|辞退|已接受|已拒绝",
);
/** A question or a request. The text of a calendar's own mail may say "Please do not edit". */
const ASKS = /[?？](?!\w)|\b(please(?! do not)|let (me|us) know|bitte|merci de|por favor)\b/i;
const OUTLOOK_NOTICE_SUBJECT = subjectOpening("recall|(not )?read|rückruf|(nicht )?gelesen");
const OUTLOOK_NOTICE_TEXT =
  /^\s*(Your message|Ihre Nachricht)\b|would like to recall the message|möchte die Nachricht/;

const REACTION_TYPE = "text/vnd.google.email-reaction+json";

/** French has a no-break space before the colon. */
function subjectOpening(...words: string[]): RegExp {
  return new RegExp(String.raw`^\s*${TAG}(${words.join("|")})\s?[:：]`, "i");
}

/** An out-of-office answer or a receipt (RFC 3834, 8098), or a report of failed delivery (RFC 3464). */
export function automaticKind(headers: Header[]): "reply" | "bounce" | undefined {
  const header = (name: string): string => headerValue(headers, name) ?? "";
  const type = header("Content-Type");
  const subject = subjectIn(headers);
  if (/^multipart\/report/i.test(type)) {
    const isReceipt = /disposition-notification/i.test(type) || DELIVERED_SUBJECT.test(subject);
    return isReceipt ? "reply" : "bounce";
  }
  if (header("X-Failed-Recipients") || /(^|[\s<])mailer-daemon@/i.test(header("From"))) {
    return "bounce";
  }
  if (MAIL_SYSTEM.test(header("From")) && UNDELIVERED_SUBJECT.test(subject)) {
    return "bounce";
  }
  const isPrompted = header("In-Reply-To") !== "" || /^auto-/i.test(header("Auto-Submitted"));
  const isReply =
    /^auto-replied/i.test(header("Auto-Submitted")) ||
    /^auto[_-]reply/i.test(header("Precedence")) ||
    /^(?!no\b|false\b)./i.test(header("X-Autoreply") || header("X-Autorespond")) ||
    AUTOMATIC_SUBJECT.test(subject) ||
    AUTOMATIC_TAG.test(subject) ||
    (isPrompted && AWAY_SUBJECT.test(subject));
  return isReply ? "reply" : undefined;
}

/** Mail from a mailing list, or sent in bulk. An automatic answer often calls itself bulk too. */
export function isListMail(headers: Header[]): boolean {
  const isMarked =
    ["List-Id", "List-Post", "List-Unsubscribe"].some((name) => headerValue(headers, name)) ||
    /^(bulk|list|junk)\b/i.test(headerValue(headers, "Precedence") ?? "");
  return isMarked && !automaticKind(headers);
}

/**
 * An answer to an invitation, or the cancelling of one, without the parts. People also begin a
 * subject with "Accepted:", so a plain message with words is not taken for one, nor any that asks.
 */
export function readsAsCalendarAnswer(headers: Header[], snippet: string): boolean {
  const type = headerValue(headers, "Content-Type") ?? "";
  const mayHoldCalendar = /^(multipart\/|text\/calendar)/i.test(type) || snippet.trim() === "";
  const isMarked =
    /\bmethod="?(reply|cancel)\b/i.test(type) ||
    (mayHoldCalendar && CALENDAR_SUBJECT.test(subjectIn(headers)));
  return isMarked && !ASKS.test(snippet);
}

/** Outlook's recall of a message, or its read receipt, where no header marks it. */
export function readsAsOutlookNotice(headers: Header[], snippet: string): boolean {
  const subject = subjectIn(headers);
  return OUTLOOK_NOTICE_SUBJECT.test(subject) && OUTLOOK_NOTICE_TEXT.test(snippet);
}

export function isOwnForward(message: { sentByOwner: boolean; headers: Header[] }): boolean {
  const subject = subjectIn(message.headers);
  return message.sentByOwner && isForwardSubject(subject);
}

/** Whether it is worth fetching the parts that `isReaction` needs. */
export function couldBeReaction(headers: Header[]): boolean {
  const type = headerValue(headers, "Content-Type") ?? "";
  return (
    /^multipart\/|reaction/i.test(type) || headerValue(headers, "Content-Disposition") !== undefined
  );
}

/** Gmail's emoji reaction, or the standard one (RFC 9078). */
export function isReaction(part: MailPart): boolean {
  if (isMultipart(part)) return part.parts.some(isReaction);
  return mediaType(part) === REACTION_TYPE || hasReactionDisposition(part.headers);
}

/**
 * The same without the parts. Gmail's text for other programs is the emoji, the sender's name and
 * "reacted via Gmail" in the sender's language, and Outlook's is "… reacted to your message".
 */
export function readsAsReaction(headers: Header[], snippet: string): boolean {
  const type = headerValue(headers, "Content-Type") ?? "";
  if (type.toLowerCase().startsWith(REACTION_TYPE) || hasReactionDisposition(headers)) return true;
  if (/^.{0,100}\breacted (via Gmail|to your message:)/i.test(snippet)) return true;
  const afterEmoji = /^[^\p{L}\p{N}\s]+\s+(.{0,100}?)\bGmail\b/u.exec(snippet)?.[1];
  if (afterEmoji === undefined) return false;
  const name = parseAddresses(headerValue(headers, "From"))[0]?.name;
  return name !== undefined && afterEmoji.startsWith(name);
}

function hasReactionDisposition(headers: Header[]): boolean {
  return /^reaction\b/i.test(headerValue(headers, "Content-Disposition") ?? "");
}
