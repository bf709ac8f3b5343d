import { unwrap } from "./wrappers.ts";

/** Stands for the target of a link that was shortened. */
export const SHORTENED = "[link]";

/** Browsers and servers refuse addresses well short of this. */
const MAX_ADDRESS_LENGTH = 100_000;

/** Where a link leads. Undefined for scripts, anchors and the like, which lead nowhere. */
export function linkTarget(href: string): URL | undefined {
  if (href.length > MAX_ADDRESS_LENGTH) return undefined;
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

/** A target as it is shown when it is not shortened. */
export function briefTarget(link: URL): string {
  const url = unwrap(link);
  if (url.protocol === "mailto:") return `mailto:${url.pathname}`;
  return url.href === `${url.origin}/` ? url.origin : url.href;
}

function bare(address: string): string {
  return address.toLowerCase().replace(/^(?:https?:\/\/(?:www\.)?|www\.|mailto:|tel:)|\/$/g, "");
}

/** What to write after a link's text. Undefined when the text already says it. */
export function describeTarget(url: URL, label: string, fullLinks: boolean): string | undefined {
  const target = fullLinks ? url.href : briefTarget(url);
  const said = bare(linkTarget(label)?.href ?? label);
  if (said === bare(target) || said === bare(url.href)) return undefined;
  const digits = (text: string): string => text.replace(/\D/g, "");
  return url.protocol === "tel:" && digits(label) === digits(url.pathname) ? undefined : target;
}
