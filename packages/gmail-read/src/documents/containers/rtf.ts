import { decodeText } from "@triptych-mcp/core/mail";
import { escapeText } from "entities";
import { type DocumentText, type ReadEmbedded, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import {
  hexColour,
  joinSpans,
  type Look,
  linked,
  type Span,
  shownSpan,
  WHITE,
} from "../office/spans.ts";
import { REASONS } from "../reasons.ts";
import { charsetOfCodePage } from "./code-pages.ts";

/** Escaped bytes with the letters among them, a control word, an escaped sign, or a brace. */
const TOKEN = /((?:\\'[\da-f]{2}|\\[\\{}]|[^\\{}]){1,4000})|\\([a-z]+)(-?\d+)? ?|\\(.)|([{}])/gis;

/** Groups that describe the text and are not drawn with it. */
const NOT_SHOWN = /^(colortbl|stylesheet|info|pict|objdata|header.?|footer.?|nonesttables)$/;

const CHARACTERS = new Map(
  Object.entries({
    par: "\n",
    line: "\n",
    row: "\n",
    nestrow: "\n",
    page: "\n",
    sect: "\n",
    "\n": "\n",
    "\r": "\n",
    tab: "\t",
    cell: " | ",
    nestcell: " | ",
    "~": " ",
    _: "-",
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    emspace: " ",
    enspace: " ",
  }),
);

/** The code page of each `\fcharset` that has one of its own. */
const FONT_CODE_PAGES = new Map([
  [128, 932],
  [129, 949],
  [134, 936],
  [136, 950],
  [161, 1253],
  [162, 1254],
  [163, 1258],
  [177, 1255],
  [178, 1256],
  [186, 1257],
  [204, 1251],
  [222, 874],
  [238, 1250],
]);

type Piece = Span & { isMarkup: boolean };

/** What holds inside one pair of braces. */
type Group = {
  look: Look;
  font?: number;
  /** How many characters follow each `\u`, for programs that know no Unicode. */
  standIns: number;
  kind: "text" | "fonts" | "html" | "instruction" | "unseen";
  /** The field that this is part of, and where its text begins. */
  field?: { instruction: string; start: number };
  /** Between `\htmlrtf` and `\htmlrtf0`: it only imitates the HTML around it. */
  isImitation?: boolean;
};

/** The RTF in which Outlook keeps a message's text, which may be a wrapper around HTML (MS-OXRTFEX). */
export async function readRtf(bytes: Buffer, readEmbedded: ReadEmbedded): Promise<DocumentText> {
  const source = bytes.toString("latin1");
  const spans = new RtfText(source).read();
  if (spans.some(({ isMarkup }) => isMarkup)) {
    const pieces = spans.map(({ text, isMarkup }) => (isMarkup ? text : escapeText(text)));
    const html = Buffer.from(pieces.join(""));
    return readEmbedded({ bytes: html, filename: "", mimeType: "text/html" });
  }
  const warnings = new Set<string>();
  const text = joinSpans(
    spans.map(({ text, look }) =>
      text === "\n" ? { text, look: {} } : shownSpan(text, look, warnings),
    ),
  );
  return { text: text.replaceAll(" | \n", "\n"), warnings: [...warnings] };
}

class RtfText {
  readonly #source: string;
  readonly #colours: (string | undefined)[];
  /** Unknown once anything is shaded, since text stays when in doubt. */
  readonly #plain: Look;
  readonly #fonts = new Map<number | undefined, { name: string; codePage?: number }>();
  readonly #spans: Piece[] = [];
  readonly #outer: Group[] = [];
  #group: Group;
  #codePage = 1252;
  #defaultFont: number | undefined;
  #toSkip = 0;

  constructor(source: string) {
    this.#source = source;
    const table = /\{\\colortbl([^}]*)/.exec(source)?.[1] ?? "";
    this.#colours = table.split(";").map((entry) => {
      const [, ...channels] = /\\red(\d+)\\green(\d+)\\blue(\d+)/.exec(entry) ?? [];
      return hexColour(Buffer.from(channels.map(Number)).toString("hex"));
    });
    const isShaded = /\\(\w*cbpat|highlight|cb)[1-9]|\\background/.test(source);
    this.#plain = { background: isShaded ? undefined : WHITE };
    this.#group = { look: this.#plain, standIns: 1, kind: "text" };
  }

  read(): Piece[] {
    const tokens = new RegExp(TOKEN);
    for (let token = tokens.exec(this.#source); token; token = tokens.exec(this.#source)) {
      const [, text, word, number, sign, brace] = token;
      if (text) this.#addBytes(text);
      else if (brace) this.#brace(brace);
      else if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
      else this.#control(word ?? sign ?? "", Number(number ?? 1));
    }
    if (this.#outer.length > 0) throw new UnreadableError(REASONS.damaged);
    return this.#spans;
  }

  #brace(brace: string): void {
    this.#toSkip = 0;
    if (brace === "}") this.#close();
    else if (this.#outer.push({ ...this.#group }) > LIMITS.xmlDepth)
      throw new UnreadableError(REASONS.tooDeep);
  }

  #close(): void {
    const { field } = this.#group;
    this.#group = this.#outer.pop() ?? { ...this.#group, kind: "unseen" };
    if (!field || field === this.#group.field) return;
    const label = this.#spans.slice(field.start);
    const target = /^\s*HYPERLINK\s+"([^"\s]+)"/.exec(field.instruction)?.[1];
    for (const { text } of linked(label, target).slice(label.length)) this.#add(text, "");
  }

  #control(word: string, number: number): void {
    const group = this.#group;
    const character = CHARACTERS.get(word);
    if (character) this.#add(character, "");
    else if (word === "u") {
      this.#add(String.fromCharCode(number));
      this.#toSkip = group.standIns;
    } else if (word === "*" || NOT_SHOWN.test(word)) group.kind = "unseen";
    else if (word === "htmltag") group.kind = "html";
    else if (word === "field") group.field = { instruction: "", start: this.#spans.length };
    else if (word === "fldinst") group.kind = "instruction";
    else if (word === "fonttbl") group.kind = "fonts";
    else if (word === "htmlrtf") group.isImitation = number !== 0;
    else if (word === "uc") group.standIns = number;
    else if (word === "f") group.font = number;
    else if (word === "deff") this.#defaultFont = number;
    else if (word === "ansicpg") this.#codePage = number;
    else if (word === "fcharset")
      this.#fonts.set(group.font, { name: "", codePage: FONT_CODE_PAGES.get(number) });
    else if (word === "plain") Object.assign(group, { look: this.#plain, font: undefined });
    else group.look = { ...group.look, ...this.#lookAfter(word, number) };
  }

  #lookAfter(word: string, number: number): Look {
    const isOn = number !== 0;
    if (word === "v") return { isSwitchedOff: isOn };
    if (word === "strike" || word === "striked") return { isStruck: isOn };
    if (word === "super" || word === "up") return { position: isOn ? "raised" : undefined };
    if (word === "sub" || word === "dn") return { position: isOn ? "lowered" : undefined };
    if (word === "nosupersub") return { position: undefined };
    if (word === "deleted") return { change: isOn ? "deleted" : undefined };
    if (word === "revised") return { change: isOn ? "inserted" : undefined };
    if (word === "fs") return { points: number / 2 };
    return word === "cf" ? { colour: this.#colours[number] } : {};
  }

  #addBytes(escaped: string): void {
    const { kind, field, font: number = this.#defaultFont } = this.#group;
    if (kind === "unseen") return;
    // A line may end anywhere, even between the two bytes of one character.
    const all = escaped
      .replace(/[\r\n]/g, "")
      .replace(
        /\\(?:'(..)|(.))/g,
        (_, hex, sign) => sign ?? String.fromCharCode(Number.parseInt(hex, 16)),
      );
    const bytes = Buffer.from(all.slice(this.#toSkip), "latin1");
    this.#toSkip = Math.max(0, this.#toSkip - all.length);
    const font = this.#fonts.get(number);
    if (kind === "fonts") {
      this.#fonts.set(number, { ...font, name: font?.name || all.replace(";", "").trim() });
      return;
    }
    const text = decodeText(bytes, charsetOfCodePage(font?.codePage ?? this.#codePage));
    if (kind === "instruction" && field) field.instruction += text;
    else this.#add(text);
  }

  #add(text: string, font = this.#fonts.get(this.#group.font ?? this.#defaultFont)?.name): void {
    const { kind, isImitation, look } = this.#group;
    if (kind === "html" || (kind === "text" && !isImitation))
      this.#spans.push({ text, look: { ...look, font }, isMarkup: kind === "html" });
  }
}
