import { briefTarget, linkTarget, SHORTENED } from "@triptych-mcp/core/mail";

/** A line reduced to what survives quoting, whichever program quoted it. */
export interface Wording {
  /** Its words and punctuation, each followed by a space. */
  words: string;
  /** The web addresses that it holds, in their brief form. */
  links: string[];
  /** Those of them that are not among its words. */
  targets: string[];
}

const ADDRESS = String.raw`(?:https?:|mailto:|tel:|${SHORTENED})(?:[^\s<>()]|\([^\s<>()]*\)){1,4000}`;
/** What programs add when they turn HTML into text: link targets and image labels. */
const RENDERING = new RegExp(String.raw`[<(](${ADDRESS})[>)]|\[(?:image|cid)(?::[^[\]]*)?\]`, "g");
const BARE_LINK = /https?:\/\/[^\s<>()]+/g;

/** Scripts written without spaces wrap anywhere, so each of their characters is a word. */
const UNSPACED = String.raw`\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef`;
const DECORATION = String.raw`\s<>*_|#=/[\]•·'‘’"“”-`;
const NUMBER = String.raw`\d{1,200}(?:[.,]\d{1,200}){0,20}`;
const WORD = new RegExp(
  String.raw`(?<![\p{L}\d-])-${NUMBER}|${NUMBER}|[^\P{L}${UNSPACED}]{1,200}|[^${DECORATION}]`,
  "gu",
);

function briefLinks(addresses: string[]): string[] {
  return addresses.flatMap((address) => {
    if (address.startsWith(SHORTENED)) return address;
    const url = linkTarget(address);
    return url?.hostname ? briefTarget(url) : [];
  });
}

export function wordingOf(line: string): Wording {
  const addresses: string[] = [];
  const text = line.replace(RENDERING, (_, address?: string) => {
    if (address) addresses.push(address);
    return " ";
  });
  const words = text.match(WORD);
  const targets = briefLinks(addresses);
  return {
    words: words ? `${words.join(" ")} ` : "",
    links: targets.concat(briefLinks(text.match(BARE_LINK) ?? [])),
    targets: targets.filter((target) => !text.includes(target.replace(/^https?:\/\//, ""))),
  };
}
