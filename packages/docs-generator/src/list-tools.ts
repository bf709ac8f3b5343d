import type { ServerName } from "@triptych-mcp/harness/commands";
import type { Rig, UpstreamName } from "@triptych-mcp/harness/rig";
import * as v from "valibot";

/** As much of JSON Schema as the page shows. */
export interface Schema {
  type?: string | string[];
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
  inputSchema: Schema,
  outputSchema: v.optional(Schema),
});
export type Tool = v.InferOutput<typeof Tool>;

/** Nothing is read from this folder or saved in it. */
const FOLDER = ["--files-dir", import.meta.dirname];

/** The flags that add tools or arguments. Hosted mode refuses those of REST. */
const FLAGS: Record<ServerName, { both: string[]; rest?: string[] }> = {
  "gmail-read": { both: FOLDER },
  "gmail-write": { both: FOLDER, rest: ["--save-dir", import.meta.dirname, "--with", "filters"] },
  "gmail-send": { both: FOLDER, rest: ["--from", "a@example.com"] },
};

/** All that a server can offer. */
export async function listTools(
  rig: Rig,
  server: ServerName,
  upstream: UpstreamName,
): Promise<Tool[]> {
  const { both, rest = [] } = FLAGS[server];
  const flags = upstream === "rest" ? [...both, ...rest] : both;
  const { client } = await rig.connect(server, { flags, upstream });
  return v.parse(v.array(Tool), (await client.listTools()).tools);
}

/** The fields of an object, or of the objects in a list. */
export function fieldsOf(schema: Schema | undefined): Record<string, Schema> {
  return (schema?.items ?? schema)?.properties ?? {};
}
