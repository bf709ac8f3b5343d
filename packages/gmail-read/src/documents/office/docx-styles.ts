import { child, children, type Element, isTrue, setting } from "./xml.ts";

/** Also ends a chain of styles that is based on itself. */
const LONGEST_CHAIN = 20;

/** Word's named styles, through which a paragraph or run inherits what it does not set itself. */
export class Styles {
  readonly #byId: Map<string | undefined, Element>;

  constructor(styles: Element | undefined) {
    this.#byId = new Map(children(styles, "style").map((each) => [each.attributes.styleId, each]));
  }

  /** A paragraph's own properties, then those of its style and that style's ancestors. */
  paragraphProperties(paragraph: Element): (Element | undefined)[] {
    const own = child(paragraph, "pPr");
    return [own, ...this.#chain(setting(own, "pStyle")).map((style) => child(style, "pPr"))];
  }

  /** From 1 to 9, or 0 for body text. Style ids are translated; the built-in names are not. */
  headingLevel(paragraph: Element): number {
    const id = setting(child(paragraph, "pPr"), "pStyle");
    const name = setting(this.#chain(id)[0], "name") ?? id ?? "";
    const named = /^(?:title|heading ?([1-9]))$/i.exec(name);
    if (named) return Number(named[1] ?? 1);
    const outline = this.paragraphProperties(paragraph)
      .map((properties) => setting(properties, "outlineLvl"))
      .find(Boolean);
    return outline && /^[0-8]$/.test(outline) ? Number(outline) + 1 : 0;
  }

  isHidden(run: Element, paragraphStyle: string | undefined): boolean {
    const vanish = [
      run,
      ...this.#chain(setting(child(run, "rPr"), "rStyle")),
      ...this.#chain(paragraphStyle),
    ]
      .map((owner) => child(child(owner, "rPr"), "vanish"))
      .find(Boolean);
    return vanish !== undefined && isTrue(vanish.attributes.val ?? "true");
  }

  #chain(id: string | undefined): Element[] {
    const chain: Element[] = [];
    let next = id;
    while (next !== undefined && chain.length < LONGEST_CHAIN) {
      const style = this.#byId.get(next);
      if (style) chain.push(style);
      next = setting(style, "basedOn");
    }
    return chain;
  }
}
