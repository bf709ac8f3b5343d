import { escapeHtml } from "../escape-html.ts";
import {
  BLANK_LINE,
  directionOf,
  linesOf,
  plainToHtml,
  quoteStyle,
  startsWithAmount,
} from "../literal.ts";
import { opensMail } from "./phrases.ts";
import { inOrder, isBlank, type Layout, type QuoteRun, quoteRuns } from "./text.ts";

// Gmail's own markup. Its class names are the ones by which mail programs fold and dim these pieces.

/** Deeper quotes keep their marks as text. */
const MAX_QUOTE_DEPTH = 10;

export function joinHtml(layout: Layout<string>): string {
  // A mail program need not show what follows the end of a page.
  const goesOn = layout.signature || layout.history;
  const words = goesOn ? layout.words.replace(/<\/(body|html)>/gi, "") : layout.words;
  return inOrder({ ...layout, words }).join(BLANK_LINE);
}

export function signatureMarkup(html: string, text: string): string {
  return `<div dir="${directionOf(text)}"><span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature" data-smartmail="gmail_signature">${html}</div></div>`;
}

/** A signature's text, from its mark on, as literal text. */
export function signatureHtml(signature: string): string {
  const text = linesOf(signature).slice(1).join("\n");
  return signatureMarkup(plainToHtml(text), text);
}

/** A history's text as literal text. `forwardedHtml` stands in for the text of a forwarded mail. */
export function historyHtml(history: string, forwardedHtml?: string): string {
  const lines = linesOf(history);
  if (opensMail(lines, 0)) return forwardHtml(lines, forwardedHtml);
  const [run] = quoteRuns(lines);
  if (!run) return plainToHtml(history);
  const below = lines.slice(run.end).join("\n").trim();
  return joinHtml({
    words: `<div class="gmail_quote">${quoteHtml(lines, { ...run, start: 0 })}</div>`,
    signature: below && signatureHtml(below),
  });
}

/** One run of quoted lines as literal text, under its attribution if it has one. */
export function quoteHtml(lines: string[], { start, first, end }: QuoteRun): string {
  const attribution = lines.slice(start, first).join(" ").trim();
  // Its first word is in its own language, while most of the others may be a name.
  const heading = `<div dir="${directionOf(attribution.split(" ", 1).join())}" class="gmail_attr">${escapeHtml(attribution)}<br></div>`;
  return (attribution && heading) + blockquote(lines.slice(first, end), 1);
}

/** Lines such as `> 40 kg`, under no attribution, are comparisons. */
export function isComparison(lines: string[], { start, first, end }: QuoteRun): boolean {
  return (
    start === first && lines.slice(first, end).every((line) => startsWithAmount(line.slice(1)))
  );
}

function blockquote(marked: string[], depth: number): string {
  const lines = marked.map((line) => line.replace(/^> ?/, ""));
  const runs = depth < MAX_QUOTE_DEPTH ? quoteRuns(lines) : [];
  const pieces: string[] = [];
  let at = 0;
  for (const { first, end } of runs.filter((run) => !isComparison(lines, run))) {
    if (first > at) pieces.push(plainToHtml(lines.slice(at, first).join("\n")));
    pieces.push(blockquote(lines.slice(first, end), depth + 1));
    at = end;
  }
  if (at < lines.length) pieces.push(plainToHtml(lines.slice(at).join("\n")));
  const style = quoteStyle(directionOf(lines.join(" ")));
  return `<blockquote class="gmail_quote" style="${style}">${pieces.join("")}</blockquote>`;
}

function forwardHtml(lines: string[], forwardedHtml?: string): string {
  const blank = lines.findIndex(isBlank);
  const end = blank < 0 ? lines.length : blank;
  const fields = lines.slice(0, end).map((line) => `${fieldHtml(line)}<br>`);
  const mail = forwardedHtml ?? plainToHtml(lines.slice(end + 1).join("\n"));
  return `<div class="gmail_quote"><div dir="ltr" class="gmail_attr">${fields.join("")}</div><br>${mail}</div>`;
}

function fieldHtml(line: string): string {
  const [, name, address] = /^From: ([^<]+) (<[^<>]+>)$/.exec(line) ?? [];
  if (!name || !address) return escapeHtml(line);
  return `From: <strong class="gmail_sendername" dir="auto">${escapeHtml(name)}</strong> <span dir="auto">${escapeHtml(address)}</span>`;
}
