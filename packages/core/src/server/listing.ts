import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import type { Narrowing, Tool } from "./tool.ts";

/** A tool as `tools/list` shows it. */
export interface Listing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations: Record<`${"readOnly" | "destructive" | "idempotent" | "openWorld"}Hint`, boolean>;
  _meta?: Record<string, unknown>;
}

export function listingOf(tool: Tool, narrowing: Narrowing, readOnly: boolean): Listing {
  return {
    name: tool.name,
    title: tool.title,
    description: narrowing.description ?? tool.description,
    inputSchema: narrow(jsonSchema(tool.input), narrowing),
    outputSchema: tool.showsImages ? undefined : jsonSchema(tool.output),
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: tool.destructive ?? false,
      idempotentHint: readOnly,
      openWorldHint: true,
    },
    _meta: tool.meta,
  };
}

export function jsonSchema(schema: v.GenericSchema): JsonSchema {
  // 2020-12 is the protocol's default dialect, and Gemini refuses the keyword that would say so.
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "input",
    ignoreActions: ["check"],
  });
  if (converted.required?.length === 0) delete converted.required;
  return converted;
}

function narrow(
  schema: JsonSchema,
  { without = [], choices = {}, most = {}, notes = {} }: Narrowing,
): JsonSchema {
  const kept = Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    if (without.includes(name) || typeof property !== "object") return [];
    const narrowed = { ...property };
    if (choices[name]) narrowed.enum = choices[name];
    if (notes[name]) narrowed.description = notes[name];
    if (most[name]) narrowed.maxItems = most[name];
    const fields = without.flatMap((each) => each.split(`${name}.`).slice(1));
    if (fields.length > 0 && typeof property.items === "object" && !Array.isArray(property.items)) {
      narrowed.items = narrow(property.items, { without: fields });
    }
    return [[name, narrowed]];
  });
  return { ...schema, properties: Object.fromEntries(kept) };
}
