import * as v from "valibot";
import type { Endpoint } from "../../../google/endpoint.ts";
import { answerIn, messagesIn } from "../../../google/hosted/answer.ts";
import { rpc } from "../../../google/hosted/call.ts";
import { read } from "../../../google/read.ts";
import type { Checks } from "../run.ts";
import type { Exchange, Trial } from "../trial.ts";
import { assume, need } from "../verdict.ts";

const ToolList = v.object({
  result: v.object({
    tools: v.array(
      v.object({
        name: v.string(),
        inputSchema: v.looseObject({
          properties: v.optional(v.record(v.string(), v.unknown()), {}),
        }),
      }),
    ),
  }),
});

const Structured = v.object({ result: v.object({ structuredContent: v.object({}) }) });
const Typed = v.object({ result: v.object({ resultType: v.string() }) });

/** `constants` are the members of enums that the server sends, by tool. */
export function toolListCheck(constants: Record<string, string[]> = {}): Checks {
  return {
    async "Google lists every tool, argument and constant that this server sends"(trial) {
      const used = trial.endpoints.filter(({ argumentKeys }) => argumentKeys);
      const listed = await listTools(trial, need(used[0], "These flags use no tool of Google's."));
      const missing = used.flatMap(({ name, argumentKeys = [] }) => {
        const schema = listed.find((tool) => tool.name === name)?.inputSchema;
        if (!schema) return name;
        // An enum may stand in a definition that the argument only refers to.
        const text = JSON.stringify(schema);
        return [
          ...argumentKeys.filter((key) => !(key in schema.properties)),
          ...(constants[name] ?? []).filter((constant) => !text.includes(`"${constant}"`)),
        ].map((word) => `${name} ${word}`);
      });
      assume(missing.length === 0, `Missing: ${[...new Set(missing)].join(", ")}.`);
    },
  };
}

/** It judges the replies to the checks before it. */
export const ENVELOPE_CHECK: Checks = {
  async "A result comes whole, as structuredContent"({ exchanges }) {
    const results = exchanges.filter(
      ({ request, reply }) => request.endpoint.argumentKeys && answerIn(reply)?.kind === "done",
    );
    const allFit = (schema: v.GenericSchema): boolean =>
      results.every(({ reply }) => messagesIn(reply).some((each) => v.is(schema, each)));
    need(results[0], "No call gave a result.");
    const isStream = results.some(({ reply }) =>
      /stream/.test(reply.headers.get("content-type") ?? ""),
    );
    const form = `${isStream ? "Event streams" : "JSON"}, ${allFit(Typed) ? "with" : "without"} resultType`;
    assume(allFit(Structured), `${form}, and some as text alone.`);
    return `${form}. Slowest: ${slowest(results)}.`;
  },
};

/** The list is served at the address of the tools, and reads nothing from the mailbox. */
async function listTools(
  trial: Trial,
  { host, method, path }: Endpoint,
): Promise<v.InferOutput<typeof ToolList>["result"]["tools"]> {
  const endpoint = { name: "tools/list", host, method, path, changes: false, units: 0, scopes: [] };
  const { result } = await trial.call((session) =>
    read(
      { ...session, endpoints: [endpoint] },
      {
        endpoint,
        ...rpc(session, endpoint.name, {}),
        unwrap: (reply) => messagesIn(reply).find((each) => v.is(ToolList, each)),
        reply: ToolList,
      },
    ),
  );
  return result.tools;
}

function slowest(exchanges: Exchange[]): string {
  const quickestFirst = exchanges.toSorted((a, b) => a.ms - b.ms);
  const byTool = new Map(quickestFirst.map(({ request, ms }) => [request.endpoint.name, ms]));
  return [...byTool].map(([tool, ms]) => `${tool} ${Math.round(ms)} ms`).join(", ");
}
