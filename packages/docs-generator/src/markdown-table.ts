/** Padded so that it also reads in a terminal. Figures, after the first column, align right. */
export function markdownTable(
  head: string[],
  rows: (string | number)[][],
  figureColumns = head.length - 1,
): string {
  const body = rows.map((row) => row.map(String));
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((line) => line[at]?.length ?? 0)),
  );
  const isFigure = (at: number): boolean => at > 0 && at <= figureColumns;
  const rule = widths.map((width, at) => (isFigure(at) ? ":" : "").padStart(width, "-"));
  const pad = (text: string, at: number): string =>
    isFigure(at) ? text.padStart(widths[at] ?? 0) : text.padEnd(widths[at] ?? 0);
  return [head, rule, ...body].map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}
