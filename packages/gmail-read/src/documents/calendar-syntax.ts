import { decodeText } from "@triptych-mcp/core/mail";
import { UnreadableError } from "./content.ts";
import { REASONS } from "./reasons.ts";

export type Property = { name: string; parameters: Map<string, string>; value: string };
export type Component = { name: string; properties: Property[] };

const FOLD = /(?:\r\n?|\n)[ \t]/g;

/** Every component of an iCalendar file (RFC 5545), in order, each with only its own properties. */
export function parseCalendar(
  bytes: Uint8Array,
  charset: string | undefined,
): { components: Component[]; isWhole: boolean } {
  const components: Component[] = [];
  const open: Component[] = [];
  for (const line of unfold(bytes, charset).split(/[\r\n]+/)) {
    const property = parseLine(line);
    if (property?.name === "BEGIN") {
      const component = { name: property.value.toUpperCase(), properties: [] };
      components.push(component);
      open.push(component);
    } else if (property?.name === "END") open.pop();
    else if (property) open.at(-1)?.properties.push(property);
  }
  if (components.length === 0) throw new UnreadableError(REASONS.damaged);
  return { components, isWhole: open.length === 0 };
}

/** Writers fold at 75 bytes, even inside a UTF-8 character, so bytes are joined before decoding. */
function unfold(bytes: Uint8Array, charset: string | undefined): string {
  const isUtf16 = bytes.includes(0);
  if (isUtf16) return decodeText(bytes, charset).replace(FOLD, "");
  const joined = Buffer.from(bytes).toString("latin1").replace(FOLD, "");
  return decodeText(Buffer.from(joined, "latin1"), charset);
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
