import type { DocumentText, ReadOptions } from "../../content.ts";
import type { Archive } from "../archive.ts";
import { Sheets } from "../sheets.ts";
import { type Slide, slidesText } from "../slides.ts";
import { hexColour, WHITE } from "../spans.ts";
import { child, descendants, type Element } from "../xml.ts";
import { marginLines, pageStyles, sheetMargin } from "./margins.ts";
import { OdsSheet } from "./ods.ts";
import { OdfStyles } from "./styles.ts";
import { OdfText } from "./text.ts";

const STYLE_LISTS = ["font-face-decls", "styles", "automatic-styles"];

/** An OpenDocument text, spreadsheet or presentation. */
export function readOdf(archive: Archive, options: ReadOptions): DocumentText {
  const shared = archive.has("styles.xml") ? archive.xml("styles.xml") : undefined;
  const styles = new OdfStyles();
  for (const list of shared?.children ?? []) styles.add(list);
  const sheets = new Sheets(options.includeHidden);
  const { warnings } = sheets;
  const text = new OdfText(archive, styles, warnings);
  const content = archive.part("content.xml");
  const page = { background: pageColour(shared, content) };

  const isSpreadsheet = content.includes(":spreadsheet>") || content.includes(":spreadsheet ");
  // Read first, since the content's automatic styles reuse the names of theirs.
  const pages = pageStyles(shared, (margin) =>
    isSpreadsheet ? sheetMargin(margin) : text.line(margin, page, "\n"),
  );

  const body: string[][] = [];
  const slides: Slide[] = [];
  let sheet = new OdsSheet({ styles, text });
  archive.xml("content.xml", (element, parent) => {
    const { name } = element;
    if (STYLE_LISTS.includes(name)) styles.add(element);
    else if (parent.name === "text") body.push(text.lines(element, page));
    else if (name === "page") slides.push(slideOf(element, styles, text));
    else if (!isSpreadsheet) return false;
    else if (name === "table-column") sheet.addColumn(element);
    else if (name === "table-row") sheet.addRow(element);
    else if (name === "table" && parent.name === "spreadsheet") {
      sheet.finish(element, sheets, pages);
      sheet = new OdsSheet({ styles, text });
    } else return false;
    return true;
  });

  if (isSpreadsheet) return sheets.finish();
  if (slides.length > 0) return slidesText(slides, options, warnings);
  const used = [pages.has("Standard") ? "Standard" : [...pages.keys()][0], ...styles.pagesNamed()];
  const headers = marginLines("Header", pages, used);
  const footers = marginLines("Footer", pages, used);
  const whole = [headers, body.flat(), text.notes, footers].map((lines) => lines.join("\n"));
  return { text: whole.join("\n\n").replace(/\n{3,}/g, "\n\n"), warnings: [...warnings] };
}

function slideOf(page: Element, styles: OdfStyles, text: OdfText): Slide {
  const { visibility } = styles.properties(
    "drawing-page",
    page.attributes["style-name"],
    "drawing-page",
  );
  return {
    isHidden: visibility === "hidden",
    read() {
      const shapes = page.children.filter(({ name }) => name !== "notes");
      const lines = shapes.flatMap((shape) => text.lines(shape, {})).filter(Boolean);
      const notes = text.line(child(page, "notes"), {}, "\n");
      return [...lines, ...(notes ? [`[Notes] ${notes}`] : []), ...text.notes.splice(0)];
    },
  };
}

/** Unknown when pages differ, or a shape or picture lies behind the text. */
function pageColour(styles: Element | undefined, content: Buffer): string | undefined {
  if (content.includes('run-through="background"')) return undefined;
  const pages = ["page-layout-properties", "drawing-page-properties"].flatMap((name) =>
    descendants(styles, name),
  );
  const isPlain = pages.every(({ attributes }) => {
    const { "background-color": colour = "transparent", fill = "none" } = attributes;
    return hexColour(colour) === WHITE || (colour === "transparent" && fill === "none");
  });
  return isPlain ? WHITE : undefined;
}
