import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { labelledMargins } from "../margin-text.ts";
import { child, children, type Element, isOn } from "../xml.ts";
import { blockLines, type PartContext } from "./text.ts";

/** A document's headers or footers, each text once. `sections` are their properties, in order. */
export function marginLines(
  kind: "header" | "footer",
  sections: Element[],
  settings: Element | undefined,
  context: PartContext,
): string[] {
  const { archive, links, warnings } = context;
  const textOf = (path: string, reportTo: Set<string>): string => {
    const inPart = { ...context, links: archive.relationships(path), warnings: reportTo };
    return blockLines(archive.xml(path), inPart).join("\n").trim();
  };
  const drawnIds = idsDrawn(kind, sections, isOn(child(settings, "evenAndOddHeaders")));
  const drawn = new Set([...drawnIds].flatMap((id) => links.get(id)?.target ?? []));
  const texts = new Set([...drawn].map((path) => textOf(path, warnings)));

  // Word keeps a header that was switched off, with what it last said or a template's "[Type here]".
  const seen = new Set([...texts].flatMap(wordsOf));
  const stored = [...links.values()].filter(({ type }) => type === kind);
  for (const path of new Set(stored.map(({ target }) => target))) {
    if (drawn.has(path) || archive.part(path).includes("showingPlcHdr")) continue;
    const words = wordsOf(textOf(path, new Set()));
    if (words.some((word) => !seen.has(word))) warnings.add(HIDDEN_TEXT_WARNING);
  }
  return labelledMargins(kind === "header" ? "Header" : "Footer", texts);
}

/** A section that names no header of some type has that of the section before it. */
function idsDrawn(kind: string, sections: Element[], hasEvenPages: boolean): Set<string> {
  const current = new Map<string, string | undefined>();
  const ids = sections.flatMap((section) => {
    for (const { attributes } of children(section, `${kind}Reference`)) {
      current.set(attributes.type ?? "default", attributes.id);
    }
    const types = ["default", isOn(child(section, "titlePg")) && "first", hasEvenPages && "even"];
    return types.flatMap((type) => (type && current.get(type)) || []);
  });
  return new Set(ids);
}

function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}
