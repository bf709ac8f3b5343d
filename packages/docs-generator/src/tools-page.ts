import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import type { Rig, UpstreamName } from "@triptych-mcp/harness/rig";
import * as v from "valibot";
import { code, page, proseTable } from "./markdown.ts";

/** As much of JSON Schema as the page shows. */
interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  items?: Schema;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
}

const Schema: v.GenericSchema<Schema> = v.partial(
  v.object({
    type: v.union([v.string(), v.array(v.string())]),
    description: v.string(),
    enum: v.array(v.string()),
    items: v.lazy(() => Schema),
    maxItems: v.number(),
    properties: v.record(
      v.string(),
      v.lazy(() => Schema),
    ),
    required: v.array(v.string()),
    minimum: v.number(),
    maximum: v.number(),
  }),
);

const Tool = v.object({
  name: v.string(),
  description: v.string(),
  inputSchema: Schema,
  outputSchema: v.optional(Schema),
});
type Tool = v.InferOutput<typeof Tool>;

const INTRODUCTION =
  'Each server\'s `full` profile, with `--files-dir`, `--save-dir`, `--from` and `--with filters` given. "REST only" marks what [hosted mode](hosted.md) leaves out. [Results](results.md) explains paging and the fields that tools share.';

export async function toolsPage(rig: Rig): Promise<string> {
  const blocks = [INTRODUCTION];
  for (const server of SERVER_NAMES) {
    const tools = await listTools(rig, server, "rest");
    const hosted = await listTools(rig, server, "hosted");
    blocks.push(`## ${server}`);
    for (const tool of tools) {
      const hostedTool = hosted.find(({ name }) => name === tool.name);
      blocks.push(...toolSection(tool, hostedTool));
    }
  }
  return page("Tools", blocks);
}

async function listTools(rig: Rig, server: ServerName, upstream: UpstreamName): Promise<Tool[]> {
  // These flags add tools and arguments. Nothing is read from the folder, or saved in it.
  const flags = server === "gmail-read" ? [] : ["--files-dir", import.meta.dirname];
  if (server === "gmail-send" && upstream === "rest") flags.push("--from", "a@example.com");
  if (server === "gmail-write" && upstream === "rest")
    flags.push("--with", "filters", "--save-dir", import.meta.dirname);
  const { client } = await rig.connect(server, { flags, upstream });
  return v.parse(v.array(Tool), (await client.listTools()).tools);
}

function toolSection(tool: Tool, hosted: Tool | undefined): string[] {
  const { properties = {}, required = [] } = tool.inputSchema;
  const rows = Object.entries(properties).map(([key, schema]) => {
    const isRestOnly = hosted && !hosted.inputSchema.properties?.[key];
    return [
      code(key) + (required.includes(key) ? " (required)" : ""),
      // The choices of `from` are whatever --from was given.
      key === "from" ? "string" : typeOf(schema),
      [schema.description, isRestOnly && "REST only."].filter(Boolean).join(" "),
    ];
  });
  const results = Object.entries(tool.outputSchema?.properties ?? {}).map(([key, { items }]) =>
    items?.properties ? `${code(key)} of ${typeOf(items)}` : code(key),
  );
  return [
    `### ${code(tool.name)}`,
    tool.description + (hosted ? "" : " REST only."),
    ...(rows.length > 0 ? [proseTable(["Argument", "Type", "Notes"], rows)] : []),
    ...(results.length > 0 ? [`Result: ${results.join(", ")}.`] : []),
  ];
}

function typeOf(schema: Schema): string {
  const { type = "any", enum: values, items, properties, maxItems, minimum, maximum } = schema;
  if (values) return values.map(code).join(", ");
  if (items) return `list of ${typeOf(items)}${maxItems ? `, at most ${maxItems}` : ""}`;
  if (properties) return `{ ${Object.keys(properties).map(code).join(", ")} }`;
  const name = [type].flat().join(" or ");
  return maximum ? `${name}, ${minimum} to ${maximum}` : name;
}
