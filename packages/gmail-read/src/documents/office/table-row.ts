import { oneLine } from "../one-line.ts";

/** One line, with a bar between cells and none after the last that has text. */
export function tableRow(cells: string[]): string {
  const texts = cells.map((cell) => oneLine(cell).replaceAll("|", "\\|"));
  return texts.slice(0, texts.findLastIndex(Boolean) + 1).join(" | ");
}
