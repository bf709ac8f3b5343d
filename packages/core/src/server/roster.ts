import { invalidInput } from "../base/failure.ts";
import { type Listing, listingOf } from "./listing.ts";
import type { Operations } from "./operations.ts";
import type { Options } from "./options.ts";
import type { Profile, ServerDefinition, Setup, Toolset } from "./server-definition.ts";
import type { Tool } from "./tool.ts";

export interface OfferedTool {
  tool: Tool;
  listing: Listing;
  /** All that a call of this tool may ask of the mailbox. */
  operations: string[];
}

/** What a server offers once its profile, its upstream and its flags have each had their say. */
export interface Roster {
  server: ServerDefinition;
  options: Options;
  scopes: string[];
  setup: Setup;
  tools: OfferedTool[];
  loadOperations(): Promise<Operations>;
}

export async function buildRoster(server: ServerDefinition, options: Options): Promise<Roster> {
  const profile = new Map(Object.entries(server.profiles)).get(options.profile);
  if (!profile) {
    throw invalidInput(`--profile must be one of: ${Object.keys(server.profiles).join(", ")}.`);
  }
  const setup = server.setUp(options);
  const hosted = options.upstream === "hosted" ? await server.upstreams.hosted(options) : undefined;
  const isServed = (operation: string): boolean => !hosted || operation in hosted;

  const toolsets = [profile, ...chosenOptIns(profile, options, isServed)];
  const available = toolsets
    .flatMap(({ tools }) => tools)
    .filter((tool) => tool.uses.every(isServed) && (tool.isOffered?.(options) ?? true))
    .map((tool) => offer(tool, options, isServed, server.idempotency === "READ_ONLY"));
  const names = available.map(({ tool }) => tool.name);
  const wanted = options.tools ?? names;
  if (wanted.length === 0 || wanted.some((name) => !names.includes(name))) {
    throw invalidInput(`With these flags, --tools can name only: ${names.join(", ")}.`);
  }
  return {
    server,
    options,
    scopes: toolsets.flatMap(({ scopes }) => scopes),
    setup,
    tools: available.filter(({ tool }) => wanted.includes(tool.name)),
    loadOperations: async () => hosted ?? server.upstreams.rest(),
  };
}

/** One whose tools the upstream cannot serve is refused, since its scopes would buy nothing. */
function chosenOptIns(
  { optIns = {} }: Profile,
  options: Options,
  isServed: (operation: string) => boolean,
): Toolset[] {
  const usable = Object.entries(optIns).filter(([, { tools }]) =>
    tools.some(({ uses }) => uses.every(isServed)),
  );
  const names = usable.map(([name]) => name);
  if (options.with.every((name) => names.includes(name))) {
    return usable.flatMap(([name, toolset]) => (options.with.includes(name) ? toolset : []));
  }
  throw invalidInput(
    names.length > 0
      ? `--with can name only: ${names.join(", ")}.`
      : "This server has nothing to add under this --profile and --upstream. Leave out --with.",
  );
}

function offer(
  tool: Tool,
  options: Options,
  isServed: (operation: string) => boolean,
  readOnly: boolean,
): OfferedTool {
  const narrowing = tool.narrow?.(options) ?? {};
  const without = [...(narrowing.without ?? [])];
  const operations = [...(tool.usesIfServed ?? []).filter(isServed), ...tool.uses];
  for (const [argument, needed = []] of Object.entries(tool.needs ?? {})) {
    if (!needed.every(isServed)) without.push(argument);
    else if (!without.includes(argument)) operations.push(...needed);
  }
  return { tool, operations, listing: listingOf(tool, { ...narrowing, without }, readOnly) };
}
