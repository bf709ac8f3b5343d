import { INNER_HYPHENS, LooseText, UNSPACED } from "./loose-text.ts";

type Span = { start: number; end: number };
type Context = { before: number; after: number };

/** How far apart the words of one passage may stand. */
const MAX_SPREAD = 300;
/** What a heading names comes after it, so more is shown below the words than above. */
const USUAL_CONTEXT: Context = { before: 200, after: 500 };
/** For passages from many messages at once. */
export const CLOSE_CONTEXT: Context = { before: 80, after: 160 };
export const PASSAGE_GAP = "\n[…]\n";
/** A shorter paragraph is a heading or a label, and the next belongs to it. */
const MIN_PARAGRAPH = 60;
/** A longer word is also found inside others, as "frist" is in "Kündigungsfrist". */
const MAX_SHORT_WORD = 4;

const HAS_UNSPACED = new RegExp(UNSPACED);
/** What a document's text has at the top of each page, slide or sheet. */
const PLACE_MARK = /^(?:\[(?:Page|Slide) \d+[^\]\n]{0,40}\]|# Sheet: .{0,100})$/gm;
/** Where a passage may be cut, the best first. */
const BREAKS = [/\n\n+/g, /[.!?]\s+|[。！？]/g, /\n/g, /\s/g];

const NUMBER = /\d(?:[.,'’ \u00a0\u2009\u202f]?\d)*/g;
const LONGEST_NUMBER = 40;

/** `hyphenAs` stands for a hyphen inside a word, which a text may spell as one word or as two. */
function wordsOf(find: string, hyphenAs: "" | " "): string[] {
  const words = find
    .split(/\s+/)
    .map((word) => new LooseText(word.replace(INNER_HYPHENS, hyphenAs)).text);
  return [...new Set(words.map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, "")))].filter(Boolean);
}

function* placesOf(word: string, loose: LooseText): Generator<number> {
  const { text } = loose;
  const mustOpen = /^\d/.test(word) || (word.length <= MAX_SHORT_WORD && /^\p{L}/u.test(word));
  const joined = /^\d/.test(word) ? /\d/ : /\p{L}/u;
  const isAnywhere = !mustOpen || HAS_UNSPACED.test(word);
  // The point of "4.250" was taken for a break between thousands, and "4.25" must still find it.
  const point = word.search(/(?<=\d)\.\d\d?$/);
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, (sign, at) =>
    at === point ? "\\.?" : `\\${sign}`,
  );
  const pattern = new RegExp(literal, "g");
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: found, index: at } = match;
    const before = text[at - 1] ?? "";
    const opens = !joined.test(before) || HAS_UNSPACED.test(before);
    const isWhole = found === word || loose.followsBreak(at + point);
    if (isWhole && (isAnywhere || opens || loose.followsBreak(at))) yield at;
    // The right place may overlap a wrong one, as "11" does in "2021-11".
    else pattern.lastIndex = at + 1;
  }
}

/** Each shortest stretch that holds all the words, in order. */
function* matchesIn(text: LooseText, words: string[]): Generator<Span> {
  const searches = words.map((word) => {
    const places = placesOf(word, text);
    return { word, places, at: places.next().value ?? -1 };
  });
  while (searches.length > 0 && searches.every(({ at }) => at >= 0)) {
    const first = searches.reduce((one, other) => (other.at < one.at ? other : one));
    const start = first.at;
    const end = Math.max(...searches.map(({ word, at }) => at + word.length));
    first.at = first.places.next().value ?? -1;
    const canShrink = first.at >= 0 && first.at + first.word.length <= end;
    if (!canShrink && end - start <= MAX_SPREAD) yield { start, end };
  }
}

function allMatches(text: LooseText, find: string): Iterable<Span> {
  const asOneWord = matchesIn(text, wordsOf(find, ""));
  if (find.search(INNER_HYPHENS) < 0) return asOneWord;
  return [...asOneWord, ...matchesIn(text, wordsOf(find, " "))].sort((a, b) => a.start - b.start);
}

function breaksIn(text: string, pattern: RegExp): number[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => index + found.length);
}

function passageStart(text: string, match: number, context: Context): number {
  const from = Math.max(0, match - context.before);
  const [paragraphs = [], ...others] = BREAKS.map((each) =>
    breaksIn(text.slice(from, match), each),
  );
  const first = others.find((breaks) => breaks.length > 0)?.[0];
  return from + (paragraphs.at(-1) ?? (from === 0 ? 0 : (first ?? 0)));
}

function passageEnd(text: string, start: number, match: number, context: Context): number {
  const after = text.slice(match, match + context.after);
  const [paragraphs = [], ...others] = BREAKS.map((each) => breaksIn(after, each));
  const paragraphEnd = paragraphs.find((end) => match + end - start >= MIN_PARAGRAPH);
  // An early full stop may be an abbreviation's, as in "Total incl. VAT", with the amount still to come.
  const last = others.map((breaks) => breaks.at(-1) ?? 0).find((end) => end > after.length / 2);
  const isWhole = after.length < context.after;
  return match + (paragraphEnd ?? (isWhole ? after.length : (last ?? after.length)));
}

/** The number that a cut here would split, as in "1 234 567". Part of it would read as another. */
function numberAcross(text: string, cut: number): Span | undefined {
  const from = Math.max(0, cut - LONGEST_NUMBER);
  return [...text.slice(from, cut + LONGEST_NUMBER).matchAll(NUMBER)]
    .map(({ 0: found, index }) => ({ start: from + index, end: from + index + found.length }))
    .find(({ start, end }) => start < cut && cut < end);
}

function spansOf(text: string, find: string, context: Context): Span[] {
  const loose = new LooseText(text);
  const spans: Span[] = [];
  for (const match of allMatches(loose, find)) {
    const last = spans.at(-1);
    const matchEnd = loose.inSource(match.end);
    // The context of a word is worked out once for each paragraph or so, however common it is.
    if (last && matchEnd + MIN_PARAGRAPH <= last.end) continue;
    const from = passageStart(text, loose.inSource(match.start), context);
    const to = passageEnd(text, from, matchEnd, context);
    const start = numberAcross(text, from)?.start ?? from;
    const end = numberAcross(text, to)?.end ?? to;
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}

/**
 * The passages of a text that hold all the words of `find`, in any order, ignoring case and accents.
 * Each has the rest of its paragraph if that is short, and the mark of its page if there is one.
 */
export function findPassages(text: string, find: string, context = USUAL_CONTEXT): string[] {
  const marks = [...text.matchAll(PLACE_MARK)];
  let passed = 0;
  return spansOf(text, find, context).map(({ start, end }) => {
    while ((marks[passed]?.index ?? Number.POSITIVE_INFINITY) <= start) passed++;
    const mark = marks[passed - 1];
    const passage = text.slice(start, end).trim().toWellFormed();
    return mark && mark.index < start ? `${mark[0]}\n${passage}` : passage;
  });
}
