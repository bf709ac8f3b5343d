import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import type { Rig } from "@triptych-mcp/harness/rig";
import { fieldsOf, listTools, type Schema, type Tool } from "./list-tools.ts";
import { code, page, proseTable } from "./markdown.ts";
import { NOTES } from "./notes/index.ts";
import type { Notes } from "./notes/note.ts";

const INTRODUCTION = `This page lists every tool with its arguments and the fields of its result. A *thread* is Gmail's
word for a conversation. A result leaves out the fields that would be empty. "REST only" marks what
[hosted mode](hosted.md) does not offer. [Results](results.md) has the rules that all tools share.`;

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export async function toolsPage(rig: Rig): Promise<string> {
  const index: string[][] = [];
  const blocks: string[] = [];
  for (const server of SERVER_NAMES) {
    const [tools, hosted] = await Promise.all([
      listTools(rig, server, "rest"),
      listTools(rig, server, "hosted"),
    ]);
    index.push([code(server), tools.map(({ name }) => `[${code(name)}](#${name})`).join(", ")]);
    blocks.push(`## ${server}`);
    for (const tool of tools) {
      const hostedTool = hosted.find(({ name }) => name === tool.name);
      blocks.push(...toolSection(tool, hostedTool));
    }
  }
  return page("Tools", [INTRODUCTION, proseTable(["Server", "Tools"], index), ...blocks]);
}

function toolSection({ name, inputSchema, outputSchema }: Tool, hosted?: Tool): string[] {
  const notes = NOTES[name];
  const given = argumentRows(inputSchema, hosted?.inputSchema ?? inputSchema, notes?.arguments);
  return [
    `### ${code(name)}`,
    [notes?.about, !hosted && "REST only."].filter(Boolean).join(" "),
    ...(given.length > 0 ? [proseTable(["Argument", "Type", "Meaning"], given)] : []),
    proseTable(["Result", "Meaning"], resultRows(outputSchema, notes?.result)),
  ];
}

function argumentRows(schema: Schema, hosted?: Schema, notes: Notes = {}, path = ""): string[][] {
  const { required = [] } = schema.items ?? schema;
  return Object.entries(fieldsOf(schema)).flatMap(([key, field]) => {
    const { note, inner } = opened(notes[key]);
    const hostedField = fieldsOf(hosted)[key];
    const row = [
      code(path + key) + (required.includes(key) ? " (required)" : ""),
      // The choices of `from` are whatever --from was given.
      key === "from" ? "string" : typeOf(field),
      hostedField ? note : `${note} REST only.`,
    ];
    const nested = inner ? argumentRows(field, hostedField ?? field, inner, `${path}${key}.`) : [];
    return [row, ...nested];
  });
}

/** It follows the notes, since a tool that can return an image declares no schema for its result. */
function resultRows(schema?: Schema, notes: Notes = {}, path = ""): string[][] {
  return Object.keys(notes).flatMap((key) => {
    const { note, inner } = opened(notes[key]);
    const field = fieldsOf(schema)[key];
    const values = field?.enum ? `${typeOf(field)}. ` : "";
    return [[code(path + key), values + note], ...resultRows(field, inner, `${path}${key}.`)];
  });
}

function opened(entry: Notes[string] = ""): { note: string; inner?: Notes } {
  if (typeof entry === "string") return { note: entry };
  return { note: entry.note, inner: entry.isExplainedElsewhere ? undefined : entry.fields };
}

function typeOf(schema: Schema): string {
  const { type = "any", enum: values, items, maxItems, minimum, maximum } = schema;
  if (values) return EITHER.format(values.map(code));
  if (items) {
    const each = items.enum ? typeOf(items) : `${items.type}s`;
    return `list of ${maxItems ? `up to ${maxItems.toLocaleString("en")} ` : ""}${each}`;
  }
  const name = [type].flat().join(" or ");
  return maximum ? `${name}, ${minimum} to ${maximum.toLocaleString("en")}` : name;
}
