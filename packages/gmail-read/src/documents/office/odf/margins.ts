import { labelledMargins, marginText } from "../margin-text.ts";
import { child, children, descendants, type Element } from "../xml.ts";

/** A page style, with the texts of its headers and footers. */
export type PageStyle = { next: string | undefined; Header: string[]; Footer: string[] };

/** What a sheet's fields stand for. The file keeps only a sample of each, such as "???". */
const FIELDS = new Map([
  ["page-number", "[page]"],
  ["page-count", "[pages]"],
  ...["sheet-name", "title", "file-name", "date", "time"].map((name): [string, string] => [
    name,
    "",
  ]),
  ["s", " "],
]);

/** Every page style by its name, the default one first. */
export function pageStyles(
  styles: Element | undefined,
  read: (margin: Element) => string,
): Map<string | undefined, PageStyle> {
  const entries = children(child(styles, "master-styles"), "master-page").map(
    (page): [string | undefined, PageStyle] => {
      const textsOf = (kind: string): string[] =>
        ["", "-first", "-left"]
          .flatMap((side) => descendants(page, kind + side))
          .filter(({ attributes }) => attributes.display !== "false")
          .map(read);
      const { name, "next-style-name": next } = page.attributes;
      return [name, { next, Header: textsOf("header"), Footer: textsOf("footer") }];
    },
  );
  return new Map(entries);
}

export function sheetMargin(margin: Element): string {
  const wordsOf = ({ name, text, children }: Element): string =>
    FIELDS.get(name) ?? text + children.map((each) => wordsOf(each) + each.tail).join("");
  const regions = margin.children.filter(({ name }) => name.startsWith("region-"));
  const parts = (regions.length > 0 ? regions : [margin]).map((region) =>
    children(region, "p").map(wordsOf).join("\n"),
  );
  return marginText(parts.filter((part) => /[\p{L}\p{N}]/u.test(part)));
}

/** A file also keeps the page styles that it no longer uses, with whatever they last said. */
export function marginLines(
  kind: "Header" | "Footer",
  pages: Map<string | undefined, PageStyle>,
  named: (string | undefined)[],
): string[] {
  const used = new Set(named);
  for (const name of used) used.add(pages.get(name)?.next ?? name);
  const texts = [...used].flatMap((name) => pages.get(name)?.[kind] ?? []);
  return labelledMargins(kind, texts);
}
