import { COLUMNS, type Column, type Row, shown } from "./figures.ts";

export const HEADINGS: Record<Column, string> = {
  triptych: "Triptych",
  floor: "Floor",
  "gmail-mcp": "gmail-mcp",
  gongrzhe: "@gongrzhe",
};

const VERDICTS = { met: "met", missed: "**MISSED**", unjudged: "needs --peers" };

/** Markdown, padded so that it also reads in a terminal. */
export function table(rows: Row[]): string {
  const columns = COLUMNS.filter((column) => rows.some(({ values }) => column in values));
  const head = ["Measure", ...columns.map((column) => HEADINGS[column]), "Target", "Result"];
  const body = rows.map((row) => [
    row.measure,
    ...columns.map((column) => cell(row, column)),
    row.target ?? "",
    row.verdict ? VERDICTS[row.verdict] : "",
  ]);
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((line) => line[at]?.length ?? 0)),
  );
  const isFigure = (at: number): boolean => at > 0 && at <= columns.length;
  const rule = widths.map((width, at) => (isFigure(at) ? ":" : "").padStart(width, "-"));
  const pad = (text: string, at: number): string =>
    isFigure(at) ? text.padStart(widths[at] ?? 0) : text.padEnd(widths[at] ?? 0);
  return [head, rule, ...body].map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}

function cell({ values, unit, detail }: Row, column: Column): string {
  const value = values[column];
  if (value === undefined) return "";
  return detail ? `${shown(value, unit)} (${detail})` : shown(value, unit);
}

export function tally(rows: Row[]): string {
  const count = (wanted: Row["verdict"]): number =>
    rows.filter(({ verdict }) => verdict === wanted).length;
  const unjudged = count("unjudged") > 0 ? `, ${count("unjudged")} not judged without --peers` : "";
  return `Targets: ${count("met")} met, ${count("missed")} missed${unjudged}.`;
}
