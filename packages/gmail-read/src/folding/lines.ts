export interface Line {
  raw: string;
  isQuoted: boolean;
  /** Without quote marks and outer spaces. */
  text: string;
}

const MAX_LINES = 300_000;

/** A text of more lines than any letter has gives none, so that it is left as it is. */
export function splitLines(text: string): Line[] {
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
