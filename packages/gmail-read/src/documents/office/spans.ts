import { HIDDEN_TEXT_WARNING, inSymbolFont } from "@triptych-mcp/core/mail";
import { beforeCents } from "../cents.ts";

export type Change = "inserted" | "deleted";

/** How a piece of text is drawn. A colour is six hex digits, and absent where it is not known. */
export type Look = {
  isSwitchedOff?: boolean | undefined;
  isStruck?: boolean | undefined;
  position?: "raised" | "lowered" | undefined;
  change?: Change | undefined;
  font?: string | undefined;
  points?: number | undefined;
  colour?: string | undefined;
  background?: string | undefined;
};

/** A span that stands alone, such as an equation, must not run into a digit beside it. */
export type Span = { text: string; look: Look; standsAlone?: boolean };

export const WHITE = "FFFFFF";

/** Text of this size or less is a speck. */
const TINY_POINTS = 2;
/** The largest difference in a channel that still reads as the same colour. */
const INDISTINGUISHABLE = 20;
const ORDINAL_ENDING = /^(st|nd|rd|th|er|re|[eè]me|e|º|ª)$/i;

export function hexColour(value: string | undefined): string | undefined {
  return /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(value ?? "")?.[1]?.toUpperCase();
}

export function blendsIn({ colour, background }: Look): boolean {
  if (!colour || !background) return false;
  const behind = Buffer.from(background, "hex");
  return Buffer.from(colour, "hex").every(
    (channel, index) => Math.abs(channel - (behind[index] ?? 0)) <= INDISTINGUISHABLE,
  );
}

export function isTiny({ points }: Look): boolean {
  return points !== undefined && points <= TINY_POINTS;
}

export function unmarked(text: string): Span {
  return { text, look: {} };
}

/** What a person sees of the text. Text in the colour of its background leaves a gap. */
export function shownSpan(text: string, look: Look, warnings: Set<string>): Span {
  const isGone = look.isSwitchedOff || isTiny(look);
  if (!isGone && !blendsIn(look)) return { text: inSymbolFont(text, look.font ?? ""), look };
  if (/[\p{L}\p{N}]/u.test(text)) warnings.add(HIDDEN_TEXT_WARNING);
  return unmarked(isGone ? "" : " ");
}

/** The spans as one text, with a mark wherever their look changes their meaning. */
export function joinSpans(spans: Span[]): string {
  const spaced = spans.filter(({ text }) => text !== "").map(keptApart);
  return runsOf(spaced, ({ change }) => change)
    .map(({ value: change, members }) => {
      const text = runsOf(members, ({ isStruck }) => Boolean(isStruck))
        .map((run) => (run.value ? wrap(placed(run.members), "~~", "~~") : placed(run.members)))
        .join("");
      return change ? wrap(text, `[${change}: `, "]") : text;
    })
    .join("");
}

function keptApart(span: Span, index: number, spans: Span[]): Span {
  if (!span.standsAlone) return span;
  const gap = (neighbour = "", edge = ""): string =>
    /[\p{L}\p{N}]/u.test(neighbour) && edge.trim() ? " " : "";
  const before = gap(spans[index - 1]?.text.at(-1), span.text[0]);
  const after = gap(spans[index + 1]?.text[0], span.text.at(-1));
  return { ...span, text: before + span.text + after };
}

type Run = { position: Look["position"]; text: string };

/** A price's cents and a fraction's upper digits are raised, but are no power. */
function levelled(run: Run, index: number, runs: Run[]): Run {
  if (run.position !== "raised") return run;
  const [sign, last, next, below] = [-2, -1, 1, 2].map((step) => runs[index + step]);
  const [before, after] = [last?.text ?? "", next?.text ?? ""];
  if (below?.position === "lowered" && /^\d+[/⁄]\d/.test(run.text + after + below.text)) {
    return { position: undefined, text: /\d/.test(before.slice(-1)) ? ` ${run.text}` : run.text };
  }
  const followsRaisedSign =
    sign?.position === "raised" && /^\p{Sc}$/u.test(sign.text.trim()) && /^[\d.,]+$/.test(before);
  const joint = beforeCents({ before, text: run.text, after, followsRaisedSign });
  return joint === undefined ? run : { position: undefined, text: joint + run.text };
}

function placed(spans: Span[]): string {
  const runs = runsOf(spans, ({ position }) => position)
    .map(({ value, members }) => ({
      position: value,
      text: members.map(({ text }) => text).join(""),
    }))
    .map(levelled);
  return runs
    .map(({ position, text }, index) => {
      const core = text.trim();
      if (!position || !/[\p{L}\p{N}]/u.test(core)) return text;
      const before = (runs[index - 1]?.text ?? "").at(-1) ?? "";
      const after = text.endsWith(core) ? (runs[index + 1]?.text[0] ?? "") : "";
      const followsDigit = /\d/.test(before);
      if (position === "raised" && followsDigit && ORDINAL_ENDING.test(core)) return text;
      const needsEnd = /\s/.test(core) || /^(\d\d|\p{L}\p{L})$/u.test(core.slice(-1) + after);
      // The 2 of H2O needs no mark, unlike that of a number in base 2.
      if (position === "lowered" && !followsDigit && !/\d/.test(after)) return text;
      const sign = position === "raised" ? "^" : "_";
      return needsEnd ? wrap(text, `${sign}(`, ")") : wrap(text, sign, "");
    })
    .join("");
}

/** Leaves the outer white space outside the marks. */
function wrap(text: string, open: string, close: string): string {
  const core = text.trim();
  const start = text.length - text.trimStart().length;
  return core ? text.slice(0, start) + open + core + close + text.slice(start + core.length) : text;
}

function runsOf<T>(spans: Span[], key: (look: Look) => T): { value: T; members: Span[] }[] {
  const runs: { value: T; members: Span[] }[] = [];
  for (const span of spans) {
    const value = key(span.look);
    const last = runs.at(-1);
    if (last && last.value === value) last.members.push(span);
    else runs.push({ value, members: [span] });
  }
  return runs;
}

/** Office stores what follows an address's "#" apart from it. Alone, that leads within the file. */
export function withFragment(address?: string, fragment?: string): string | undefined {
  return address && fragment ? `${address}#${fragment}` : address;
}

/** A link's text with its address after it, unless the text is that address. */
export function linked(spans: Span[], target: string | undefined): Span[] {
  const text = spans.map((span) => span.text).join("");
  if (!target || !text.trim() || target.replace(/^mailto:/, "") === text.trim()) return spans;
  return [...spans, { text: ` (${target})`, look: { change: spans.at(-1)?.look.change } }];
}
