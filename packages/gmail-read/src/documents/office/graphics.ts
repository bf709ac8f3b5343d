import type { Archive } from "./archive.ts";
import { withoutNoise } from "./cell-values.ts";
import { type DrawingContext, textBodyLines } from "./drawing-text.ts";
import { NumberFormat } from "./number-format.ts";
import { tableRow } from "./table-row.ts";
import { child, descendants, type Element } from "./xml.ts";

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
  const titleOf = (owner: Element | undefined): string[] => {
    const text = child(child(owner, "title"), "tx");
    const typed = textBodyLines(child(text, "rich"), context);
    return [...typed, ...descendants(text, "v").map((cell) => cell.text)];
  };
  const axes = child(chart, "plotArea")?.children.map((each) => titleOf(each).join(" ")) ?? [];
  const lines = [
    ["[Chart]", ...titleOf(chart)].join(" "),
    ...axes.filter(Boolean).map((title) => `[Axis] ${title}`),
  ];
  let lastHead = "";
  for (const series of descendants(chart, "ser")) {
    const head = categoryRows(child(series, "cat") ?? child(series, "xVal"));
    if (head && head !== lastHead) lines.push(head);
    lastHead = head;
    const name = descendants(child(series, "tx"), "v").map(({ text }) => text);
    lines.push(
      tableRow([name.join(" "), ...points(child(series, "val") ?? child(series, "yVal"))]),
    );
  }
  return lines;
}

/** Categories may have levels, such as years over quarters. The innermost is stored first. */
function categoryRows(categories: Element | undefined): string {
  const levels = descendants(categories, "lvl").reverse();
  return (levels.length > 0 ? levels : [categories])
    .map((level) => tableRow(["", ...points(level)]))
    .join("\n");
}

/** The values as last calculated, each at its index, since an empty one is left out. */
function points(data: Element | undefined): string[] {
  const code = descendants(data, "formatCode")[0]?.text;
  const format = code === undefined ? undefined : new NumberFormat(code);
  const cells: string[] = [];
  for (const point of descendants(data, "pt")) {
    const text = child(point, "v")?.text ?? "";
    const value = Number(text || Number.NaN);
    const index = Number(point.attributes.idx ?? cells.length);
    if (!(index < 2 ** 16)) continue;
    cells[index] =
      format && Number.isFinite(value) ? format.show(value) || withoutNoise(value) : text;
  }
  return Array.from(cells, (cell = "") => cell);
}
