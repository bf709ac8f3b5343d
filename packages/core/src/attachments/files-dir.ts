import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import * as v from "valibot";
import type { LocalCheck } from "../base/check.ts";
import { errorCode, invalidInput } from "../base/failure.ts";
import { pathFlag } from "../base/flags.ts";
import { parseJson } from "../base/json.ts";
import { headerText, textThat } from "../base/schemas.ts";
import { configFolder } from "../credentials/config-folder.ts";

export const MAX_ATTACHMENTS = 100;
const MAX_SECRET_BYTES = 2 ** 20;

export const FILES_DIR_FLAG = pathFlag(
  "DIR",
  "Allow attaching the files that are directly in this folder.",
);

export const FileName = v.pipe(
  headerText(255),
  v.check(
    (name) =>
      !/^\.{0,2}$|[/\\]/.test(name) && !(process.platform === "win32" && name.includes(":")),
    "must be a file's name alone, with no folder",
  ),
);

export const Sha256 = textThat((hash) => /^[\da-f]{64}$/i.test(hash), "must be 64 hex digits");

const Secret = v.union([
  v.object({ refresh_token: v.string() }),
  v.object({ installed: v.object({ client_secret: v.string() }) }),
  v.object({ web: v.object({ client_secret: v.string() }) }),
  v.object({ private_key: v.string() }),
  v.object({ format: v.literal("triptych-send-journal") }),
]);

/** Whether a file is a credential, an OAuth client, a key or a send journal, whatever its name. */
export function isSecret(bytes: Buffer): boolean {
  return bytes.length <= MAX_SECRET_BYTES && v.is(Secret, parseJson(bytes.toString()));
}

/** A model can attach anything in the folder, so it must be apart from all that is `kept`. */
export function filesDirCheck(
  folder: string,
  kept: (string | undefined)[],
  flag = "--files-dir",
): LocalCheck {
  async function run(): Promise<string> {
    let exposes: boolean;
    try {
      const real = realpathSync(folder);
      exposes =
        [configFolder(), ...kept].some((path) => path && isWithin(real, realLocation(path))) ||
        isWithin(realLocation(configFolder()), real) ||
        readdirSync(real).some((name) => /\.json$/i.test(name) && holdsSecret(join(real, name)));
    } catch (error) {
      throw invalidInput(`${flag} is not a folder that can be read (${errorCode(error)}).`);
    }
    if (!exposes) return `${folder} holds no credential or journal.`;
    throw invalidInput(
      `${flag} holds credentials or the send journal. Use a folder that is for attachments alone.`,
    );
  }
  return { name: "files folder", atStartUp: true, run };
}

export function holdsSecret(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return Boolean(stats?.isFile() && stats.size <= MAX_SECRET_BYTES && isSecret(readFileSync(path)));
}

/** Where a path really leads, even if its last parts do not exist yet. */
function realLocation(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realLocation(dirname(path)), basename(path));
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
