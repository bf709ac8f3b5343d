export interface Line {
  raw: string;
  isQuoted: boolean;
  /** Without quote marks and outer spaces. */
  text: string;
}

export function splitLines(text: string): Line[] {
  return text.split("\n").map((raw) => {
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
