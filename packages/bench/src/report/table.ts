import { markdownTable } from "@triptych-mcp/docs-generator/markdown-table";
import { COLUMNS, type Column, type Row, shown } from "./figures.ts";

export const HEADINGS: Record<Column, string> = {
  triptych: "Triptych",
  floor: "Floor",
  "gmail-mcp": "gmail-mcp",
  gongrzhe: "@gongrzhe",
};

const VERDICTS = { met: "met", missed: "**MISSED**", unjudged: "needs --peers" };

export function table(rows: Row[]): string {
  const columns = COLUMNS.filter((column) => rows.some(({ values }) => column in values));
  const head = ["Measure", ...columns.map((column) => HEADINGS[column]), "Target", "Result"];
  const body = rows.map((row) => [
    row.measure,
    ...columns.map((column) => cell(row, column)),
    row.target ?? "",
    row.verdict ? VERDICTS[row.verdict] : "",
  ]);
  return markdownTable(head, body, columns.length);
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
