import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { invalidInput } from "../base/failure.ts";
import type { Options } from "../cli/options.ts";
import type { Endpoint } from "../google/endpoint.ts";
import type { ListLimits, ServerDefinition, Setup, Upstream } from "./server-definition.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** A tool as `tools/list` shows it. */
export interface Listing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema: JsonSchema;
  annotations: Record<`${"readOnly" | "destructive" | "idempotent" | "openWorld"}Hint`, boolean>;
  _meta?: Record<string, unknown>;
}

interface OfferedTool<Context> {
  tool: Tool<Context>;
  listing: Listing;
  /** All that a call of this tool may ask of Google. */
  endpoints: Endpoint[];
}

/** What a server offers once its profile, its upstream and its flags have each had their say. */
export interface Roster<Mailbox = unknown, Services extends object = object> {
  server: ServerDefinition<Mailbox, Services>;
  options: Options;
  scopes: string[];
  upstream: Upstream<Mailbox>;
  setup: Setup<Services>;
  tools: OfferedTool<ToolContext<Mailbox> & Services>[];
}

export async function buildRoster<Mailbox, Services extends object>(
  server: ServerDefinition<Mailbox, Services>,
  options: Options,
): Promise<Roster<Mailbox, Services>> {
  const profile = new Map(Object.entries(server.profiles)).get(options.profile);
  if (!profile) {
    throw invalidInput(`--profile must be one of: ${Object.keys(server.profiles).join(", ")}.`);
  }
  const upstream = await server.upstreams[options.upstream](options);
  const setup = server.setUp(options);
  const readOnly = server.idempotency === "READ_ONLY";

  const available = profile.tools.flatMap((tool) => {
    const served = upstream.serves[tool.name];
    if (!served) return [];
    const without = [profile.without, served.without, setup.without].flatMap((each) => each ?? []);
    const inputSchema = narrow(jsonSchema(tool.input), without, setup.choices, served.most);
    return [{ tool, endpoints: served.endpoints, listing: listing(tool, inputSchema, readOnly) }];
  });

  const names = available.map(({ tool }) => tool.name);
  const wanted = options.tools ?? names;
  if (wanted.length === 0 || wanted.some((name) => !names.includes(name))) {
    throw invalidInput(`With these flags, --tools can name only: ${names.join(", ")}.`);
  }
  const tools = available.filter(({ tool }) => wanted.includes(tool.name));
  return { server, options, scopes: profile.scopes, upstream, setup, tools };
}

function listing(tool: Tool<never>, inputSchema: JsonSchema, readOnly: boolean): Listing {
  return {
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema,
    outputSchema: jsonSchema(tool.output),
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: tool.destructive ?? false,
      idempotentHint: readOnly,
      openWorldHint: true,
    },
    _meta: tool.meta,
  };
}

function jsonSchema(schema: v.GenericSchema): JsonSchema {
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
  without: string[],
  choices: Record<string, string[]> = {},
  most: ListLimits = {},
): JsonSchema {
  const kept = Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    if (without.includes(name) || typeof property !== "object") return [];
    const narrowed = { ...property };
    if (choices[name]) narrowed.enum = choices[name];
    if (most[name]) narrowed.maxItems = most[name];
    const fields = without.flatMap((each) => each.split(`${name}.`).slice(1));
    if (fields.length > 0 && typeof property.items === "object" && !Array.isArray(property.items)) {
      narrowed.items = narrow(property.items, fields);
    }
    return [[name, narrowed]];
  });
  return { ...schema, properties: Object.fromEntries(kept) };
}
