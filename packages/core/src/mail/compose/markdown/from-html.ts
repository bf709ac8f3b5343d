import { Parser } from "htmlparser2";
import { checkTagDepth } from "../limits.ts";

/** What HTML does to its words that plain text cannot. */
export interface Formatting {
  /** Whether it has bold, italics, strike-out, links or lists, which `markdown` carries. */
  hasMarks: boolean;
  /** The kinds that Markdown does not carry. */
  other: Set<OtherFormatting>;
  markdown: string;
}

type OtherFormatting = "tables" | "pictures" | "quotes" | "headings" | "fonts, colours or layout";

/** What an element's contents inherit. */
interface Frame {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  href?: string;
  isSilent?: boolean;
  list?: { indent: string; next?: number };
  /** Of the lines of a list item after its first. */
  indent: string;
}

const PLAIN_TAGS =
  /^(html|head|meta|title|body|div|p|br|wbr|span|font|a|b|strong|i|em|s|strike|del|ul|ol|li|o:p)$/;
const PLAIN_STYLES =
  /^((white-space|direction|margin(-top|-bottom)?|font-weight|font-style)\s*:|text-decoration(?!.*underline)|text-align:\s*(left|start))/;
/** What editors write around plain words. Gmail's normal size is `small`. */
const IDLE_STYLES =
  /^((overflow-wrap|word-wrap|line-break|-webkit-nbsp-mode)\s*:|background-color:\s*transparent|font-size:\s*small$)/;
const KINDS: [RegExp, OtherFormatting][] = [
  [/^(table|thead|tbody|tfoot|tr|td|th)$/, "tables"],
  [/^img$/, "pictures"],
  [/^blockquote$/, "quotes"],
  [/^h\d$/, "headings"],
];

/** `escapes` puts a backslash before the marks that the words themselves hold. */
export function readFormatting(html: string, escapes = false): Formatting {
  const writer = new MarkdownWriter(escapes);
  const other = new Set<OtherFormatting>();
  const parents: Frame[] = [];
  let frame: Frame = { indent: "" };
  new Parser({
    onopentag(name, attributes) {
      checkTagDepth(parents.push(frame));
      // Gmail's editor turns a typed emoji into a picture of it.
      const emoji = name === "img" && attributes["data-emoji"];
      const kind = otherKind(name, attributes);
      if (emoji) writer.write(emoji, frame);
      else if (kind) other.add(kind);
      frame = frameOf(name, attributes, frame);
      writer.open(name, frame);
    },
    ontext: (text) => writer.write(text, frame),
    onclosetag(name) {
      frame = parents.pop() ?? frame;
      writer.close(name, frame);
    },
  }).end(html);
  const markdown = writer.finish();
  return { hasMarks: writer.hasMarks, other, markdown };
}

function otherKind(name: string, attributes: Record<string, string>): OtherFormatting | undefined {
  const kind = KINDS.find(([tags]) => tags.test(name))?.[1];
  const styles = (attributes.style ?? "")
    .toLowerCase()
    .split(";")
    .map((each) => each.trim());
  const isPlain =
    PLAIN_TAGS.test(name) &&
    !["color", "bgcolor", "face", "size", "align", "type"].some((each) => each in attributes) &&
    // Gmail's editor gives every list item a margin.
    styles.every(
      (each) =>
        !each ||
        PLAIN_STYLES.test(each) ||
        IDLE_STYLES.test(each) ||
        (name === "li" && /^margin/.test(each)),
    );
  return kind ?? (isPlain ? undefined : "fonts, colours or layout");
}

function frameOf(
  name: string,
  { style = "", href, start }: Record<string, string>,
  parent: Frame,
): Frame {
  const frame = { ...parent };
  frame.bold ||= /^(b|strong)$/.test(name) || /font-weight:\s*(bold|[6-9]00)/i.test(style);
  frame.italic ||= /^(i|em)$/.test(name) || /font-style:\s*italic/i.test(style);
  frame.struck ||= /^(s|strike|del)$/.test(name) || /line-through/i.test(style);
  frame.isSilent ||= /^(head|title|style|script)$/.test(name);
  if (name === "a") frame.href = href;
  if (name === "ul" || name === "ol") {
    // Gmail's editor nests a list directly in a list, with no item around it.
    const indent = parent.list ? `${parent.list.indent}    ` : "";
    frame.list = { indent, next: name === "ol" ? Number(start ?? 1) : undefined };
    frame.indent = `${indent}   `;
  }
  return frame;
}

/** Gathers each line's runs of one style, and writes their marks around them. */
class MarkdownWriter {
  hasMarks = false;
  readonly #escapes: boolean;
  readonly #lines: string[] = [];
  #runs: { text: string; frame: Frame }[] = [];
  #marker = "";

  constructor(escapes: boolean) {
    this.#escapes = escapes;
  }

  open(name: string, { list }: Frame): void {
    if (name === "br") {
      if (!this.#endLine() && !list) this.#lines.push("");
      return;
    }
    if (/^(div|p|ul|ol|li)$/.test(name)) this.#endLine();
    if (/^(p|ul|ol)$/.test(name) && !(name === "p" ? list : list?.indent)) this.#endParagraph();
    if (name !== "li" || !list) return;
    this.hasMarks = true;
    this.#marker = `${list.indent}${list.next === undefined ? "-" : `${list.next++}.`} `;
  }

  close(name: string, { list }: Frame): void {
    if (/^(div|p|ul|ol|li)$/.test(name)) this.#endLine();
    if (/^(p|ul|ol)$/.test(name) && !list) this.#endParagraph();
  }

  write(text: string, frame: Frame): void {
    if (frame.isSilent) return;
    const last = this.#runs.at(-1);
    if (last && marksOf(last.frame) === marksOf(frame) && last.frame.href === frame.href)
      last.text += text;
    else this.#runs.push({ text, frame });
  }

  finish(): string {
    this.#endLine();
    return this.#lines.join("\n").trim();
  }

  #endParagraph(): void {
    if (this.#lines.at(-1) !== "") this.#lines.push("");
  }

  #endLine(): boolean {
    const runs = this.#runs;
    this.#runs = [];
    const line = runs
      .map(({ text, frame }) => this.#marked(text, frame))
      .join("")
      .replace(/ +/g, " ")
      .trim();
    if (line === "") return false;
    this.#lines.push(
      (this.#marker || (runs[0]?.frame.indent ?? "")) + line.replace(/^(#+ |>)/, "\\$&"),
    );
    this.#marker = "";
    return true;
  }

  #marked(source: string, frame: Frame): string {
    const spaced = source.replace(/\s+/g, " ");
    const words = spaced.trim();
    if (words === "") return spaced;
    const marks = marksOf(frame);
    // Gmail makes a link of every address that is typed.
    const { href } = frame;
    const isLink =
      href &&
      href.replace(/^(https?:\/\/|mailto:)|\/$/g, "") !== words.replace(/^https?:\/\/|\/$/g, "");
    this.hasMarks ||= Boolean(marks || isLink);
    const text = this.#escapes ? words.replace(/[*`~[\]]|(?<![\p{L}\p{N}])_/gu, "\\$&") : words;
    const styled = marks + text + [...marks].reverse().join("");
    const target = href && /[ ()]/.test(href) ? `<${href}>` : href;
    return spaced.replace(words, () => (isLink ? `[${styled}](${target})` : styled));
  }
}

function marksOf({ bold, italic, struck }: Frame): string {
  return (struck ? "~~" : "") + (bold ? "**" : "") + (italic ? "*" : "");
}
