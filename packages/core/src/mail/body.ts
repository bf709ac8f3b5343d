import { type Mismatch, shortenAddresses, siteOf } from "./html/links.ts";
import { parseAddresses } from "./parse/addresses.ts";
import { failedDmarc } from "./parse/authentication.ts";
import { unflow } from "./parse/flowed.ts";
import { headerParameter, headerValue } from "./parse/headers.ts";
import { HIDDEN_TEXT_WARNING, stripInvisible } from "./parse/invisible.ts";
import {
  isFile,
  isMarkedAttachment,
  isMultipart,
  isPlainOrHtml,
  type LoadPart,
  type MailPart,
  mediaType,
  partText,
  resourcesOf,
} from "./parse/parts.ts";

export interface Body {
  /** LF line ends, with quotes still in and marked with "> ". */
  text: string;
  warnings: string[];
}

const MAX_SOURCE_CHARACTERS = 20_000_000;
/** Parts that cost a request each. */
const MAX_FETCHED_PARTS = 50;

const WARNINGS = {
  hidden: HIDDEN_TEXT_WARNING,
  dmarc: "Gmail reports that this message failed DMARC: the sender may be forged.",
  styles: "The styles were too complex to apply in full, so hidden text may remain.",
  plain: "The HTML version is blank. This is the plain version, which people may not see.",
  sealed: "The text is inside a PGP or S/MIME envelope, which this server cannot open.",
  size: "The body was cut after 20 million characters of source. Open it in Gmail for the rest.",
  depth: "The body was cut where its tags nest 200,000 deep. Open it in Gmail for the rest.",
  parts: `Text parts stored apart were left out after the first ${MAX_FETCHED_PARTS}. Open the message in Gmail for the rest.`,
};

/** Turns the pieces of one body into text, and gathers the warnings of them all. */
class BodyReader {
  readonly warnings = new Set<string>();
  readonly #fullLinks: boolean | undefined;
  #mismatches: Mismatch[] = [];
  #remaining = MAX_SOURCE_CHARACTERS;

  constructor(fullLinks: boolean | undefined) {
    this.#fullLinks = fullLinks;
  }

  get isFull(): boolean {
    return this.warnings.has(WARNINGS.size);
  }

  plain(source: string, contentType?: string): string {
    const { text, hadHiddenText } = stripInvisible(this.#take(source).replace(/\r\n?/g, "\n"));
    if (hadHiddenText) this.warnings.add(WARNINGS.hidden);
    const parameter = (name: string): string | undefined =>
      headerParameter(contentType, name)?.toLowerCase();
    const whole =
      parameter("format") === "flowed" ? unflow(text, parameter("delsp") === "yes") : text;
    const firstLine = whole.lastIndexOf("\n", whole.search(/\S/)) + 1;
    const trimmed = whole.slice(firstLine).trimEnd();
    return this.#fullLinks ? trimmed : shortenAddresses(trimmed);
  }

  async html(source: string): Promise<string> {
    const { htmlToText } = await import("./html/to-text.ts");
    const result = htmlToText(this.#take(source), { fullLinks: this.#fullLinks });
    if (result.hadHiddenText) this.warnings.add(WARNINGS.hidden);
    if (result.isCut) this.warnings.add(WARNINGS.depth);
    if (result.skippedStyles) this.warnings.add(WARNINGS.styles);
    this.#mismatches = this.#mismatches.concat(result.mismatches);
    return result.text;
  }

  /** People see the HTML version, so the plain one counts only when the HTML holds nothing. */
  async orPlain(shown: string, readPlain: () => Promise<string>): Promise<string> {
    if (shown !== "" || this.warnings.has(WARNINGS.hidden)) return shown;
    const text = await readPlain();
    if (text !== "") this.warnings.add(WARNINGS.plain);
    return text;
  }

  finish(text: string, sender = ""): Body {
    // Newsletters name their own site on links that pass through their mailing service.
    const ownSite = siteOf(sender.slice(sender.lastIndexOf("@") + 1));
    const link = this.#mismatches.find(
      ({ named, counted }) => !counted || siteOf(named) !== ownSite,
    );
    if (link)
      this.warnings.add(`A link's text names ${link.named} but it leads to ${link.target}.`);
    return { text, warnings: [...this.warnings] };
  }

  #take(source: string): string {
    const taken = source.slice(0, this.#remaining);
    this.#remaining -= taken.length;
    if (taken.length < source.length) this.warnings.add(WARNINGS.size);
    return taken;
  }
}

/** The text parts that a mail client shows, in order. Of alternatives, the last of `preferred`. */
function shownParts(part: MailPart, preferred: string, withNamed: boolean): MailPart[] {
  if (!isMultipart(part)) {
    const isInline = withNamed ? !isMarkedAttachment(part) : !isFile(part);
    return isPlainOrHtml(part) && isInline ? [part] : [];
  }
  const resources = resourcesOf(part);
  const children = part.parts
    .filter((child) => !resources.has(child))
    .map((child) => shownParts(child, preferred, withNamed));
  if (mediaType(part) !== "multipart/alternative") return children.flat();
  return (
    children.findLast((parts) => parts.some((each) => mediaType(each) === preferred)) ??
    children.findLast((parts) => parts.length > 0) ??
    []
  );
}

function bodyParts(root: MailPart, preferred: string): MailPart[] {
  const unnamed = shownParts(root, preferred, false);
  // Some mailers give the body itself a file name.
  return unnamed.length > 0 ? unnamed : shownParts(root, preferred, true).slice(0, 1);
}

async function readParts(parts: MailPart[], reader: BodyReader, load: LoadPart): Promise<string> {
  const texts: string[] = [];
  let fetched = 0;
  for (const part of parts) {
    if (reader.isFull) break;
    if (!part.data && !part.attachmentId) continue;
    if (!part.data && ++fetched > MAX_FETCHED_PARTS) {
      reader.warnings.add(WARNINGS.parts);
      continue;
    }
    const source = await partText(part, load);
    const text =
      mediaType(part) === "text/html"
        ? await reader.html(source)
        : reader.plain(source, headerValue(part.headers, "Content-Type"));
    if (text !== "") texts.push(text);
  }
  return texts.join("\n\n");
}

function isSealed(part: MailPart): boolean {
  const type = mediaType(part);
  if (type === "multipart/encrypted" || /^application\/(?:x-)?pkcs7-mime$/.test(type)) return true;
  return isMultipart(part) && part.parts.some(isSealed);
}

/** The whole body of a message, as a person would see it. */
export async function readBody(
  root: MailPart,
  options: { load: LoadPart; fullLinks?: boolean },
): Promise<Body> {
  const reader = new BodyReader(options.fullLinks);
  if (failedDmarc(root.headers)) reader.warnings.add(WARNINGS.dmarc);
  const shown = bodyParts(root, "text/html");
  const text = await reader.orPlain(await readParts(shown, reader, options.load), () => {
    const read = new Set(shown);
    const others = bodyParts(root, "text/plain").filter((part) => !read.has(part));
    return readParts(others, reader, options.load);
  });
  if (text === "" && isSealed(root)) reader.warnings.add(WARNINGS.sealed);
  return reader.finish(text, parseAddresses(headerValue(root.headers, "From"))[0]?.address);
}

/** The same for a body that is already text. */
export async function bodyFromText(
  source: { plain?: string; html?: string },
  options: { fullLinks?: boolean },
): Promise<Body> {
  const reader = new BodyReader(options.fullLinks);
  const readPlain = async (): Promise<string> => reader.plain(source.plain ?? "");
  return reader.finish(
    source.html
      ? await reader.orPlain(await reader.html(source.html), readPlain)
      : await readPlain(),
  );
}
