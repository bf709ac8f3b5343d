/** Longer addresses are shortened, and so are those of middling length that look like tracking. */
const MAX_LENGTH = 100;
const MAX_TRACKING_LENGTH = 60;
const TRACKING =
  /\/\/(?:clicks?|links?|track(?:ing)?|trk|e?mail|[celrt]|url\d+)\.|\/(?:click|track|trk|redirect|[cr])\b|[?&]utm_/i;

/** Mailing services that send every link through their own host to count clicks. */
const CLICK_COUNTERS = new Set(
  `list-manage.com mailchi.mp mandrillapp.com sendgrid.net mailgun.org awstrack.me pstmrk.it
  hubspotlinks.com klclick.com klclick1.com rs6.net exct.net createsend.com mjt.lu substack.com
  convertkit-mail.com customeriomail.com sparkpostmail.com beehiiv.com`.split(/\s+/),
);

/** Hosts under which anyone can get a name, so that each name is a site of its own. */
const SHARED_SUFFIX =
  /(?:^|\.)([^.]+\.(?:(?:com?|org|net|gov|edu|ac|or|ne|go)\.[a-z]{2}|github\.io|web\.app|pages\.dev|blogspot\.com|(?:vercel|netlify)\.app))$/;

const NAMED_WITH_PREFIX = /(?:https?:\/\/|\b(?=www\.))([\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/iu;
/** Only endings that no common file type or product name shares. */
const NAMED_BARE =
  /(?<![\p{L}\d@.-])((?:[\p{L}\d-]+\.)+(?:com|org|net|edu|gov|info|biz|io|co|app|dev|example|test|eu|us|uk|de|fr|nl|es|it|ch|at|be|se|no|dk|fi|ca|au|nz|br|jp|cn|in|ru))(?![\p{L}\d@-]|\.\p{L})/iu;

export interface Mismatch {
  named: string;
  target: string;
  /** The target is a mailing service's click counter. */
  counted: boolean;
}

/** The registered name that a host belongs to, near enough without the public suffix list. */
export function siteOf(host: string): string {
  const name = host.toLowerCase().replace(/\.$/, "").slice(-253);
  if (/^[\d.]+$/.test(name)) return name;
  return SHARED_SUFFIX.exec(name)?.[1] ?? name.split(".").slice(-2).join(".");
}

/** The address inside a link that a mail scanner or Google wrapped on its way. */
function wrappedAddress(url: URL): string | null | undefined {
  if (url.hostname.endsWith(".safelinks.protection.outlook.com"))
    return url.searchParams.get("url");
  if (url.hostname === "urldefense.com")
    return /^\/v3\/__(.+?)__;/.exec(url.pathname + url.search)?.[1];
  if (url.hostname === "www.google.com" && url.pathname === "/url")
    return url.searchParams.get("q");
  return undefined;
}

/** Where a link leads. Undefined for scripts, anchors and the like, which lead nowhere. */
export function linkTarget(href: string): URL | undefined {
  const url = URL.parse(
    href
      .trim()
      .replace(/^(?=www\.)/i, "http://")
      .replace(/^\/\//, "https://"),
  );
  return url && !/^(?:javascript|vbscript|data|cid|about|blob|x-.*):$/.test(url.protocol)
    ? url
    : undefined;
}

function unwrap(url: URL): URL {
  const inner = linkTarget(wrappedAddress(url) ?? "");
  return inner?.hostname ? inner : url;
}

function bare(address: string): string {
  return address.toLowerCase().replace(/^(?:https?:\/\/(?:www\.)?|www\.|mailto:|tel:)|\/$/g, "");
}

export const SHORTENED = "shortened link: ";

/** A target as it is shown by default. */
export function briefTarget(link: URL): string {
  const url = unwrap(link);
  if (url.protocol === "mailto:") return `mailto:${url.pathname}`;
  const { href, hostname } = url;
  const isLong =
    href.length > MAX_LENGTH ||
    (href.length > MAX_TRACKING_LENGTH &&
      (TRACKING.test(href) || CLICK_COUNTERS.has(siteOf(hostname))));
  if (isLong) return SHORTENED + (hostname || url.protocol);
  return href === `${url.origin}/` ? url.origin : href;
}

const LONG_ADDRESS = /https?:\/\/[^\s<>()[\]"]{93,8000}(?<![.,;:!?'*])/g;
/** A longer match may be only the start of an address. */
const MAX_ADDRESS_LENGTH = 4000;
const COUNTING_HOST = /^(?:clicks?|links?|track(?:ing)?|trk|url\d+)\./;
const OPAQUE_TOKEN = /[a-z\d]{24}/i;

/** An address in plain text may be its author's point, so only what a machine added goes. */
export function shortenAddresses(text: string): string {
  return text.replace(LONG_ADDRESS, (address: string, at: number) => {
    const link = URL.parse(address);
    if (!link || address.length > MAX_ADDRESS_LENGTH) return address;
    const url = unwrap(link);
    const { hostname, href } = url;
    const isCounter = COUNTING_HOST.test(hostname) || CLICK_COUNTERS.has(siteOf(hostname));
    if (!isCounter || href.length <= MAX_LENGTH || !OPAQUE_TOKEN.test(href)) {
      return url === link ? address : href;
    }
    const isBracketed = /[<(]/.test(text.charAt(at - 1));
    return isBracketed ? SHORTENED + hostname : `(${SHORTENED}${hostname})`;
  });
}

/** What to write after a link's text. Undefined when the text already says it. */
export function describeTarget(url: URL, label: string, fullLinks: boolean): string | undefined {
  const target = fullLinks ? url.href : briefTarget(url);
  const said = bare(linkTarget(label)?.href ?? label);
  if (said === bare(target) || (!fullLinks && said === bare(unwrap(url).href))) return undefined;
  const digits = (text: string): string => text.replace(/\D/g, "");
  return url.protocol === "tel:" && digits(label) === digits(url.pathname) ? undefined : target;
}

/** Whether a link's text names one site while it leads to another. */
export function findMismatch(link: URL, label: string): Mismatch | undefined {
  const url = unwrap(link);
  if (!url.hostname || !label.includes(".")) return undefined;
  const text = label.slice(0, 200);
  // A headline may mention a company such as Booking.com without claiming to lead there.
  const isHeadline = text.split(" ").length > 5;
  const written = (NAMED_WITH_PREFIX.exec(text) ??
    (isHeadline ? null : NAMED_BARE.exec(text)))?.[1];
  const named = written && URL.parse(`http://${written}`)?.hostname;
  const site = siteOf(url.hostname);
  if (!named || siteOf(named) === site) return undefined;
  return { named, target: url.hostname.slice(-100), counted: CLICK_COUNTERS.has(site) };
}
