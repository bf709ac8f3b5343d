import { type EarlierText, type Place, START } from "./earlier-text.ts";
import type { Wording } from "./wording.ts";

export interface QuotedLine extends Wording {
  /** It is the first line of the message that it quotes. */
  opensMessage: boolean;
  /** Intros are much alike, so one can continue a trail but not find it. */
  isIntro: boolean;
}

/** How far a quote has been followed. */
interface Trail {
  source: EarlierText;
  place: Place;
}

/** Fewer characters than this, such as "Yes, please", can match by chance. */
const MIN_EVIDENCE = 20;
const LOOK_AHEAD_LINES = 6;

function advance({ source, place }: Trail, words: string): Trail | undefined {
  const next = source.advance(place, words);
  return next && { source, place: next };
}

function goOn(trail: Trail, words: string, ahead: string[]): Trail | undefined {
  const next = advance(trail, words);
  // An answer "No" is not the start of the quoted line "No problem" below it.
  const isChance =
    next?.place.offset !== 0 &&
    words.length < MIN_EVIDENCE &&
    trail.source.reach(trail.place, ahead) <= words.length;
  return isChance ? undefined : next;
}

function skipAhead({ source, place }: Trail, words: string): Trail | undefined {
  if (words.length < MIN_EVIDENCE) return undefined;
  const found = source.searchAhead(place, words.slice(0, MIN_EVIDENCE));
  return found && advance({ source, place: found }, words);
}

/** Where the most of the lines ahead match. The start of a message needs no more evidence. */
function lookUp(
  sources: readonly EarlierText[],
  ahead: string[],
  opensMessage: boolean,
): Trail | undefined {
  const [words = ""] = ahead;
  const whole = ahead.reduce((sum, { length }) => sum + length, 0);
  let best: Trail | undefined;
  let bestReach = 0;
  for (const source of sources) {
    for (const place of [START, ...source.candidates(words)]) {
      const reach = source.reach(place, ahead);
      const isWholeLine = opensMessage && source.advance(place, words)?.offset === 0;
      const needed = place === START && isWholeLine ? 1 : MIN_EVIDENCE;
      if (reach >= needed && reach > bestReach) [best, bestReach] = [{ source, place }, reach];
      if (bestReach === whole) return best;
    }
  }
  return best;
}

/**
 * For each line of a quote, whether one of `sources` holds it; undefined if it has no words. The
 * quote is followed letter by letter, so wrapping does not matter, while a line that was added or
 * edited breaks the trail.
 */
export function followQuote(
  quote: readonly QuotedLine[],
  sources: readonly EarlierText[],
): (boolean | undefined)[] {
  const sequence = quote.flatMap(({ words }) => words || []);
  let position = 0;
  let trail: Trail | undefined;
  let isOnTrail = false;
  let opensMessage = false;

  const jump = (words: string, ahead: string[]): Trail | undefined => {
    const found = lookUp(trail ? [trail.source, ...sources] : sources, ahead, opensMessage);
    // Words that were quoted above are now the author's, who says them again.
    const goesBack = found && found.source === trail?.source && found.place.line < trail.place.line;
    return found && (opensMessage || !goesBack) ? advance(found, words) : undefined;
  };

  return quote.map(({ words, targets, isIntro, ...line }) => {
    opensMessage ||= line.opensMessage;
    const hasNewLink = targets.some((link) => !sources.some((source) => source.hasLink(link)));
    if (words === "") return hasNewLink ? false : undefined;
    const ahead = sequence.slice(position, position++ + LOOK_AHEAD_LINES);
    const continued = trail && goOn(trail, words, ahead);
    const nearby = trail && !continued ? skipAhead(trail, words) : undefined;
    const found = continued ?? nearby ?? (isIntro ? undefined : jump(words, ahead));
    // Words dropped from the middle of a sentence, such as "not", are an edit.
    const skipsWords = isOnTrail && nearby !== undefined && !opensMessage;
    isOnTrail = (found ?? (trail && advance(trail, words))) !== undefined;
    trail = found ?? trail;
    opensMessage = false;
    return found !== undefined && !skipsWords && !hasNewLink;
  });
}

/** Whether the lines from `start` on repeat a message from its first word to its last. */
export function repeatsWhole(
  lines: readonly Wording[],
  start: number,
  source: EarlierText,
): boolean {
  let place: Place | undefined = START;
  let length = 0;
  for (let index = start; place && !source.isEnd(place); index++) {
    const words = lines[index]?.words;
    if (words === undefined) return false;
    place = source.advance(place, words);
    length += words.length;
  }
  return place !== undefined && length >= MIN_EVIDENCE;
}
