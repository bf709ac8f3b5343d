/**
 * The `figureColumns` after the first column align right. A table that has some is padded, so that
 * it also reads in a terminal. One of prose is not, since a long cell would widen every line.
 */
export function markdownTable(
  head: string[],
  rows: (string | number)[][],
  figureColumns = head.length - 1,
): string {
  const body = rows.map((row) => row.map((cell) => String(cell).replaceAll("|", "\\|")));
  const widths = head.map((_, at) =>
    figureColumns === 0 ? 0 : Math.max(...[head, ...body].map((line) => line[at]?.length ?? 0)),
  );
  const isFigure = (at: number): boolean => at > 0 && at <= figureColumns;
  const rule = widths.map((width, at) => (isFigure(at) ? "--:" : "---").padStart(width, "-"));
  const pad = (text: string, at: number): string =>
    isFigure(at) ? text.padStart(widths[at] ?? 0) : text.padEnd(widths[at] ?? 0);
  return [head, rule, ...body].map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}
