import type { Pace } from "../pace.ts";
import { isClickCounter, isLong, keptWhole, type LongLink } from "./long-links.ts";
import { SHORTENED } from "./targets.ts";
import { unwrap } from "./wrappers.ts";

const ADDRESS = /https?:\/\/[^\s<>()[\]"]{40,8000}(?<![.,;:!?'*])/g;
/** A longer match may be only the start of an address. */
const MAX_ADDRESS_LENGTH = 4000;
const COUNTING_HOST = /^(?:clicks?|links?|track(?:ing)?|trk|url\d+)\./;
const OPAQUE_TOKEN = /[a-z\d]{24}/i;
const LABEL_LENGTH = 80;

interface Found extends LongLink {
  start: number;
  end: number;
  isCounted: boolean;
}

function isCounted(url: URL): boolean {
  const { hostname, href } = url;
  const isCounter = COUNTING_HOST.test(hostname) || isClickCounter(hostname);
  return isCounter && isLong(url) && OPAQUE_TOKEN.test(href);
}

function found(text: string, address: string, start: number): Found[] {
  const link = address.length <= MAX_ADDRESS_LENGTH && URL.parse(address);
  if (!link) return [];
  const url = unwrap(link);
  if (url === link && !isCounted(url)) return [];
  const before = text.slice(Math.max(0, start - LABEL_LENGTH), start);
  return [
    {
      start,
      end: start + address.length,
      target: url === link ? address : url.href,
      label: before.trimEnd().split("\n").at(-1) ?? "",
      isButton: false,
      isQuoted: /\n>.*$/.test(before),
      isCounted: isCounted(url),
    },
  ];
}

/** An address in plain text may be its author's point, so only what a machine added goes. */
export async function shortenAddresses(
  text: string,
  pace: Pace,
): Promise<{ text: string; hasShortenedLinks: boolean }> {
  const links: Found[] = [];
  await pace.each(text.matchAll(ADDRESS), (match) =>
    links.push(...found(text, match[0], match.index)),
  );
  const kept = keptWhole(links.filter((link) => link.isCounted));
  const pieces: string[] = [];
  let hasShortenedLinks = false;
  let from = 0;
  for (const link of links) {
    const isShortened = link.isCounted && !kept.has(link);
    const isBracketed = ["<>", "()", "[]"].includes(
      text.charAt(link.start - 1) + text.charAt(link.end),
    );
    const margin = isShortened && isBracketed ? 1 : 0;
    pieces.push(text.slice(from, link.start - margin), isShortened ? SHORTENED : link.target);
    from = link.end + margin;
    hasShortenedLinks ||= isShortened;
  }
  return { text: pieces.join("") + text.slice(from), hasShortenedLinks };
}
