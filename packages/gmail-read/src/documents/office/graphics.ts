import type { Archive } from "./archive.ts";
import { withoutNoise } from "./cell-values.ts";
import { type DrawingContext, textBodyLines } from "./drawing-text.ts";
import { NumberFormat } from "./number-format.ts";
import { tableRow } from "./table-row.ts";
import { child, children, descendants, type Element } from "./xml.ts";

export const PICTURES_NOT_READ = "Pictures or embedded files in the document were not read.";

/** The figures of a chart or the words of a diagram, which both lie in a part of their own. */
export function graphicLines(
  reference: Element,
  archive: Archive,
  context: DrawingContext,
): string[] {
  const { id, dm: diagramId } = reference.attributes;
  const part = context.links.get(id ?? diagramId ?? "");
  const inPart = { ...context, background: undefined };
  if (part?.type === "chart") return chartLines(archive.xml(part.target), inPart);
  if (part?.type === "diagramData") {
    const points = descendants(archive.xml(part.target), "pt");
    return points.flatMap((point) => textBodyLines(child(point, "t"), inPart));
  }
  context.warnings.add(PICTURES_NOT_READ);
  return [];
}

/** A row of categories, again whenever they change, and a row for each series. */
function chartLines(space: Element, context: DrawingContext): string[] {
  const chart = child(space, "chart");
  const title = descendants(child(chart, "title"), "rich").flatMap((body) =>
    textBodyLines(body, context),
  );
  const lines = [["[Chart]", ...title].join(" ")];
  let lastHead = "";
  for (const series of descendants(chart, "ser")) {
    const head = tableRow(["", ...points(child(series, "cat") ?? child(series, "xVal"))]);
    if (head && head !== lastHead) lines.push(head);
    lastHead = head;
    const name = descendants(child(series, "tx"), "v").map(({ text }) => text);
    lines.push(
      tableRow([name.join(" "), ...points(child(series, "val") ?? child(series, "yVal"))]),
    );
  }
  return lines;
}

/** The values as last calculated, each at its index, since an empty one is left out. */
function points(data: Element | undefined): string[] {
  const code = descendants(data, "formatCode")[0]?.text;
  const format = code === undefined ? undefined : new NumberFormat(code);
  const cells: string[] = [];
  const [innermostLevel] = descendants(data, "lvl");
  for (const point of innermostLevel ? children(innermostLevel, "pt") : descendants(data, "pt")) {
    const text = child(point, "v")?.text ?? "";
    const value = Number(text || Number.NaN);
    const index = Number(point.attributes.idx ?? cells.length);
    if (!(index < 2 ** 16)) continue;
    cells[index] =
      format && Number.isFinite(value) ? format.show(value) || withoutNoise(value) : text;
  }
  return Array.from(cells, (cell = "") => cell);
}
