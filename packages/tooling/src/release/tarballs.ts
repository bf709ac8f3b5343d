import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import * as v from "valibot";
import { ROOT } from "../root.ts";
import { npm } from "./npm.ts";

const RELEASE = join(ROOT, "release");
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** Every other field is dropped, so no dependency, workspace reference or script is packed. */
const Published = v.object({
  name: v.string(),
  version: v.string(),
  description: v.string(),
  license: v.string(),
  type: v.literal("module"),
  engines: v.record(v.string(), v.string()),
  bin: v.record(v.string(), v.string()),
});

/** Replaces the release folder with one tarball of each built server, and gives their paths. */
export function packAll(): Map<ServerName, string> {
  rmSync(RELEASE, { recursive: true, force: true });
  return new Map(SERVER_NAMES.map((server) => [server, pack(server)]));
}

function pack(server: ServerName): string {
  const source = join(ROOT, "packages", server);
  const stage = join(RELEASE, server);
  const changelog = existsSync(join(source, "CHANGELOG.md")) ? ["CHANGELOG.md"] : [];
  mkdirSync(stage, { recursive: true });
  for (const name of ["dist", "README.md", ...changelog]) {
    cpSync(join(source, name), join(stage, name), { recursive: true });
  }
  cpSync(join(ROOT, "LICENSE"), join(stage, "LICENSE"));
  renameSync(join(stage, "dist", NOTICES), join(stage, NOTICES));

  const manifest = {
    ...v.parse(Published, JSON.parse(readFileSync(join(source, "package.json"), "utf8"))),
    files: ["dist", NOTICES, ...changelog],
    repository: repository(server),
  };
  writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const name = npm(["pack", "--loglevel=error", "--pack-destination", RELEASE], stage).trim();
  rmSync(stage, { recursive: true });
  return join(RELEASE, name);
}

/** The registry accepts provenance only if this names the repository whose workflow signed it. */
function repository(server: ServerName): object | undefined {
  const { GITHUB_SERVER_URL: host, GITHUB_REPOSITORY: name } = process.env;
  if (!host || !name) return undefined;
  return { type: "git", url: `git+${host}/${name}.git`, directory: `packages/${server}` };
}
