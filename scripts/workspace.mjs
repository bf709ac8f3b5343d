import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Quiet unless the command fails, which ends the script. */
export function run(command) {
  const env = { ...process.env, CI: "true", TURBO_TELEMETRY_DISABLED: "1" };
  const result = spawnSync(command, { cwd: root, env, shell: true, encoding: "utf8" });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout}${result.stderr}\nFailed: ${command}\n`);
  process.exit(1);
}
