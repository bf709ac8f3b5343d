import { UnreadableError } from "../../content.ts";
import { LIMITS } from "../../limits.ts";
import { REASONS } from "../../reasons.ts";
import { fraction, root, scripted, sequence } from "../equations.ts";

/** Switches with their opening bracket, an escaped sign, or one character. */
const TOKEN = /(?:\\[a-z]+(?:\\.(?<![a-z])|\s*-?\d+)?\s*){1,10}\(|\\.|./gisu;
const FORMAT_SWITCH = /\\\*\s*(?:"[^"]*"|[^\s\\]+)/g;

type Piece = { text: string; isStructure?: boolean };

/** An equation in the code of Word's older EQ field (ECMA-376 part 4, 14.10.4.6), on one line. */
export function eqFieldText(code: string): string {
  const tokens = code.replace(FORMAT_SWITCH, "").match(TOKEN)?.values() ?? [].values();
  // Where the comma is the decimal sign, a semicolon parts the arguments.
  const separator = /(?<!\\);/.test(code) ? ";" : ",";

  const readArguments = (depth: number): string[] => {
    if (depth > LIMITS.xmlDepth) throw new UnreadableError(REASONS.tooDeep);
    const all: Piece[][] = [[]];
    for (const token of tokens) {
      const pieces = all.at(-1) ?? [];
      if (depth > 0 && token === ")") break;
      if (depth > 0 && token === separator) all.push([]);
      else if (token === "(")
        pieces.push({ text: `(${readArguments(depth + 1).join(separator)})` });
      else if (token.length > 2 && token.endsWith("(")) {
        const text = structure(token.toLowerCase(), readArguments(depth + 1));
        pieces.push({ text, isStructure: true });
      } else pieces.push({ text: token.replace(/^\\/, "") });
    }
    return all.map((pieces) =>
      sequence(
        pieces,
        (each) => !each.isStructure,
        (each) => each.text,
      ).trim(),
    );
  };
  return readArguments(0).join("");
}

function structure(switches: string, parts: string[]): string {
  const [first = "", second = "", third = ""] = parts;
  const name = /[a-z]+/.exec(switches)?.[0];
  if (name === "f") return fraction(first, second);
  if (name === "r") return second ? root(second, first) : root(first, "");
  if (name === "b") return `(${parts.join(", ")})`;
  if (name === "i") {
    const sign = switches.includes("\\su") ? "∑" : switches.includes("\\pr") ? "∏" : "∫";
    return `${scripted(sign, first, second)} ${third}`;
  }
  // A guide to a word's sound is laid over it, and is left out as it is elsewhere.
  if (name === "o") return first.startsWith("^") ? second : parts.join(" ");
  if (name !== "s" && name !== "up" && name !== "do") return parts.join(", ");
  return switches.includes("\\do") ? scripted("", first, "") : scripted("", second, first);
}
