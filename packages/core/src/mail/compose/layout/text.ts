import { linesOf } from "../literal.ts";
import { isAttribution, opensMail } from "./phrases.ts";

// Where the signature and the history stand in a body's text.

const SIGNATURE_MARK = "-- ";
const FORWARD_MARK = "---------- Forwarded message ---------";

/** The pieces of a body. */
export interface Layout<Piece> {
  /** What the author typed for this message. */
  words: Piece;
  /** With its `-- ` line. */
  signature?: Piece;
  /** The closing quote with its attribution, or the forwarded mail. */
  history?: Piece;
  /** The signature stands below the history, where Gmail's editor puts it unless told otherwise. */
  signsLast?: boolean;
}

/** A run of `>` lines from `first` up to `end`. Its attribution, if any, begins at `start`. */
export interface QuoteRun {
  start: number;
  first: number;
  end: number;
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
  const isWrapped =
    (/^On .*\d/.test(above) || (breaksAtAddress(above) && !line.includes("<"))) &&
    !/^>|[.!?:]$/.test(above) &&
    !line.startsWith("On ");
  if (line.startsWith(">") || !isAttribution(isWrapped ? `${above} ${line}` : line)) return first;
  return isWrapped ? last - 1 : last;
}

/** Whether a dated line ends where an address begins, or at most one word after it. */
function breaksAtAddress(line: string): boolean {
  const address = line.lastIndexOf("<");
  return /\d/.test(line) && /^<([^\s@]+@[^\s>]+>( \S+)?)?$/.test(line.slice(address));
}

/** Apple Mail puts the attribution inside the quote. */
export function isAttributed(lines: string[], { start, first }: QuoteRun): boolean {
  return start < first || isAttribution(lines[first]?.replace(/^> ?/, "") ?? "");
}

/** Whether nothing but a signature follows the run. */
export function isClosing(lines: string[], { end }: QuoteRun): boolean {
  let next = end;
  while (next < lines.length && isBlank(lines[next] ?? "")) next++;
  return next === lines.length || isSignatureMark(lines[next] ?? "");
}

/** The first embedded mail wins, since it can hold anything, marks included. */
function historyStart(lines: string[]): number {
  const mail = lines.findIndex((_, index) => opensMail(lines, index));
  if (mail >= 0) return mail;
  const quote = quoteRuns(lines).findLast(
    (run) => isAttributed(lines, run) && isClosing(lines, run),
  );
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
  return isSentence(lines.slice(start + 1).find((line) => !isBlank(line))) ? lines.length : start;
}

/** A signature opens with a name or a greeting, and a name may end in "Ltd." or "Ph.D.". */
function isSentence(line = ""): boolean {
  return line.split(" ").length >= 4 && /(^| )\p{Ll}+[.!?:]$/u.test(line.trimEnd().slice(-50));
}

function withoutBlankEnd(lines: string[]): string {
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1).join("\n");
}

export function splitText(body: string): Layout<string> {
  const lines = linesOf(body);
  const own = lines.slice(0, historyStart(lines));
  const words = own.slice(0, signatureStart(own));
  const above = own.slice(words.length);
  const rest = lines.slice(own.length);
  // Below an embedded mail, a signature may be that mail's own.
  const mark = above.length > 0 || opensMail(rest, 0) ? -1 : rest.findIndex(isSignatureMark);
  const [history, signature] = mark < 0 ? [rest, above] : [rest.slice(0, mark), rest.slice(mark)];
  return {
    words: withoutBlankEnd(words),
    signature: withoutBlankEnd(signature) || undefined,
    history: withoutBlankEnd(history) || undefined,
    signsLast: mark >= 0 || undefined,
  };
}

/** The pieces that are there, in the order in which they stand. */
export function inOrder({ words, signature, history, signsLast }: Layout<string>): string[] {
  const pieces = signsLast ? [words, history, signature] : [words, signature, history];
  return pieces.flatMap((piece) => piece || []);
}

export function joinText(layout: Layout<string>): string {
  if (!layout.signature && !layout.history) return layout.words;
  return inOrder({ ...layout, words: layout.words.trimEnd() }).join("\n\n");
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
  if (!run || isClosing(lines, run)) return false;
  return !lines.slice(0, run.first).some((_, index) => opensMail(lines, index));
}
