import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { type DocumentText, type ReadEmbedded, UnreadableError } from "../../content.ts";
import { REASONS } from "../../reasons.ts";
import type { Archive } from "../archive.ts";
import { readTheme } from "../drawing-colours.ts";
import { hexColour, WHITE } from "../spans.ts";
import type { Element } from "../xml.ts";
import { Fields } from "./fields.ts";
import { marginLines } from "./margins.ts";
import { Numbering } from "./numbering.ts";
import { Styles } from "./styles.ts";
import { blockLines, type PartContext } from "./text.ts";

const NOTE_LABELS = new Map([
  ["footnote", "Footnote"],
  ["endnote", "Endnote"],
  ["comment", "Comment"],
]);

const UNREAD_CHUNK: DocumentText = {
  text: "",
  warnings: ["A piece of the document is RTF or damaged, and was not read. Open it in Gmail."],
};

/** Headers, body, notes and footers, in that order. */
export async function readDocx(
  archive: Archive,
  main: string,
  readEmbedded: ReadEmbedded,
): Promise<DocumentText> {
  const links = archive.relationships(main);
  const warnings = new Set<string>();
  const chunks = new Map<string, string>();
  for (const [id, { type, target }] of links) {
    if (type.toLowerCase() !== "afchunk") continue;
    const file = archive.file(target);
    const chunk = await readEmbedded({ ...file, bytes: await file.load() }).catch(
      () => UNREAD_CHUNK,
    );
    chunks.set(id, chunk.text);
    for (const warning of chunk.warnings) warnings.add(warning);
  }

  const cited = new Map([...NOTE_LABELS.keys()].map((kind) => [kind, new Map<string, string>()]));
  const context: PartContext = {
    styles: new Styles(archive.relatedXml(main, "styles")),
    numbering: new Numbering(archive.relatedXml(main, "numbering")),
    fields: new Fields(warnings),
    archive,
    theme: readTheme(archive.relatedXml(main, "theme")),
    links,
    warnings,
    chunks,
    background: pageColour(archive, main),
    cite(kind, id) {
      const markers = cited.get(kind) ?? new Map<string, string>();
      const marker = markers.get(id) ?? `[${NOTE_LABELS.get(kind)} ${markers.size + 1}]`;
      markers.set(id, marker);
      return marker;
    },
  };

  const body: string[][] = [];
  const sections: Element[] = [];
  archive.xml(main, (element, parent) => {
    if (element.name === "sectPr" && parent.name !== "sectPrChange") sections.push(element);
    if (parent.name === "body") body.push(blockLines(element, context));
    return parent.name === "body";
  });

  const notes = [...cited].flatMap(([kind, markers]) => {
    const path = markers.size > 0 ? archive.related(main, `${kind}s`) : undefined;
    if (!path) return [];
    const noteContext = { ...context, links: archive.relationships(path) };
    return archive.xml(path).children.flatMap((note) => {
      const marker = markers.get(note.attributes.id ?? "");
      const author = note.attributes.author ? `${note.attributes.author}: ` : "";
      return marker ? `${marker} ${author}${blockLines(note, noteContext).join("\n").trim()}` : [];
    });
  });

  const settings = archive.relatedXml(main, "settings");
  const headers = marginLines("header", sections, settings, context);
  const footers = marginLines("footer", sections, settings, context);
  const text = [headers, body.flat(), notes, footers]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
    .replace(/\n{3,}/g, "\n\n");
  if (!text.trim() && chunks.size === 0 && !warnings.has(HIDDEN_TEXT_WARNING))
    throw new UnreadableError(REASONS.noText);
  return { text, warnings: [...warnings] };
}

/** Unknown when a shape or picture lies behind the text, as on a cover with a white title. */
function pageColour(archive: Archive, main: string): string | undefined {
  const headers = [...archive.relationships(main).values()].filter(({ type }) => type === "header");
  const parts = [main, ...headers.map(({ target }) => target)].map((path) => archive.part(path));
  const body = archive.part(main);
  const hasBackdrop = (part: Buffer): boolean => part.includes('behindDoc="1"');
  if (parts.some(hasBackdrop) || body.includes("z-index:-")) return undefined;
  const [tag, colour] =
    /:background\b(?:[^>]*?:color="(\w+)")?/.exec(body.toString("latin1", 0, 16_384)) ?? [];
  return tag ? hexColour(colour) : WHITE;
}
