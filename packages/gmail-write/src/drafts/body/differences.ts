import type { Span, Splice } from "./text-runs.ts";

interface Word extends Span {
  text: string;
}

/** The least that must change in `before` to make it `after`, in whole words. */
export function differences(before: string, after: string): Splice[] {
  const ends = (text: string): Span => ({ start: text.length, end: text.length });
  const anchors = [
    ...commonWords(wordsOf(before), wordsOf(after)),
    [ends(before), ends(after)] as const,
  ];
  const changes: Splice[] = [];
  let [from, to] = [0, 0];
  for (const [old, fresh] of anchors) {
    const [was, is] = [before.slice(from, old.start), after.slice(to, fresh.start)];
    if (was !== is) changes.push(withinSpaces(was, is, from));
    [from, to] = [old.end, fresh.end];
  }
  return changes;
}

/** A line end counts as a word, so that a change on each side of one stays in its own paragraph. */
function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{M}\p{N}]+|\S|\s+/gu)]
    .filter(([word]) => /[\S\n]/.test(word))
    .map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length }));
}

/** A longest common subsequence. */
function commonWords(before: Word[], after: Word[]): (readonly [Span, Span])[] {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const lengthFrom = (old: number, fresh: number): number => lengths[old * width + fresh] ?? 0;
  for (let old = before.length - 1; old >= 0; old--) {
    for (let fresh = after.length - 1; fresh >= 0; fresh--) {
      lengths[old * width + fresh] =
        before[old]?.text === after[fresh]?.text
          ? lengthFrom(old + 1, fresh + 1) + 1
          : Math.max(lengthFrom(old + 1, fresh), lengthFrom(old, fresh + 1));
    }
  }
  const pairs: (readonly [Span, Span])[] = [];
  for (let old = 0, fresh = 0; ; ) {
    const [one, other] = [before[old], after[fresh]];
    if (!one || !other) return pairs;
    if (one.text === other.text) {
      pairs.push([one, other]);
      old++;
      fresh++;
    } else if (lengthFrom(old + 1, fresh) >= lengthFrom(old, fresh + 1)) old++;
    else fresh++;
  }
}

/** Spaces that both sides share stay where they are, so a bold word is replaced by a bold word. */
function withinSpaces(was: string, is: string, at: number): Splice {
  const shared = (one: string, other: string): number => (one === other ? one.length : 0);
  const leading = (text: string): string => text.slice(0, text.length - text.trimStart().length);
  const trailing = (text: string): string => text.slice(text.trimEnd().length);
  const head = shared(leading(was), leading(is));
  const tail = shared(trailing(was.slice(head)), trailing(is.slice(head)));
  return { start: at + head, end: at + was.length - tail, text: is.slice(head, is.length - tail) };
}
