import * as v from "valibot";
import { localTime } from "../base/time-zone.ts";
import type { Prompt } from "../server/prompt.ts";
import type { Roster } from "../server/roster.ts";
import { CODES, RpcError, readParams } from "./messages.ts";

const MAX_ARGUMENT_CHARS = 2000;

const PromptRequest = v.object({
  name: v.string(),
  arguments: v.nullish(
    v.record(v.string(), v.nullable(v.pipe(v.string(), v.maxLength(MAX_ARGUMENT_CHARS)))),
    {},
  ),
});

export async function listPrompts(roster: Roster): Promise<object> {
  const prompts = (await offeredPrompts(roster)).map(({ name, title, description, argument }) => ({
    name,
    title,
    description,
    arguments: [{ ...argument, required: false }],
  }));
  return { prompts };
}

export async function getPrompt(roster: Roster, params: unknown): Promise<object> {
  const rule = `prompts/get takes a name, and arguments of at most ${MAX_ARGUMENT_CHARS} characters each.`;
  const request = readParams(PromptRequest, params, rule);
  const prompt = (await offeredPrompts(roster)).find(({ name }) => name === request.name);
  if (!prompt) {
    throw new RpcError(CODES.invalidParams, "Unknown prompt. See prompts/list for this server's.");
  }
  const { name } = prompt.argument;
  if (Object.keys(request.arguments).some((given) => given !== name)) {
    throw new RpcError(CODES.invalidParams, `This prompt takes only the argument ${name}.`);
  }

  const { account } = roster.options;
  const words = request.arguments[name]?.trim();
  const paragraphs = [
    prompt.steps,
    account && `Use only the Gmail servers of the account "${account}".`,
    `It is now ${localTime(new Date())}.`,
    words && `My ${name}: ${JSON.stringify(words)}`,
  ];
  const content = { type: "text", text: paragraphs.filter(Boolean).join("\n\n") };
  return { description: prompt.description, messages: [{ role: "user", content }] };
}

/** A prompt whose steps this set-up cannot take would only lead a model astray. */
async function offeredPrompts({ server, tools }: Roster): Promise<Prompt[]> {
  if (!server.prompts) throw new RpcError(CODES.unknownMethod, "This server has no prompts.");
  const schemas = new Map(tools.map(({ listing }) => [listing.name, listing.inputSchema]));
  return (await server.prompts()).filter(({ needs }) =>
    Object.entries(needs).every(([tool, names]) => {
      const offered = schemas.get(tool)?.properties;
      return offered && names.every((name) => name in offered);
    }),
  );
}
