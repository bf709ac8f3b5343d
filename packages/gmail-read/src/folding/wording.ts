import { briefTarget, linkTarget } from "@triptych-mcp/core/mail";

/** A line reduced to what survives quoting, whichever program quoted it. */
export interface Wording {
  /** Its letters and punctuation without spaces, since lines break anywhere. A space ends a number. */
  words: string;
  /** The web addresses that it holds, in their brief form. */
  links: string[];
  /** Those of them that are not among its words. */
  targets: string[];
}

const ADDRESS = String.raw`(?:https?:|mailto:|tel:)(?:[^\s<>()]|\([^\s<>()]*\)){1,4000}`;
/** What programs add when they turn HTML into text: link targets, or marks for them, and image labels. */
const RENDERING = new RegExp(
  String.raw`[<(](${ADDRESS})[>)]|\[(?:image|cid|link)(?::[^[\]]*)?\]`,
  "g",
);
const BARE_LINK = /https?:\/\/[^\s<>()]+/g;

const NUMBER = String.raw`\d{1,200}(?:[.,]\d{1,200}){0,20}`;
const NUMBER_OR_DECORATION = new RegExp(
  String.raw`((?<![\p{L}\d-])-${NUMBER}|${NUMBER})|-|[\s<>*_|#=/[\]•·'‘’"“”]+`,
  "gu",
);

function briefLinks(addresses: string[]): string[] {
  return addresses.flatMap((address) => {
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
  const targets = briefLinks(addresses);
  return {
    words: text
      .normalize()
      .replace(NUMBER_OR_DECORATION, (_, number?: string) => (number ? `${number} ` : "")),
    links: targets.concat(briefLinks(text.match(BARE_LINK) ?? [])),
    targets: targets.filter((target) => !text.includes(target.replace(/^https?:\/\//, ""))),
  };
}
