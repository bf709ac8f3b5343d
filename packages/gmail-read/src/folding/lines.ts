export interface Line {
  raw: string;
  isQuoted: boolean;
  /** Without quote marks and outer spaces. */
  text: string;
}

const MAX_CHARACTERS = 2_000_000;
const MAX_LINES = 50_000;

/** A text longer than any correspondence gives no lines, so that it is left as it is. */
export function splitLines(text: string): Line[] {
  if (text.length > MAX_CHARACTERS) return [];
  const lines = text.split("\n", MAX_LINES + 1);
  if (lines.length > MAX_LINES) return [];
  return lines.map((raw) => {
    const isQuoted = raw.startsWith(">") || raw.startsWith(" >");
    return { raw, isQuoted, text: (isQuoted ? raw.replace(/^[> ]+/, "") : raw).trim() };
  });
}

/** The index of the first line from `start` on that has text, or the number of lines. */
export function nextWithText(lines: readonly Line[], start: number): number {
  let index = start;
  while (lines[index]?.text === "") index++;
  return index;
}

/** The index of the last line before `end` that has text, or -1. */
export function lastWithText(lines: readonly Line[], end: number): number {
  let index = end - 1;
  while (lines[index]?.text === "") index--;
  return index;
}

export function textOf(lines: readonly Line[], start: number, end: number): string {
  return lines
    .slice(start, end)
    .map((line) => line.text)
    .join(" ")
    .trim();
}
