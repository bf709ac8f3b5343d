import { randomUUID } from "node:crypto";
import { invalidInput } from "@triptych-mcp/core/base";
import { Parser } from "htmlparser2";

// Lists of what is known to be safe: browsers have too many ways to fetch for a list of those.
const TAGS = new Set(
  `a abbr address article aside b bdi bdo big blockquote body br caption center cite code col colgroup
  dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 head header hr html
  i img ins kbd li main mark meta nav ol p pre q s samp section small span strike strong style sub
  summary sup table tbody td tfoot th thead time title tr tt u ul var wbr`.split(/\s+/),
);
const ATTRIBUTES = new Set(
  `align alt bgcolor border cellpadding cellspacing charset cite class clear color colspan content
  datetime dir face headers height id lang name nowrap open rel reversed role rowspan scope size span
  start style target title type valign value width xmlns`.split(/\s+/),
);
const MAX_DEPTH = 200;

/** A backslash can spell any of the others, so it is refused with them. */
const CSS_THAT_FETCHES = /url\s*\(|image(-set)?\s*\(|src\s*\(|expression\s*\(|@import|\\/i;

/** Opening a draft loads its images and styles, which would carry data out with nothing sent. */
export function refuseRemoteContent(html: string): void {
  const open: string[] = [];
  let rawText = "";
  // A quote or a forward may follow, and would complete a tag or a style sheet that was left open.
  const endMark = randomUUID();
  let reachedEnd = false;
  new Parser({
    onopentag(tag, attributes) {
      reachedEnd = tag === "hr" && attributes.id === endMark;
      if (open.push(tag) > MAX_DEPTH)
        throw invalidInput(`htmlBody nests over ${MAX_DEPTH} tags deep.`);
      if (!TAGS.has(tag)) refuse(`a <${safe(tag)}> tag`);
      for (const [name, value] of Object.entries(attributes)) {
        if (!isInert(tag, name, value)) refuse(`the ${safe(name)} attribute of a <${tag}> tag`);
      }
    },
    ontext(text) {
      if (open.at(-1) === "style" || open.at(-1) === "title") rawText += text;
    },
    onclosetag: () => void open.pop(),
    // Outlook reads the markup inside a conditional comment, and parsers differ on where these end.
    oncomment: (text) => text.includes("<") && refuse("markup inside a comment"),
  }).end(`${html}<hr id=${endMark}>`);
  if (!reachedEnd) refuse("a tag, comment or style sheet that is never closed");
  if (rawText.includes("<") || CSS_THAT_FETCHES.test(rawText))
    refuse("a style sheet that can fetch");
}

function isInert(tag: string, name: string, value: string): boolean {
  // Parsers differ on where a malformed tag ends, so a browser may read this value as markup.
  if (/<[a-z]/i.test(value)) return false;
  if (name === "href") return tag === "a" && /^\s*(https?:|mailto:|tel:|#)/i.test(value);
  if (name === "src")
    return tag === "img" && /^(cid:|data:image\/(png|jpeg|gif|webp)[;,])/i.test(value);
  if (name === "style") return !CSS_THAT_FETCHES.test(value);
  if (name === "http-equiv") return value.toLowerCase() === "content-type";
  return ATTRIBUTES.has(name) || /^(aria|data)-/.test(name);
}

function safe(name: string): string {
  return /^[a-z:-]{1,20}\d?$/.test(name) ? name : "unusual";
}

function refuse(what: string): never {
  throw invalidInput(
    `htmlBody holds ${what}, which could load a remote resource when the draft is opened. Remove it; plain formatting and links are fine.`,
  );
}
