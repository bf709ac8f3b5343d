import { LAST_COLUMN } from "../sheets.ts";
import { child, type Element } from "../xml.ts";
import { parseRange } from "./layout.ts";

type Origin = { address: string; lastRow: number };

/** A sheet's formulas. One that fills several cells is stored only in the first of them. */
export class Formulas {
  readonly #shared = new Map<string | undefined, string>();
  readonly #arrays = new Array<Origin | undefined>(LAST_COLUMN + 1);

  /** What to show for a cell with a formula, if it has no result. Cells must come in order. */
  of(cell: Element, column: number, row: number): string | undefined {
    const formula = child(cell, "f");
    if (!formula) {
      const origin = this.#arrays[column];
      return origin && row <= origin.lastRow ? copied(origin.address) : undefined;
    }
    const { t: type, ref = "", si: id } = formula.attributes;
    const [address = ""] = ref.split(":");
    if (type === "shared" && !formula.text) return copied(this.#shared.get(id) ?? "another cell");
    if (type === "shared") this.#shared.set(id, address);
    if (type === "array") {
      const { right, bottom } = parseRange(ref);
      this.#arrays.fill({ address, lastRow: bottom }, column, right + 1);
    }
    return `=${formula.text}`;
  }
}

function copied(address: string): string {
  return `[formula from ${address}]`;
}
