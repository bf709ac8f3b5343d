import { type DocumentText, UnreadableError } from "../content.ts";
import { type Charsets, decodeFile } from "../plain.ts";
import { REASONS } from "../reasons.ts";

export type Property = { name: string; parameters: Map<string, string>; value: string };
export type Component = { name: string; properties: Property[]; components: Component[] };

const FOLD = /(?:\r{0,2}\n|\r)[ \t]/g;

/** Every component of an iCalendar file (RFC 5545) at any depth, in order. */
export function parseCalendar(unfolded: string): { components: Component[]; isWhole: boolean } {
  const components: Component[] = [];
  const open: Component[] = [];
  for (const line of unfolded.split("\n")) {
    const property = parseLine(line);
    if (property?.name === "BEGIN") {
      const component = { name: property.value.toUpperCase(), properties: [], components: [] };
      components.push(component);
      open.at(-1)?.components.push(component);
      open.push(component);
    } else if (property?.name === "END") open.pop();
    else if (property) open.at(-1)?.properties.push(property);
  }
  if (components.length === 0) throw new UnreadableError(REASONS.damaged);
  return { components, isWhole: open.length === 0 };
}

export function named({ properties }: Component, name: string): Property[] {
  return properties.filter((property) => property.name === name);
}

/** Writers fold at 75 bytes, even inside a UTF-8 character, so bytes are joined before decoding. */
export function unfold(bytes: Uint8Array, charsets: Charsets): DocumentText {
  const join = (text: string): string => text.replace(FOLD, "").replace(/[\r\n]+/g, "\n");
  const isUtf16 = bytes.subarray(0, 4).includes(0);
  if (!isUtf16) {
    return decodeFile(Buffer.from(join(Buffer.from(bytes).toString("latin1")), "latin1"), charsets);
  }
  const { text, warnings } = decodeFile(bytes, charsets);
  return { text: join(text), warnings };
}

function parseLine(line: string): Property | undefined {
  const fields: string[] = [];
  let start = 0;
  let isQuoted = false;
  for (let at = 0; at < line.length; at++) {
    const char = line[at];
    if (char === '"') isQuoted = !isQuoted;
    if (isQuoted || (char !== ";" && char !== ":")) continue;
    fields.push(line.slice(start, at));
    start = at + 1;
    if (char === ";") continue;
    const [name = "", ...parameters] = fields;
    return {
      name: name.trim().toUpperCase(),
      parameters: new Map(parameters.map(parseParameter)),
      value: line
        .slice(start)
        .trim()
        .replace(/\\([\\;,n])/gi, unescaped),
    };
  }
  return undefined;
}

function parseParameter(parameter: string): [string, string] {
  const [name = "", ...value] = parameter.split("=");
  return [name.toUpperCase(), value.join("=").replaceAll('"', "")];
}

function unescaped(_escape: string, char: string): string {
  return char.toLowerCase() === "n" ? "\n" : char;
}
