import type { Look } from "../spans.ts";
import { child, children, descendants, type Element } from "../xml.ts";
import type { OdfText } from "./text.ts";

/** A page style, with the texts of its headers and footers. */
export type PageStyle = { next: string | undefined; Header: string[]; Footer: string[] };

/** Every page style by its name, the default one first. */
export function pageStyles(
  styles: Element | undefined,
  text: OdfText,
  look: Look,
): Map<string | undefined, PageStyle> {
  const entries = children(child(styles, "master-styles"), "master-page").map(
    (page): [string | undefined, PageStyle] => {
      const textsOf = (kind: string): string[] =>
        ["", "-first", "-left"]
          .flatMap((side) => descendants(page, kind + side))
          .filter(({ attributes }) => attributes.display !== "false")
          .map((each) => text.line(each, look, "\n"));
      const { name, "next-style-name": next } = page.attributes;
      return [name, { next, Header: textsOf("header"), Footer: textsOf("footer") }];
    },
  );
  return new Map(entries);
}

/** A file also keeps the page styles that it no longer uses, with whatever they last said. */
export function marginLines(
  kind: "Header" | "Footer",
  pages: Map<string | undefined, PageStyle>,
  named: string[],
): string[] {
  const used = new Set([pages.has("Standard") ? "Standard" : [...pages.keys()][0], ...named]);
  for (const name of used) used.add(pages.get(name)?.next ?? name);
  const texts = [...used].flatMap((name) => pages.get(name)?.[kind] ?? []);
  return [...new Set(texts)].filter(Boolean).map((text) => `[${kind}] ${text}`);
}
