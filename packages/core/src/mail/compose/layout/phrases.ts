// What mail programs write above the history of a draft. Each rule is narrow, since what follows
// such a line no longer counts as the author's own words.

const FORWARDED = [
  "forwarded message|original message|weitergeleitete nachricht|ursprüngliche nachricht",
  "message transféré|message d['’]origine|mensaje (reenviado|original)|messaggio (inoltrato|originale)",
  "mensagem (encaminhada|original)|(doorgestuurd|oorspronkelijk) bericht|пересылаемое сообщение",
  "转发的?邮件|転送メッセージ|전달된 메[시일]지?",
].join("|");
const MAIL_MARK = new RegExp(
  String.raw`^(-{4,12} ?(${FORWARDED}) ?-{4,12}|Begin forwarded message:)[ \t]*$`,
  "iu",
);
/** Outlook's second field. A memo or an itinerary has "From" and "Date" too, but not this. */
const OUTLOOK_FIELDS =
  /^(_{20,}\n)?(From|Von|De|Da|Van) ?: .+\n(Sent|Gesendet|Envoyé|Enviado(?: el)?|Inviato|Verzonden)\s?: /;

const WROTE = [
  "wrote|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|kirjoitti|pisze|napisał",
  "пишет|написал|写道|寫道|작성",
].join("|");
const ENGLISH = /^On .*\bwrote\s?[:：]$/s;
/** With no date and no such verb, it is the author's own sentence about that person. */
const ADDRESSED = new RegExp(
  String.raw`^(?=.*(\p{Nd}|writes|${WROTE})).*@[^\s@]+>.{0,40}\s?[:：]$`,
  "su",
);
const DATED = new RegExp(String.raw`^(?=.*\d:\d\d).*(${WROTE}).{0,80}[:：]$`, "su");

const MAX_ATTRIBUTION_CHARS = 1000;

/** Whether another mail begins at this line, under its header block and with no `>` marks needed. */
export function opensMail(lines: string[], at: number): boolean {
  return MAIL_MARK.test(lines[at] ?? "") || OUTLOOK_FIELDS.test(lines.slice(at, at + 3).join("\n"));
}

/** Such as "On Monday, Ann wrote:". */
export function isAttribution(text: string): boolean {
  if (text.length > MAX_ATTRIBUTION_CHARS) return false;
  return [ENGLISH, ADDRESSED, DATED].some((pattern) => pattern.test(text.trimEnd()));
}
