import { numeral } from "../numeral.ts";
import { child, children, type Element, isOn, setting } from "../xml.ts";

const DEEPEST_LEVEL = 8;
const STYLES = new Map([
  ["decimalZero", "01"],
  ["lowerLetter", "a"],
  ["upperLetter", "A"],
  ["russianLower", "а"],
  ["russianUpper", "А"],
  ["lowerRoman", "i"],
  ["upperRoman", "I"],
]);

type Counts = (number | undefined)[];
type List = { levels: Map<number, Element>; restarts: Map<number, number>; counts: Counts };

/** Word stores no list numbers, and a contract's text refers to them, so they are counted here. */
export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(numbering: Element | undefined) {
    // Lists that share a definition also share its count, unless they ask to restart.
    const definitions = new Map(
      children(numbering, "abstractNum").map((each) => {
        const counts: Counts = [];
        const levels = children(each, "lvl").slice(0, DEEPEST_LEVEL + 1);
        const [ofStyle, takesStyle] = [setting(each, "styleLink"), setting(each, "numStyleLink")];
        return [each.attributes.abstractNumId, { levels, counts, ofStyle, takesStyle }];
      }),
    );
    const byStyle = new Map([...definitions.values()].map((each) => [each.ofStyle, each]));
    for (const list of children(numbering, "num")) {
      const own = definitions.get(setting(list, "abstractNumId"));
      const { levels = [], counts = [] } =
        (own?.takesStyle ? byStyle.get(own.takesStyle) : undefined) ?? own ?? {};
      const overrides = children(list, "lvlOverride");
      const all = [...levels, ...overrides.flatMap((each) => children(each, "lvl"))].filter(
        ({ attributes }) => /^[0-8]$/.test(attributes.ilvl ?? ""),
      );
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
    if (!list || !level) return "";

    const start = (at: number): number => Number(setting(list.levels.get(at), "start") ?? 1);
    const previous = list.counts[depth] ?? start(depth) - 1;
    list.counts[depth] = list.restarts.get(depth) ?? previous + 1;
    for (const [at, other] of list.levels) {
      // A level that was skipped is shown with its first number, which uses that up.
      if (at < depth) list.counts[at] ??= start(at);
      const restartsAfter = Number(setting(other, "lvlRestart") ?? at);
      if (at > depth && depth < restartsAfter) list.counts[at] = undefined;
    }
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
