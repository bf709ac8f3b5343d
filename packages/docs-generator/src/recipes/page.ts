import { connectAllThree } from "@triptych-mcp/harness/all-three";
import type { Json } from "@triptych-mcp/harness/connection";
import type { Rig } from "@triptych-mcp/harness/rig";
import * as v from "valibot";
import { page, proseTable } from "../markdown.ts";
import { archiveAll, leaveList } from "./clearing-out.ts";
import { followUp, newMail, triage } from "./keeping-up.ts";
import { figureInFile, meeting, receipts } from "./looking-up.ts";
import { printJson } from "./print-json.ts";
import type { Kitchen } from "./recipe.ts";
import { forward, reply, replyWithFile, sendDraft } from "./writing.ts";

const RECIPES = [
  triage,
  followUp,
  reply,
  replyWithFile,
  forward,
  sendDraft,
  meeting,
  figureInFile,
  receipts,
  leaveList,
  archiveAll,
  newMail,
];

const INTRODUCTION = `You ask in your own words, and the model makes the calls. Your client should ask you to approve each
call to \`gmail-write\` or \`gmail-send\`.

The calls and results below were printed from the three servers, set up as \`bootstrap\` sets them up and running
on the sample mailbox of the sandbox, a fake Google. Long lists are cut to their first item. Where a recipe begins
with an id, that came from an earlier search. \`npm test\` runs them all.`;

/** Runs every recipe in turn, on a rig that has the sample mailbox. */
export async function recipesPage(rig: Rig): Promise<string> {
  const { serverOf, filesDir } = await connectAllThree(rig, { env: { TZ: "UTC" } });
  const blocks: string[] = [];
  const index: string[][] = [];

  for (const { title, request, run } of RECIPES) {
    const servers: string[] = [];
    const call = async <T>(
      tool: string,
      shown: string,
      args: Json,
      expected: v.GenericSchema<unknown, T>,
    ): Promise<T> => {
      const { name, connection } = serverOf(tool);
      const result = await connection.call(tool, args);
      servers.push(name);
      const lines = [`// ${name}`, `${tool}(${shown})`, "// returns", printJson(result)];
      blocks.push(["```js", ...lines, "```"].join("\n"));
      return v.parse(expected, result);
    };
    const kitchen: Kitchen = {
      mailbox: rig.sandbox.mailbox,
      filesDir,
      say: (paragraph) => blocks.push(paragraph),
      call: (tool, args, expected) => call(tool, printJson(args), args, expected),
      pass: (tool, name, args, expected) => call(tool, `/* ${name}, as above */`, args, expected),
    };
    blocks.push(`## ${title}`, `> ${request}`);
    await run(kitchen);

    const anchor = title.toLowerCase().replaceAll(" ", "-");
    const approvals = servers.filter((name) => name !== "gmail-read").length;
    index.push([`[${title}](#${anchor})`, String(servers.length), String(approvals)]);
  }
  const contents = proseTable(["Job", "Calls", "Approvals"], index);
  return page("Recipes", [INTRODUCTION, contents, ...blocks]);
}
