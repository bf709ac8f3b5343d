import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";

/** A folder that an upgrade replaces, or that lasts only as long as one shell or one project. */
const PASSING = /\d+\.\d+\.\d+|fnm_multishells|node_modules/;

/**
 * A lasting name for the Node that is running. `process.execPath` has its links resolved, so under
 * Homebrew or a version manager it names one version, and an upgrade would break every entry.
 */
export function stableNodePath(): string {
  const { execPath, argv0, env } = process;
  const onPath = (env.PATH ?? "").split(delimiter).map((dir) => join(dir, basename(execPath)));
  const isThisNode = (path: string): boolean =>
    isAbsolute(path) && existsSync(path) && realpathSync(path) === realpathSync(execPath);
  return [...onPath, argv0].find((path) => !PASSING.test(path) && isThisNode(path)) ?? execPath;
}
