import { linkTarget } from "./targets.ts";
import { isWrapper, unwrap } from "./wrappers.ts";

/** A link whose text names another host than its target's. The two may still be one site. */
export interface Claim {
  named: string;
  target: string;
  /** It was written with no `https://` or `www.`, so it may be a file's or a product's name. */
  isBare: boolean;
}

const NAMED_WITH_PREFIX = /(?:https?:\/\/|\b(?=www\.))([\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/iu;
/** In "Mr.Li" and "Thanks.It", a space is missing. */
const NAMED_BARE =
  /(?<![\p{L}\d@.-])((?:[\p{L}\d-]+\.)+(?:[a-z]{2,}|[A-Z]{2,}|Com|Org|Net))(?![\p{L}\d@-]|\.\p{L})/u;
const MAX_CLAIM_LENGTH = 200;
const MAX_CLAIM_WORDS = 5;

export function claimOf(link: URL, label: string): Claim | undefined {
  if (!label.includes(".")) return undefined;
  const url = unwrap(link);
  if (!url.hostname || isWrapper(url)) return undefined;
  // Scanners also wrap an address that is written out.
  const written = linkTarget(label);
  const text = (written && isWrapper(written) ? unwrap(written).href : label).slice(
    0,
    MAX_CLAIM_LENGTH,
  );
  const prefixed = NAMED_WITH_PREFIX.exec(text)?.[1];
  // A headline may mention a company such as Booking.com without claiming to lead there.
  const isHeadline = text.split(" ").length > MAX_CLAIM_WORDS;
  const host = prefixed ?? (isHeadline ? undefined : NAMED_BARE.exec(text)?.[1]);
  const named = host && URL.parse(`http://${host}`)?.hostname;
  if (!named || named === url.hostname) return undefined;
  return { named, target: url.hostname.slice(-253), isBare: !prefixed };
}
