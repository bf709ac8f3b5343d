import type { Call } from "../base/call.ts";
import { MAX_FETCHED_PARTS, MAX_LINES, MAX_SOURCE_CHARACTERS } from "./limits.ts";
import type { Claim } from "./links/claims.ts";
import { shortenAddresses } from "./links/in-plain-text.ts";
import { Pace, piecesOf } from "./pace.ts";
import { unflow } from "./parse/flowed.ts";
import { headerParameter } from "./parse/headers.ts";
import { HIDDEN_TEXT_WARNING, stripInvisible } from "./parse/invisible.ts";

export interface Body {
  /** LF line ends, with quotes still in and marked with "> ". */
  text: string;
  warnings: string[];
  /** Present when `fullLinks` would give more. */
  hasShortenedLinks?: true;
  /** Present when a limit left some of it out. */
  isCut?: true;
}

export interface BodyOptions {
  fullLinks?: boolean;
  /** The text will stand in a mail, where a heading's `#` marks would look like its author's own. */
  forMail?: boolean;
  /** Lets other calls run during a long conversion, and stops it when this one is over. */
  call?: Pick<Call, "yieldToOthers">;
}

const WARNINGS = {
  hidden: HIDDEN_TEXT_WARNING,
  dmarc: "Gmail reports that this message failed DMARC: the sender may be forged.",
  styles: "The styles were too complex to apply in full, so hidden text may remain.",
  plain: "The HTML version is blank. This is the plain version, which people may not see.",
  sealed: "The text is inside a PGP or S/MIME envelope, which this server cannot open.",
  size: "The body was cut after 20 million characters of source. Open it in Gmail for the rest.",
  complexity:
    "The body was cut, since it has too many tags, styles or lines. Open it in Gmail for the rest.",
  nesting:
    "Some of the message was left out, since its parts nest too deep or are too many. Open it in Gmail for the rest.",
  parts: `Text parts stored apart were left out after the first ${MAX_FETCHED_PARTS}. Open the message in Gmail for the rest.`,
};

type Problem = keyof typeof WARNINGS;

/** Turns the pieces of one body into text, and gathers the problems of them all. */
export class BodyReader {
  readonly problems = new Set<Problem>();
  readonly #fullLinks: boolean | undefined;
  readonly #forMail: boolean | undefined;
  readonly #pace: Pace;
  readonly #claims: Claim[][] = [];
  #charactersLeft = MAX_SOURCE_CHARACTERS;
  #linesLeft = MAX_LINES;
  #hadText = false;
  #hadHiddenText = false;
  #hasShortenedLinks = false;

  constructor({ fullLinks, forMail, call }: BodyOptions) {
    this.#fullLinks = fullLinks;
    this.#forMail = forMail;
    this.#pace = new Pace(call);
  }

  get isFull(): boolean {
    return this.problems.has("size") || this.problems.has("complexity");
  }

  async plain(source: string, contentType?: string): Promise<string> {
    const pieces: string[] = [];
    await this.#pace.each(piecesOf(this.#take(source)), (piece) => {
      const { text, hadHiddenText } = stripInvisible(piece.replace(/\r\n?/g, "\n"));
      if (hadHiddenText) this.problems.add("hidden");
      pieces.push(text);
    });
    const text = this.#takeLines(pieces.join(""));
    const parameter = (name: string): string | undefined =>
      headerParameter(contentType, name)?.toLowerCase();
    const isFlowed = parameter("format") === "flowed";
    const whole = isFlowed ? await unflow(text, parameter("delsp") === "yes", this.#pace) : text;
    const firstLine = whole.lastIndexOf("\n", whole.search(/\S/)) + 1;
    const trimmed = whole.slice(firstLine).trimEnd();
    this.#hadText ||= trimmed !== "";
    if (this.#fullLinks) return trimmed;
    const brief = await shortenAddresses(trimmed, this.#pace);
    this.#hasShortenedLinks ||= brief.hasShortenedLinks;
    return brief.text;
  }

  async html(source: string): Promise<string> {
    const { htmlToText } = await import("./html/to-text.ts");
    const result = await htmlToText(this.#take(source), {
      fullLinks: this.#fullLinks,
      forMail: this.#forMail,
      followsText: this.#hadText,
      pace: this.#pace,
    });
    if (result.hidden === "suspect") this.problems.add("hidden");
    if (result.isCut) this.problems.add("complexity");
    if (result.skippedStyles) this.problems.add("styles");
    this.#hadText ||= result.text !== "";
    this.#hadHiddenText ||= result.hidden !== "none";
    this.#hasShortenedLinks ||= result.hasShortenedLinks;
    this.#claims.push(result.claims);
    return this.#takeLines(result.text);
  }

  /** People see the HTML version, so the plain one counts only when the HTML holds nothing. */
  async orPlain(shown: string, readPlain: () => Promise<string>): Promise<string> {
    if (shown !== "" || this.#hadHiddenText || this.isFull) return shown;
    const text = await readPlain();
    if (text !== "") this.problems.add("plain");
    return text;
  }

  async finish(text: string, sender?: string): Promise<Body> {
    const warnings = [...this.problems].map((problem) => WARNINGS[problem]);
    const link = await this.#misleadingLink(sender);
    if (link) warnings.push(`A link's text names ${link.named} but it leads to ${link.target}.`);
    const body: Body = { text, warnings };
    if (this.#hasShortenedLinks) body.hasShortenedLinks = true;
    if (this.isFull || this.problems.has("parts") || this.problems.has("nesting"))
      body.isCut = true;
    return body;
  }

  async #misleadingLink(sender: string | undefined): Promise<Claim | undefined> {
    const claims = this.#claims.flat();
    if (claims.length === 0) return undefined;
    const { misleads } = await import("./links/misleading.ts");
    let first: Claim | undefined;
    await this.#pace.each(claims, (claim) => {
      first ??= misleads(claim, sender) ? claim : undefined;
    });
    return first;
  }

  #take(source: string): string {
    const taken = source.slice(0, this.#charactersLeft);
    this.#charactersLeft -= taken.length;
    if (taken.length < source.length) this.problems.add("size");
    return taken;
  }

  #takeLines(text: string): string {
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
      if (--this.#linesLeft > 0) continue;
      this.problems.add("complexity");
      return text.slice(0, end);
    }
    return text;
  }
}
