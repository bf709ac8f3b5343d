import { child, children, type Element } from "../xml.ts";

/** A string with runs in fonts of their own stays an element. */
export function stringValue(string: Element | undefined): string | Element {
  return string && child(string, "r") ? string : runText(string);
}

/** Leaves out `rPh`, the phonetic guide that Japanese Excel stores beside the text. */
export function runsOf(string: Element): Element[] {
  return [...(child(string, "t") ? [string] : []), ...children(string, "r")];
}

export function runText(run: Element | undefined): string {
  return unescapeControls(child(run, "t")?.text ?? "");
}

export function unescapeControls(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
