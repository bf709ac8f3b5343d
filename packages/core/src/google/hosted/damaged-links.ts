export const DAMAGED_LINK_WARNING =
  "Google's server damaged a link in this message, so it was left out. get_message gives it whole unless the message has files; then the person can open it in Gmail.";

const LINKS = /https?:\/\/[^ \t\r\n"<>]+/gi;
const DAMAGE = /[\p{Cc}\uFFFD]/u;

interface Bodies {
  plain?: string;
  html?: string;
}

/**
 * Google is reported to decode bodies twice, so that the `=12` of `?id=1234` becomes a control
 * character. Stripping that would leave a link that looks sound and leads elsewhere.
 */
export function withoutDamagedLinks({ plain, html }: Bodies): Bodies & { wasDamaged: boolean } {
  const mended = (text?: string): string | undefined =>
    text?.replace(LINKS, (link) => (DAMAGE.test(link) ? "[damaged-link]" : link));
  const bodies = { plain: mended(plain), html: mended(html) };
  return { ...bodies, wasDamaged: bodies.plain !== plain || bodies.html !== html };
}
