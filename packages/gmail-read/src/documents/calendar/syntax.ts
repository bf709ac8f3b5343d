import { decodeText } from "@triptych-mcp/core/mail";
import { decodeQuotedPrintable } from "@triptych-mcp/core/mail/raw";
import { type DocumentText, UnreadableError } from "../content.ts";
import { type Charsets, decodeFile } from "../plain.ts";
import { REASONS } from "../reasons.ts";

export type Property = { name: string; parameters: Map<string, string>; value: string };
export type Component = { name: string; properties: Property[]; components: Component[] };

const FOLD = /(?:\r{0,2}\n|\r)[ \t]/g;

const QUOTED_PRINTABLE =
  /^(?=[^:\n]*:)([^:\n]*);(?:ENCODING=)?QUOTED-PRINTABLE([^:\n]*):((?:.*=\n)*.*)/gim;

/** What an entry may hold (RFC 5545, 7986, and vCalendar's alarms). */
const PROPERTY_NAME = new RegExp(
  `^(${`BEGIN END X-[\\w-]+ ACTION ATTACH ATTENDEE CATEGORIES CLASS COLOR COMMENT COMPLETED CONFERENCE
  CONTACT D?CREATED DESCRIPTION DTEND DTSTAMP DTSTART DUE DURATION EXDATE EXRULE FREEBUSY GEO IMAGE
  LAST-MODIFIED LOCATION ORGANIZER PERCENT-COMPLETE PRIORITY RDATE RECURRENCE-ID RELATED-TO REPEAT
  REQUEST-STATUS RESOURCES RRULE SEQUENCE STATUS SUMMARY TRANSP TRIGGER UID URL [ADMP]ALARM`.replace(
    /\s+/g,
    "|",
  )})$`,
);

/** Every component of an iCalendar file (RFC 5545) at any depth, in order. */
export function parseCalendar(unfolded: string): { components: Component[]; isWhole: boolean } {
  const components: Component[] = [];
  const open: Component[] = [];
  let last: Property | undefined;
  for (const line of unfolded.split("\n")) {
    const property = parseLine(line);
    // Booking sites write a description's line breaks as they are, where they should escape them.
    if (last?.name === "DESCRIPTION" && !PROPERTY_NAME.test(property?.name ?? "")) {
      last.value += `\n${unescaped(line)}`;
      continue;
    }
    last = property;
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
  const joined = isUtf16
    ? bytes
    : Buffer.from(join(Buffer.from(bytes).toString("latin1")), "latin1");
  const { text, warnings } = decodeFile(joined, charsets);
  return { text: withoutQuotedPrintable(isUtf16 ? join(text) : text), warnings };
}

/** The older versions of both calendars and contact cards encode their values so. */
function withoutQuotedPrintable(text: string): string {
  return text.replace(QUOTED_PRINTABLE, (_, before: string, after: string, value: string) => {
    const charset = /;CHARSET=([\w-]+)/i.exec(before + after);
    const decoded = decodeText(decodeQuotedPrintable(Buffer.from(value)), charset?.[1]);
    return `${(before + after).replace(charset?.[0] ?? "", "")}:${decoded.replace(/\r\n?|\n/g, "\\n")}`;
  });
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
      value: unescaped(line.slice(start).trim()),
    };
  }
  return undefined;
}

function parseParameter(parameter: string): [string, string] {
  const [name = "", ...value] = parameter.split("=");
  return [name.toUpperCase(), value.join("=").replaceAll('"', "")];
}

export function unescaped(text: string): string {
  return text.replace(/\\([\\;,n])/gi, (_, char: string) =>
    char.toLowerCase() === "n" ? "\n" : char,
  );
}
