import { child, children, type Element, setting } from "./xml.ts";

/** One number or one letter, or anything that is already in brackets. */
const ATOM = /^(\d+([.,]\d+)?|\p{L}|\([^()]*\))$/u;

function grouped(text: string): string {
  return ATOM.test(text) ? text : `(${text})`;
}

export function scripted(base: string, lowered: string, raised: string): string {
  return base + (lowered && `_${grouped(lowered)}`) + (raised && `^${grouped(raised)}`);
}

export function fraction(above: string, below: string): string {
  return `${grouped(above)}/${grouped(below)}`;
}

export function root(radicand: string, degree: string): string {
  return degree ? `${grouped(radicand)}^(1/${grouped(degree)})` : `√${grouped(radicand)}`;
}

/** A space keeps a structure apart from its neighbour, or 1 and ½ would read as 11/2. */
export function sequence<T>(
  elements: T[],
  isText: (element: T) => boolean,
  read: (element: T) => string,
): string {
  let text = "";
  let followsStructure = false;
  for (const element of elements) {
    const piece = read(element);
    if (!piece) continue;
    const isStructure = !isText(element);
    const touches = /^[\p{L}\p{N})][\p{L}\p{N}(]$/u.test(text.slice(-1) + piece.slice(0, 1));
    text += touches && (isStructure || followsStructure) ? ` ${piece}` : piece;
    followsStructure = isStructure;
  }
  return text;
}

/** An Office equation (ECMA-376 22.1) on one line. `readRun` gives the text of each run. */
export function equationText(
  element: Element | undefined,
  readRun: (run: Element) => string = (run) => child(run, "t")?.text ?? "",
): string {
  if (!element || element.name.endsWith("Pr")) return "";
  const read = (each: Element | undefined): string => equationText(each, readRun);
  const part = (name: string): string => read(child(element, name)).trim();
  const option = (name: string): string | undefined =>
    setting(child(element, `${element.name}Pr`), name);
  switch (element.name) {
    case "r":
      return readRun(element);
    case "del":
    case "ins": {
      const text = element.children.map(read).join("");
      return text && `[${element.name === "del" ? "deleted" : "inserted"}: ${text}]`;
    }
    case "f":
      if (option("type") === "noBar") return `(${part("num")} over ${part("den")})`;
      return fraction(part("num"), part("den"));
    case "sSub":
    case "sSup":
    case "sSubSup":
      return scripted(part("e"), part("sub"), part("sup"));
    case "sPre":
      return `${scripted("", part("sub"), part("sup"))} ${part("e")}`;
    case "limLow":
      return scripted(part("e"), part("lim"), "");
    case "limUpp":
      return scripted(part("e"), "", part("lim"));
    case "rad":
      return root(part("e"), part("deg"));
    case "nary":
      return `${scripted(option("chr") ?? "∫", part("sub"), part("sup"))} ${part("e")}`;
    case "bar":
      return `bar(${part("e")})`;
    case "acc":
      return part("e") + (option("chr") ?? "\u0302");
    case "d": {
      const inside = children(element, "e")
        .map(read)
        .join(option("sepChr") ?? "|");
      return (option("begChr") ?? "(") + inside + (option("endChr") ?? ")");
    }
    case "mr":
      return `[${children(element, "e").map(read).join(", ")}]`;
    case "eqArr":
    case "oMathPara":
      return element.children.map(read).filter(Boolean).join("; ");
    default:
      return sequence(element.children, ({ name }) => name === "r" || name === "d", read);
  }
}

/** The same for MathML, in which OpenDocument keeps equations. */
export function mathText(element: Element): string {
  if (element.name.startsWith("annotation")) return "";
  if (element.children.length === 0) return element.text.trim();
  const parts = (): string[] => element.children.map(mathText);
  const row = (): string => sequence(element.children, ({ name }) => name === "mo", mathText);
  if (element.name === "msqrt") return root(row(), "");
  if (element.name === "mtable") return parts().join("; ");
  if (element.name === "mtr") return parts().join(", ");
  if (!/^m(frac|root|sub|sup|subsup|under|over|underover)$/.test(element.name)) return row();
  const [first = "", second = "", third = ""] = parts();
  if (element.name === "mfrac") return fraction(first, second);
  if (element.name === "mroot") return root(first, second);
  return /^m(sup|over)$/.test(element.name)
    ? scripted(first, "", second)
    : scripted(first, second, third);
}
