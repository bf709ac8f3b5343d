import { numeral } from "../numeral.ts";
import { child, children, type Element, isOn, setting } from "../xml.ts";

const DEEPEST_LEVEL = 8;
const STYLES = new Map([
  ["decimalZero", "01"],
  ["lowerLetter", "a"],
  ["upperLetter", "A"],
  ["lowerRoman", "i"],
  ["upperRoman", "I"],
]);

type List = { levels: Map<number, Element>; restarts: Map<number, number>; counts: number[] };

/** Word stores no list numbers, and a contract's text refers to them, so they are counted here. */
export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(numbering: Element | undefined) {
    // Lists that share a definition also share its count, unless they ask to restart.
    const definitions = new Map(
      children(numbering, "abstractNum").map((each) => {
        const counts: number[] = [];
        const levels = children(each, "lvl").slice(0, DEEPEST_LEVEL + 1);
        return [each.attributes.abstractNumId, { levels, counts }];
      }),
    );
    for (const list of children(numbering, "num")) {
      const { levels = [], counts = [] } = definitions.get(setting(list, "abstractNumId")) ?? {};
      const overrides = children(list, "lvlOverride");
      const all = [...levels, ...overrides.flatMap((each) => children(each, "lvl"))];
      const restarts = overrides.filter((each) => child(each, "startOverride"));
      this.#lists.set(list.attributes.numId, {
        levels: new Map(all.map((level) => [Number(level.attributes.ilvl), level])),
        restarts: new Map(
          restarts.map((each) => [
            Number(each.attributes.ilvl),
            Number(setting(each, "startOverride")),
          ]),
        ),
        counts,
      });
    }
  }

  /** Counts a paragraph, and gives its indent and bullet or number; "" if it is in no list. */
  next(properties: (Element | undefined)[]): string {
    const inherited = (name: string): string | undefined =>
      properties.map((each) => setting(child(each, "numPr"), name)).find(Boolean);
    const list = this.#lists.get(inherited("numId"));
    const depth = Number(inherited("ilvl") ?? 0);
    const level = list?.levels.get(depth);
    if (!list || !level || !(depth >= 0 && depth <= DEEPEST_LEVEL)) return "";

    const start = (at: number): number => Number(setting(list.levels.get(at), "start") ?? 1);
    const previous = list.counts[depth] ?? start(depth) - 1;
    list.counts[depth] = list.restarts.get(depth) ?? previous + 1;
    list.counts.length = depth + 1;
    list.restarts.delete(depth);

    const pattern = setting(level, "numFmt") === "bullet" ? "-" : (setting(level, "lvlText") ?? "");
    const marker = pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const format = setting(list.levels.get(at), "numFmt") ?? "";
      // Legal numbering writes "1.1" under "Article I".
      const style = isOn(child(level, "isLgl")) ? undefined : STYLES.get(format);
      return format === "none" ? "" : numeral(list.counts[at] ?? start(at), style ?? "1");
    });
    return marker && `${"  ".repeat(depth)}${marker} `;
  }
}
