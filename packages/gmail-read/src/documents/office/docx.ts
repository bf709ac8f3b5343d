import { type DocumentText, UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";
import type { Archive } from "./archive.ts";
import { Numbering } from "./docx-numbering.ts";
import { Styles } from "./docx-styles.ts";
import { blockLines, type PartContext } from "./docx-text.ts";

const NOTE_LABELS = new Map([
  ["footnote", "Footnote"],
  ["endnote", "Endnote"],
  ["comment", "Comment"],
]);

/** Headers, body, notes and footers, in that order. */
export function readDocx(archive: Archive, main: string): DocumentText {
  const cited = new Map([...NOTE_LABELS.keys()].map((kind) => [kind, new Map<string, string>()]));
  const context: PartContext = {
    styles: new Styles(archive.relatedXml(main, "styles")),
    numbering: new Numbering(archive.relatedXml(main, "numbering")),
    links: archive.relationships(main),
    warnings: new Set(),
    cite(kind, id) {
      const markers = cited.get(kind) ?? new Map<string, string>();
      const marker = markers.get(id) ?? `[${NOTE_LABELS.get(kind)} ${markers.size + 1}]`;
      markers.set(id, marker);
      return marker;
    },
  };
  const within = (path: string): PartContext => ({
    ...context,
    links: archive.relationships(path),
  });

  const body: string[][] = [];
  archive.xml(main, (element, parent) => {
    if (parent.name === "body") body.push(blockLines(element, context));
    return parent.name === "body";
  });

  const notes = [...cited].flatMap(([kind, markers]) => {
    const path = markers.size > 0 ? archive.related(main, `${kind}s`) : undefined;
    if (!path) return [];
    const noteContext = within(path);
    return archive.xml(path).children.flatMap((note) => {
      const marker = markers.get(note.attributes.id ?? "");
      const author = note.attributes.author ? `${note.attributes.author}: ` : "";
      return marker ? `${marker} ${author}${blockLines(note, noteContext).join("\n").trim()}` : [];
    });
  });

  const margins = (type: string, label: string): string[] => {
    const parts = [...context.links.values()].filter((each) => each.type === type);
    const texts = [...new Set(parts.map(({ target }) => target))].map((path) =>
      blockLines(archive.xml(path), within(path)).join("\n").trim(),
    );
    // Each section, and each first or even page, has its own copy.
    return [...new Set(texts)].filter(Boolean).map((text) => `[${label}] ${text}`);
  };

  const text = [margins("header", "Header"), body.flat(), notes, margins("footer", "Footer")]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
    .replace(/\n{3,}/g, "\n\n");
  if (!text.trim()) throw new UnreadableError(REASONS.noText);
  return { text, warnings: [...context.warnings] };
}
