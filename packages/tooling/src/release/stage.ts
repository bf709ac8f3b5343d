import { execFileSync } from "node:child_process";
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ServerName } from "@triptych-mcp/harness/commands";
import * as v from "valibot";
import { ROOT } from "../root.ts";
import { readJson, writeJson } from "./files.ts";
import { PLACEHOLDER, repository } from "./repository.ts";

const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** Every other field is dropped, so no dependency, workspace reference or script is packed. */
const Published = v.object({
  name: v.string(),
  version: v.string(),
  description: v.string(),
  license: v.string(),
  type: v.literal("module"),
  engines: v.object({ node: v.string() }),
  bin: v.record(v.string(), v.string()),
});

const Library = v.object({
  name: v.string(),
  version: v.string(),
  license: v.optional(v.string()),
  compiledIn: v.optional(v.array(v.string())),
});
export type Library = v.InferOutput<typeof Library>;

const Powers = v.object({
  hosts: v.array(v.string()),
  tools: v.array(v.object({ name: v.string() })),
});

/** A built server in a folder of its own, from which each kind of package is made. */
export interface Staged {
  server: ServerName;
  folder: string;
  manifest: v.InferOutput<typeof Published> & { mcpName: string };
  /** The other people's packages that have code in it. */
  libraries: Library[];
}

export function stage(server: ServerName, folder: string): Staged {
  const source = join(ROOT, "packages", server);
  const changelog = existsSync(join(source, "CHANGELOG.md")) ? ["CHANGELOG.md"] : [];
  for (const name of ["dist", "README.md", ...changelog]) {
    cpSync(join(source, name), join(folder, name), { recursive: true });
  }
  cpSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
  renameSync(join(folder, "dist", NOTICES), join(folder, NOTICES));
  const list = join(folder, "dist", "third-party.json");
  const libraries = v.parse(v.array(Library), readJson(list));
  rmSync(list);

  const home = repository();
  const manifest = {
    ...v.parse(Published, readJson(join(source, "package.json"))),
    mcpName: `${(home ?? PLACEHOLDER).namespace}/triptych-${server}`,
    files: ["dist", NOTICES, ...changelog],
    // npm accepts provenance only if this names the repository whose workflow signed it.
    repository: home && {
      type: "git",
      url: `git+${home.url}.git`,
      directory: `packages/${server}`,
    },
  };
  writeJson(join(folder, "package.json"), manifest);
  return { server, folder, manifest, libraries };
}

/** What the staged server says that it can do, with no flags. */
export function powersOf({ server, folder }: Staged): v.InferOutput<typeof Powers> {
  const command = [join(folder, "dist", `${server}.js`), "manifest"];
  return v.parse(Powers, JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })));
}
