// What mail programs write around quotes and forwards, in the common languages.
import { RECEIVED_FORWARD_WORDS, RECEIVED_REPLY_WORDS } from "@triptych-mcp/core/mail/replies";

/** Alternatives of a pattern, written apart by commas. */
function anyOf(list: string): string {
  return `(?:${list.split(/,\s+/).join("|")})`;
}

function pattern(source: string): RegExp {
  return new RegExp(source, "iu");
}

/**
 * Not a digit, a sign or an emoji. `\p{L}` takes milliseconds to compile for each repetition. The
 * gaps spare signs such as kelvin and micro, which without case are the letters K and μ.
 */
const LETTER = String.raw`[^\0-@[-\x60{-\xb4\xb6-\xbf،\u2000-\u20ff\u2190-\u2bff\u{1f000}-\u{1ffff}]`;

const SUBJECT_TAGS = String.raw`^(?:\[[^\]:]*\]\s*|\*+[^*:]*\*+\s*|ext(?:ernal)?:\s*){0,4}\[?`;
const SUBJECT_COLON = String.raw`(?:\[\d+\])?\s?[:：]`;

const REPLY_SUBJECT = pattern(`${SUBJECT_TAGS}(?:${RECEIVED_REPLY_WORDS})${SUBJECT_COLON}`);
const FORWARD_SUBJECT = pattern(
  `${SUBJECT_TAGS}(?:${RECEIVED_FORWARD_WORDS})${SUBJECT_COLON}|\\(fwd\\)$`,
);

/** In Outlook only the subject tells a forward from a reply. */
export function isForward(subject: string, text: string): boolean {
  // "VS" is a forward in Norwegian and Danish, and a reply in Finnish.
  const isFinnishReply = /^vs:/i.test(subject) && /Lähettäjä:|kirjoitti/.test(text);
  if (FORWARD_SUBJECT.test(subject)) return !isFinnishReply;
  // Gateways put tags of their own in front, and a list's digest is a bundle of forwards.
  return !REPLY_SUBJECT.test(subject) && /\bfwd?:|\bdigest\b/i.test(subject);
}

const FORWARDED = anyOf(`(?:begin )?forwarded message(?: from .*)?, weitergeleitete nachricht,
  anfang der weitergeleiteten (?:nachricht|e-mail), (?:début du )?message (?:transféré|réexpédié),
  (?:inicio del )?mensaje reenviado, (?:inizio )?messaggio inoltrato,
  (?:início da )?mensagem (?:re)?encaminhada, (?:begin )?doorgestuurd bericht,
  vidarebefordrat (?:meddelande|mejl|brev), (?:start på )?videresendt (?:besked|meddelelse|melding),
  välitetty viesti(?: alkaa)?, wiadomość przekazana(?: dalej)?, przekazana wiadomość,
  přeposlaná zpráva, [iİ]letilen ileti, пересылаемое сообщение, пересланное сообщение,
  начало переадресованного сообщения, 转发的?邮件, 下面是被转发的邮件, 轉寄的?郵件, 転送(?:された)?メッセージ,
  전달된 메[시일]지?`);

/** The line above a forward, or above a patch as Git writes it. */
export const FORWARD_MARK = pattern(
  String.raw`^[-\s]*${FORWARDED}[-\s:：]*$|^From [\da-f]{6,64} Mon Sep 17 `,
);

const ORIGINAL = anyOf(`original message, repl(?:y|ied) message, ursprüngliche nachricht,
  original-?nachricht, message d['’]origine, message original, mensaje original,
  messaggio originale, mensagem original, oorspronkelijk bericht, origineel bericht,
  oprindelig (?:besked|meddelelse), opprinnelig melding, ursprungligt meddelande,
  originalmeddelande, alkuperäinen viesti, wiadomość oryginalna, oryginalna wiadomość,
  původní (?:zpráva|e-mail), исходное сообщение, 原始邮件, 邮件原件, 原始郵件, 元のメッセージ, 원본 메[시일]지?`);

export const ORIGINAL_MARK = pattern(String.raw`^\*?[-_]{2,}\s*${ORIGINAL}\s*[-_]{2,}\*?$`);

const FIELD_NAMES = {
  from: `from, von, de, da, van, fra, från, lähettäjä, od, feladó, kimden, от, от кого, від, από,
    发件人, 寄件者, 差出人, 보낸 사람, 보낸사람, من, מאת`,
  date: `sent, date, gesendet, datum, envoyé, envoyé le, enviado, enviado el, enviada, enviada em,
    fecha, data, inviato, verzonden, sendt, dato, skickat, lähetetty, päiväys, wysłano, wysłane,
    odesláno, elküldve, gönderildi, tarih, отправлено, дата, надіслано, відправлено, στάλθηκε, 发送时间, 日期, 时间,
    寄件日期, 送信日時, 日付, 보낸 날짜, 날짜, تم الإرسال, נשלח`,
  subject: `subject, betreff, objet, asunto, assunto, oggetto, onderwerp, emne, ämne, aihe, temat,
    předmět, tárgy, konu, тема, θέμα, 主题, 主旨, 件名, 제목, الموضوع, נושא`,
  other: `to, cc, bcc, reply-to, importance, attachments, an, kopie, antwort an, wichtigkeit, à, a,
    pour, répondre à, para, aan, til, till, kopi, kopia, vastaanottaja, kopio, do, dw, komu, címzett,
    kime, bilgi, кому, копия, копія, sent by, προς, 收件人, 抄送, 收件者, 副本, 宛先, 받는 사람, 받는사람, 참조, إلى, אל`,
};

/** The kind of each field name in a quoted header block. */
export const FIELDS = new Map(
  Object.entries(FIELD_NAMES).flatMap(([kind, names]) =>
    names.split(/,\s+/).map((name): [string, string] => [name, kind]),
  ),
);

const CLOSING_VERB = anyOf(`wrote, writes, a écrit, escribió, ha scritto, escreveu, va escriure,
  a scris, yazdı, menulis, đã viết, написал(?:а|\\(а\\))?, написав(?:ла|\\(ла\\))?, пишет, пише, έγραψε, 写道, 寫道, 작성,
  書きました, のメール, のメッセージ, เขียนว่า`);

/** Languages that can put the verb before the name or the date. */
const INNER_VERB = anyOf(`schrieb, geschrieben, schreef, geschreven, skrev, kirjoitti, napisał,
  pisze, napsal, napísal, írta, كتب, מאת`);

/** As Postbox, Notes and Gmail in Portugal end an attribution. */
const VERB_THEN_DATE = String.raw`(?:wrote on [\d/.,: -]{6,30}(?:[ap]m)?|escreveu \(.{1,60}\d\)):$`;

/** The "wrote:" of an attribution. */
export const WROTE = pattern(
  `${CLOSING_VERB}\\s?(?:[:：]|:? ?-{3,})$|${INNER_VERB}.*[:：]$|${VERB_THEN_DATE}`,
);

const OPENER = anyOf(`on, at, am, le, el, il, il giorno, op, em, no dia, den, w dniu, dnia, dne,
  dňa, pe, în, pada, vào, στις, 在, في, בתאריך, ในวันที่`);

/** A date, perhaps after "On", a weekday and a month. */
export const OPENS_WITH_DATE = pattern(
  String.raw`^(?:-+ )?(?:${OPENER} (?:(?:${LETTER}|-)+\.?[,،]? ){0,3}|${LETTER}{2,4}\.?,? |${LETTER}+, )?\d`,
);

const MAIL = anyOf(`mail, messag, mensa[jg], nachricht, bericht, courriel, meddel, melding, viesti,
  wiadomoś, zpráv, ileti, communicat, comunica, transmission, sender, absender, expéditeur,
  remitente, mittente, afzender, attachment, links, письм, сообщени, повідомлен, 邮件, 郵件, メール, 메일`);

const RESTRICTED = anyOf(String.raw`confiden[tcz], privileged, intended (?:\S+ )?(?:for|recipient),
  in error, vertraulich, irrtümlich, riservat, vertrouwelijk, konfiden, fortrolig, luottamuksell,
  poufn, důvěrn, gizli, конфиденциальн, конфіденційн, 保密, 机密, 機密, 기밀`);

const FROM_OUTSIDE = anyOf(`e[xsk]s?tern, outside, außerhalb, extérieur, fuera de, fora d, buiten,
  utanför, ulkopuol, zewnątrz, spoza, внешн, извне, 外部, 社外, 외부, phishing, often get`);

const ABOUT_MAIL = pattern(MAIL);
const CAUTIONS = pattern(`${RESTRICTED}|${FROM_OUTSIDE}|virus`);
const NOTICE_PHRASE = pattern(
  anyOf(String.raw`^\W*(?:disclaimer|confidentiality|legal notice|classification)\b,
    you(?: are|['’]re)? receiv(?:ed|ing) this, to unsubscribe, before printing, mailing list$,
    reply (?:above this line|to this email directly), registered (?:in|office)\b`),
);

/** A disclaimer, a gateway's banner or a list's footer: text about the mail, which no one typed. */
export function isNotice(paragraph: string): boolean {
  const text = paragraph.slice(0, 1000);
  return NOTICE_PHRASE.test(text) || (ABOUT_MAIL.test(text) && CAUTIONS.test(text));
}

/** The line that a mail program or a list puts above a signature or a footer, or in its place. */
export const SIGNATURE_MARK = pattern(
  `^${anyOf(`--$, _{20}, sent (?:from my|with|via) , get outlook , von meinem , envoyé de mon ,
    enviado d(?:esde|o) m`)}`,
);

/** A closing, as in "Kind regards,". */
export const SIGN_OFF = pattern(
  `^(?:${LETTER}+ ){0,3}${anyOf(`regards, wishes, best, thanks, thank you, cheers, sincerely,
    faithfully, grü(?:ß|ss)en?, gru(?:ß|ss), cordialement, salutations, saludos?, atentamente, saluti,
    atenciosamente, cumprimentos, groet(?:en)?, hälsningar, hilsen, terveisin, pozdrawiam, pozdravem,
    уважением, повагою`)}[,.!]?$`,
);
