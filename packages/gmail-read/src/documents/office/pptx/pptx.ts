import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import type { DocumentText, ReadOptions } from "../../content.ts";
import type { Archive } from "../archive.ts";
import { type DrawingContext, textBodyLines } from "../drawing-text.ts";
import { graphicLines, PICTURES_NOT_READ } from "../graphics.ts";
import { slidesText } from "../slides.ts";
import { tableRow } from "../table-row.ts";
import { child, children, descendants, type Element, isTrue } from "../xml.ts";
import { Backdrop, inReadingOrder, isSwitchedOff, placeholderType } from "./layout.ts";

type SlideContext = DrawingContext & { archive: Archive; backdrop: Backdrop };

export function readPptx(archive: Archive, main: string, options: ReadOptions): DocumentText {
  const presentation = archive.xml(main);
  const parts = archive.relationships(main);
  const warnings = new Set<string>();
  const slides = children(child(presentation, "sldIdLst"), "sldId").map(({ attributes }) => {
    const path = parts.get(attributes.id ?? "")?.target ?? "";
    // Only the root's attributes are wanted yet.
    const { show = "1" } = archive.xml(path, (_, parent) => parent.name !== "").attributes;
    return {
      isHidden: !isTrue(show),
      read: () => slideLines(archive, path, presentation, warnings),
    };
  });
  return slidesText(slides, options, warnings);
}

function slideLines(
  archive: Archive,
  path: string,
  presentation: Element,
  warnings: Set<string>,
): string[] {
  const slide = archive.xml(path);
  const backdrop = new Backdrop(archive, path, slide, child(presentation, "sldSz"));
  const links = archive.relationships(path);
  const context = { archive, backdrop, theme: backdrop.theme, links, warnings };
  const shapes = child(child(slide, "cSld"), "spTree")?.children ?? [];
  const lines = [
    ...shapes.filter(isTitle),
    ...inReadingOrder(shapes.filter((shape) => !isTitle(shape))),
  ].flatMap((shape) => shapeLines(shape, context, true));

  const notes = descendants(archive.relatedXml(path, "notesSlide"), "sp")
    .filter((shape) => placeholderType(shape) === "body")
    .flatMap((shape) => textBodyLines(child(shape, "txBody"), { ...context, links: new Map() }));
  const comments = descendants(archive.relatedXml(path, "comments"), "cm").map((comment) => {
    const bodies = descendants(comment, "txBody").flatMap((body) => textBodyLines(body, context));
    return `[Comment] ${child(comment, "text")?.text ?? bodies.join(" / ")}`;
  });
  return [...lines, ...(notes.length > 0 ? [`[Notes] ${notes.join("\n")}`] : []), ...comments];
}

function isTitle(shape: Element): boolean {
  return shape.name === "sp" && /^(title|ctrTitle)$/.test(placeholderType(shape) ?? "");
}

/** A shape in a group has the group's coordinates, so only an outermost one can be placed. */
function shapeLines(shape: Element, context: SlideContext, isOutermost: boolean): string[] {
  if (isSwitchedOff(shape) || (isOutermost && context.backdrop.conceals(shape))) {
    if (descendants(shape, "t").length > 0) context.warnings.add(HIDDEN_TEXT_WARNING);
    return [];
  }
  switch (shape.name) {
    case "sp": {
      const type = placeholderType(shape);
      if (type === "sldNum") return [];
      const background = isOutermost ? context.backdrop.behind(shape) : undefined;
      const body = { ...context, background, hasBullets: type === "obj" };
      const lines = textBodyLines(child(shape, "txBody"), body);
      return isTitle(shape) && lines.length > 0 ? [`# ${lines.join(" ")}`] : lines;
    }
    case "grpSp":
      return inReadingOrder(shape.children).flatMap((each) => shapeLines(each, context, false));
    case "tr": {
      const cells = children(shape, "tc").map((cell) => {
        const isCovered = isTrue(cell.attributes.hMerge) || isTrue(cell.attributes.vMerge);
        return isCovered ? "" : textBodyLines(child(cell, "txBody"), context).join(" / ");
      });
      return [tableRow(cells)].filter(Boolean);
    }
    case "chart":
    case "relIds":
      return graphicLines(shape, context.archive, context);
    case "pic":
    case "oleObj":
      context.warnings.add(PICTURES_NOT_READ);
      return [];
    // The same shape, stored for newer and then for older programs.
    case "AlternateContent":
      return shape.children.slice(0, 1).flatMap((each) => shapeLines(each, context, false));
    default:
      return shape.children.flatMap((each) => shapeLines(each, context, false));
  }
}
