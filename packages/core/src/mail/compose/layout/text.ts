import { linesOf } from "../literal.ts";

// Where the signature and the history stand in a body's text.

const SIGNATURE_MARK = "-- ";
const FORWARD_MARK = "---------- Forwarded message ---------";

/** The pieces of a body, in the order in which they stand. */
export interface Layout<Piece> {
  /** What the author typed for this message. */
  words: Piece;
  /** With its `-- ` line. */
  signature?: Piece;
  /** The closing quote with its attribution, or the forwarded mail, and all below it. */
  history?: Piece;
}

/** A run of `>` lines from `first` up to `end`. Its attribution, if any, begins at `start`. */
export interface QuoteRun {
  start: number;
  first: number;
  end: number;
}

const MAX_ATTRIBUTION_CHARS = 1000;

export function isForwardMark(line: string): boolean {
  return /^-{5,12} ?Forwarded message ?-{5,12}[ \t]*$/i.test(line);
}

/** Editors and models drop the mark's closing space. */
function isSignatureMark(line: string): boolean {
  return /^--[ \u00a0]?$/.test(line);
}

export function isBlank(line: string): boolean {
  return line.trim() === "";
}

export function quoteRuns(lines: string[]): QuoteRun[] {
  const runs: QuoteRun[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.startsWith(">")) continue;
    const last = runs.at(-1);
    if (last?.end === index) last.end++;
    else runs.push({ start: attributionStart(lines, index), first: index, end: index + 1 });
  }
  return runs;
}

/** Gmail wraps a long attribution over two lines, and leaves an empty one below it. */
function attributionStart(lines: string[], first: number): number {
  const last = lines[first - 1] === "" ? first - 2 : first - 1;
  const [above = "", line = ""] = [lines[last - 1], lines[last]];
  const isWrapped = /^On .*\d/.test(above) && !/[.!?:]$/.test(above) && !line.startsWith("On ");
  const text = isWrapped ? `${above} ${line}` : line;
  const isAttribution =
    text.length <= MAX_ATTRIBUTION_CHARS &&
    !line.startsWith(">") &&
    /(^On .*\bwrote|@[^\s@]+>.{0,30}) ?:$/s.test(text.trimEnd());
  if (!isAttribution) return first;
  return isWrapped ? last - 1 : last;
}

/** Whether nothing but a signature follows the run. */
export function isClosing(lines: string[], { end }: QuoteRun): boolean {
  let next = end;
  while (next < lines.length && isBlank(lines[next] ?? "")) next++;
  return next === lines.length || isSignatureMark(lines[next] ?? "");
}

/** The first forward mark wins, since a forwarded mail can hold anything, marks included. */
function historyStart(lines: string[]): number {
  const forward = lines.findIndex(isForwardMark);
  if (forward >= 0) return forward;
  const quote = quoteRuns(lines).find((run) => run.start < run.first && isClosing(lines, run));
  return quote?.start ?? lines.length;
}

/** A bare `--` may also divide the words, and in a block of code it is a comment. */
function signatureStart(lines: string[]): number {
  const isFence = (line: string): boolean => /^ *```[^`]*$/.test(line);
  const lastFence = lines.findLastIndex(isFence);
  let isInCode = false;
  let start = lines.length;
  for (const [index, line] of lines.entries()) {
    if (isFence(line)) isInCode = !isInCode && index < lastFence;
    if (isInCode || !isSignatureMark(line)) continue;
    if (line === SIGNATURE_MARK) return index;
    start = index;
  }
  return start;
}

function withoutBlankEnd(lines: string[]): string {
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1).join("\n");
}

export function splitText(body: string): Layout<string> {
  const lines = linesOf(body);
  const own = lines.slice(0, historyStart(lines));
  const words = own.slice(0, signatureStart(own));
  return {
    words: withoutBlankEnd(words),
    signature: withoutBlankEnd(own.slice(words.length)) || undefined,
    history: withoutBlankEnd(lines.slice(own.length)) || undefined,
  };
}

export function joinText({ words, signature, history }: Layout<string>): string {
  if (!signature && !history) return words;
  return [words.trimEnd(), signature, history].filter(Boolean).join("\n\n");
}

/** A signature under its mark. People often type a mark of their own into Gmail's setting. */
export function signatureText(signature: string): string | undefined {
  const lines = linesOf(signature.trim());
  const text = lines
    .slice(isSignatureMark(lines[0] ?? "") ? 1 : 0)
    .join("\n")
    .trim();
  return text ? `${SIGNATURE_MARK}\n${text}` : undefined;
}

export function quoteText(attribution: string, text: string): string {
  const quoted = linesOf(text).map((line) => (line === "" ? ">" : `> ${line}`));
  return [attribution, ...quoted].join("\n");
}

export function forwardText(fields: string[], text: string): string {
  return [FORWARD_MARK, ...fields, "", text].join("\n").trimEnd();
}

/** Whether the author also wrote between or below the lines that a history quotes. */
export function holdsAnswers(history: string): boolean {
  const lines = linesOf(history);
  const [run] = quoteRuns(lines);
  return (
    run !== undefined && !lines.slice(0, run.first).some(isForwardMark) && !isClosing(lines, run)
  );
}
