/** One line, with a bar between cells and none after the last that has text. */
export function tableRow(cells: string[]): string {
  const texts = cells.map((cell) => onOneLine(cell).trim().replaceAll("|", "\\|"));
  return texts.slice(0, texts.findLastIndex(Boolean) + 1).join(" | ");
}

/** Numbers on two lines of a cell must not read as one with a space between its thousands. */
function onOneLine(cell: string): string {
  return cell.replace(/\s+/g, (gap, at: number) => {
    const partsNumbers =
      /[\n\t]/.test(gap) && /\d\d/.test(cell.charAt(at - 1) + cell.charAt(at + gap.length));
    return partsNumbers ? "; " : " ";
  });
}
