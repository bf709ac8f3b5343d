import type { Archive } from "../archive.ts";
import type { Theme } from "../drawing-colours.ts";
import { textBodyLines } from "../drawing-text.ts";
import { columnName, LAST_COLUMN } from "../sheets.ts";
import { child, descendants, type Element, isTrue } from "../xml.ts";

type Context = { archive: Archive; theme: Theme; warnings: Set<string> };

/** What floats over a sheet's cells: text boxes, and the tick boxes of a form. */
export function floatingNotes(sheet: Element, path: string, context: Context): string[] {
  const { archive, theme, warnings } = context;
  const drawing = archive.relatedXml(path, "drawing");
  if (["pic", "graphicFrame"].some((name) => descendants(drawing, name).length > 0)) {
    warnings.add("Pictures or charts in the spreadsheet were not read.");
  }
  const shapes = descendants(drawing, "sp").map((shape) => {
    const { id, hidden } = descendants(shape, "cNvPr")[0]?.attributes ?? {};
    const lines = (): string[] =>
      textBodyLines(child(shape, "txBody"), { theme, warnings, links: new Map() });
    return { id, isHidden: isTrue(hidden), lines };
  });
  const textBoxes = shapes.flatMap(({ isHidden, lines }) => {
    const text = isHidden ? "" : lines().join("\n");
    return text ? `[Text box] ${text}` : [];
  });

  // Excel keeps a control's label in a shape that it always marks as hidden.
  const labels = new Map(shapes.map(({ id, lines }) => [id, lines]));
  const parts = archive.relationships(path);
  const tickBoxes = descendants(sheet, "control").flatMap((control) => {
    const part = parts.get(control.attributes.id ?? "")?.target ?? "";
    const { objectType, checked } = archive.has(part) ? archive.sharedXml(part).attributes : {};
    if (objectType !== "CheckBox" && objectType !== "Radio") return [];
    const label = labels.get(control.attributes.shapeId)?.() ?? [];
    return [`[Box${placeOf(control)}]`, checked === "Checked" ? "☒" : "☐", ...label].join(" ");
  });
  return [...textBoxes, ...tickBoxes];
}

function placeOf(control: Element): string {
  const [from] = descendants(control, "from");
  const [column, row] = [
    Number(child(from, "col")?.text) + 1,
    Number(child(from, "row")?.text) + 1,
  ];
  return column <= LAST_COLUMN && row > 0 ? ` on ${columnName(column)}${row}` : "";
}
