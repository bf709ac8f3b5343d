import { readFileSync, writeFileSync } from "node:fs";
import * as v from "valibot";
import { PEER_NAMES } from "../peers/install.ts";
import { chart } from "./chart.ts";
import { Figures, type Row } from "./figures.ts";
import { HEADINGS, table, tally } from "./table.ts";

const inDocs = (name: string): URL => new URL(`../../../../docs/${name}`, import.meta.url);
const SAVED = inDocs("benchmarks.json");
const PAGE = inDocs("benchmarks.md");

export function saveFigures(figures: Figures): void {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  writeFileSync(SAVED, `${JSON.stringify(figures, rounded, 2)}\n`);
}

/** Rewrites the chart, and the marked parts of the page, from the saved figures. */
export function redraw(): void {
  const { date, machine, rows } = v.parse(Figures, JSON.parse(readFileSync(SAVED, "utf8")));
  let page = readFileSync(PAGE, "utf8");
  page = fill(page, "figures", `Measured on ${date}: ${machine}. ${tally(rows)}\n\n${table(rows)}`);
  page = fill(page, "peer wins", peerWins(rows));
  writeFileSync(inDocs("benchmarks.svg"), chart(rows));
  writeFileSync(PAGE, page);
}

function peerWins(rows: Row[]): string {
  return PEER_NAMES.map((peer) => {
    const won = rows.filter(({ values }) => (values[peer] ?? Infinity) < (values.triptych ?? 0));
    const lines = won.map(({ measure }) => `\n  - ${measure}`).join("");
    return `- \`${HEADINGS[peer]}\` has the lower figure in${lines ? `:${lines}` : " no row."}`;
  }).join("\n");
}

function fill(page: string, part: string, content: string): string {
  const [open, close] = [`<!-- ${part} -->`, `<!-- /${part} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  if (start < 0 || end < start) {
    throw new Error(`docs/benchmarks.md needs ${open} and ${close}. Restore them, then --redraw.`);
  }
  return `${page.slice(0, start)}${open}\n${content}\n${page.slice(end)}`;
}
