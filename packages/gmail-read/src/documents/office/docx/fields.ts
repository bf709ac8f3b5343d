import { UnreadableError } from "../../content.ts";
import { LIMITS } from "../../limits.ts";
import { REASONS } from "../../reasons.ts";
import { type Look, linked, type Span, shownSpan, withFragment } from "../spans.ts";
import { eqFieldText } from "./eq-field.ts";

type Field = { code: Span[]; result: Span[] | undefined };

/**
 * Word's fields (ECMA-376 17.16). Most are saved with their result, which reads like other text.
 * Word draws a few from their code each time, and a link's address is only there.
 */
export class Fields {
  /** A field may begin in one paragraph and end in another, and may hold others. */
  readonly #open: Field[] = [];
  readonly #warnings: Set<string>;

  constructor(warnings: Set<string>) {
    this.#warnings = warnings;
  }

  begin(): void {
    const depth = this.#open.push({ code: [], result: undefined });
    if (depth > LIMITS.xmlDepth) throw new UnreadableError(REASONS.tooDeep);
  }

  addCode(text: string, look: Look): void {
    this.#open.at(-1)?.code.push({ text, look });
  }

  beginResult(): void {
    const field = this.#open.at(-1);
    if (field) field.result = [];
  }

  addResult(spans: Span[]): void {
    this.#open.at(-1)?.result?.push(...spans);
  }

  /** What the field shows besides its saved result. */
  end(): Span[] {
    const { code, result } = this.#open.pop() ?? { code: [], result: [] };
    const outer = this.#open.at(-1);
    // A field in another's code shows only through that one.
    const isInCode = outer !== undefined && !outer.result;
    if (!isInCode) return this.#drawn(code, result ?? []);
    if (/^\s*SYMBOL/i.test(textOf(code)))
      outer.code.push(...this.#drawn(code, []).map(withoutFont));
    return [];
  }

  #drawn(code: Span[], result: Span[]): Span[] {
    const [, name = "", rest = ""] = /^\s*(\w+)(.*)/s.exec(textOf(code)) ?? [];
    const kind = name.toUpperCase();
    if (kind === "HYPERLINK") {
      const address = /^\s*"?([^\s"\\]+)/.exec(rest)?.[1];
      const fragment = /\\l\s+"([^"]*)"/.exec(rest)?.[1];
      return linked(result, withFragment(address, fragment)).slice(result.length);
    }
    if (textOf(result)) return [];
    const look = code[0]?.look ?? {};
    if (kind === "SYMBOL") {
      const [, number, font = look.font] = /^\s*(\w+)(?:.*?\\f\s*"([^"]*)")?/s.exec(rest) ?? [];
      return [shownSpan(String.fromCharCode(Number(number)), { ...look, font }, this.#warnings)];
    }
    if (kind !== "EQ" && kind !== "MACROBUTTON") return [];
    const shown = textOf(code.map((each) => shownSpan(each.text, each.look, this.#warnings)));
    if (kind === "MACROBUTTON") return [{ text: shown.replace(/^\s*\w+\s+\S+\s?/, ""), look }];
    return [{ text: eqFieldText(shown.replace(/^\s*EQ/i, "")), look, standsAlone: true }];
  }
}

function textOf(spans: Span[]): string {
  return spans.map(({ text }) => text).join("");
}

/** For text that a symbol font has drawn already. */
function withoutFont({ text, look }: Span): Span {
  return { text, look: { ...look, font: undefined } };
}
