import { isWrapper } from "./wrappers.ts";

/** Longer addresses count as long, and so do those of middling length that look like tracking. */
const MAX_LENGTH = 100;
const MAX_TRACKING_LENGTH = 60;
const TRACKING =
  /\/\/(?:clicks?|links?|track(?:ing)?|trk|e?mail|[celrt]|url\d+)\.|\/(?:click|track|trk|redirect|[cr])\b|[?&]utm_/i;

/** Mailing services that send every link through their own host to count clicks. */
const CLICK_COUNTERS =
  `list-manage.com mailchi.mp mandrillapp.com sendgrid.net mailgun.org awstrack.me pstmrk.it
  hubspotlinks.com klclick.com klclick1.com rs6.net exct.net createsend.com mjt.lu substack.com
  convertkit-mail.com customeriomail.com sparkpostmail.com beehiiv.com`.split(/\s+/);

/** This many long links are not yet many. */
const FEW = 5;
const FEW_BUTTONS = 2;
const MAX_POINTS = 3;
const MAX_ACTION_LENGTH = 80;

/** What a mail that exists for the sake of one link asks its reader to do. */
const ACTION =
  /\b(?:(?:sign|log)[ -]?(?:in|on)\b|verif|v[ée]rifi|confirm|reset|activ(?:ate|er|ez|ar)\b|accept|approve|pay\b(?! ?(?:over|later))|join (?:\w+ ){0,3}(?:meeting|call|webinar|team|workspace)|(?:set|choose|change|create) (?:\w+ ){0,2}password|(?:view|review|sign|open|download|track) (?:\w+ ){0,3}(?:invoice|document|file|ticket|package|parcel|statement)|anmelden|bestätig|zurücksetzen|se connecter|réinitialis|iniciar sesi|restablec)/i;

export function isClickCounter(host: string): boolean {
  return CLICK_COUNTERS.some((site) => host === site || host.endsWith(`.${site}`));
}

export function isLong(url: URL): boolean {
  const { href, hostname } = url;
  if (href.length <= MAX_TRACKING_LENGTH || !hostname || isWrapper(url)) return false;
  return href.length > MAX_LENGTH || TRACKING.test(href) || isClickCounter(hostname);
}

export interface LongLink {
  target: string;
  label: string;
  isButton: boolean;
  isQuoted: boolean;
}

function firstOfEach(links: LongLink[]): LongLink[] {
  const seen = new Set<string>();
  return links.filter(({ target }) => !seen.has(target) && seen.add(target));
}

function keptOf(links: LongLink[]): LongLink[] {
  const distinct = firstOfEach(links);
  if (distinct.length <= FEW) return links.length <= 2 * FEW ? links : distinct;
  const buttons = firstOfEach(links.filter(({ isButton }) => isButton));
  const actions = links.filter(
    ({ label }) => label.length <= MAX_ACTION_LENGTH && ACTION.test(label),
  );
  return firstOfEach([
    ...actions.filter(({ isButton }) => isButton),
    ...(buttons.length <= FEW_BUTTONS ? buttons : []),
    ...actions,
  ]).slice(0, MAX_POINTS);
}

/**
 * The long links that stay whole: all of them where they are few, and otherwise those that are the
 * point of the mail. Quoted links are counted apart, so they cannot crowd out the author's own.
 */
export function keptWhole(links: LongLink[]): Set<LongLink> {
  return new Set([
    ...keptOf(links.filter(({ isQuoted }) => !isQuoted)),
    ...keptOf(links.filter(({ isQuoted }) => isQuoted)),
  ]);
}
