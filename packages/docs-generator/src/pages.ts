import { existsSync, readFileSync } from "node:fs";
import { type Rig, type RigOptions, startRig } from "@triptych-mcp/harness/rig";
import { flagsPage } from "./flags-page.ts";
import { recipesPage } from "./recipes/page.ts";
import { toolsPage } from "./tools-page.ts";

export const DOCS = new URL("../../../docs/", import.meta.url);

export interface Page {
  name: string;
  mail: RigOptions["mail"];
  write(rig: Rig): Promise<string>;
}

export const PAGES: Page[] = [
  { name: "tools.md", mail: "none", write: toolsPage },
  { name: "flags.md", mail: "none", write: flagsPage },
  { name: "recipes.md", mail: "sample", write: recipesPage },
];

/** The sample mail is dated back from now, and some ids and hashes are new in each run. */
const OF_ONE_RUN = [
  /\d{4}[-/]\d\d[-/]\d\d(T[\d:]+Z)?/g,
  /\w{3}, \w{3} \d+, \d{4} at \d+:\d\d\s[AP]M/g,
  /\b(r-?\d{10,}|\d{10}|[\da-f]{16})\b/g,
  /(?<=undo-…-)\w+|(?<=<)[\da-f-]{36}(?=@)/g,
  /(?<="cursor": ")[\w-]+/g,
];

export function withoutAccidents(text: string): string {
  return OF_ONE_RUN.reduce((rest, pattern) => rest.replace(pattern, "…"), text);
}

export function committed({ name }: Page): string {
  const file = new URL(name, DOCS);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

export async function generate({ mail, write }: Page): Promise<string> {
  const rig = await startRig({ mail });
  try {
    return await write(rig);
  } finally {
    await rig.close();
  }
}
