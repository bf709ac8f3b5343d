import type { Line } from "./lines.ts";

export const QUOTE_MARKER = "[quoted text folded]";
export const REPEAT_MARKER = "[repeated text folded]";

/** What stands for a line that is folded. */
export type Marker = typeof QUOTE_MARKER | typeof REPEAT_MARKER;

/** The text with one marker for each folded stretch, or undefined if that leaves all or nothing. */
export function render(
  lines: readonly Line[],
  markers: readonly (Marker | undefined)[],
): string | undefined {
  const leavesText = lines.some((line, index) => line.text !== "" && !markers[index]);
  if (!leavesText || !markers.some(Boolean)) return undefined;
  const output: string[] = [];
  let open: Marker | undefined;
  let gap: string[] = [];
  for (const [index, { raw, text }] of lines.entries()) {
    const marker = markers[index];
    if (text === "") {
      if (!(marker && open)) gap.push(raw);
      continue;
    }
    if (marker && open) {
      // A signature above a quote shares the quote's marker.
      if (marker === QUOTE_MARKER) output[output.length - 1] = marker;
    } else {
      if (!marker && !open) for (const blank of gap) output.push(blank);
      else if (gap.length > 0 && output.length > 0) output.push("");
      output.push(marker ?? raw);
    }
    open = marker;
    gap = [];
  }
  return output.join("\n");
}
