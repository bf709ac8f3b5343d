// Starts the server beside this file, for a client that fills its settings into fixed arguments.
// Such a client cannot leave a flag out, so `--flag=VALUE` is dropped here when the setting is
// blank, and `--switch?=VALUE` unless the setting is true.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A setting that was never touched arrives as its own placeholder. */
const BLANK = /^\s*$|^\$\{user_config\.\w+\}$/;

const flags = process.argv.slice(2).flatMap((argument) => {
  const [, flag, isSwitch, value] = /^(--[a-z-]+)(\?)?=(.*)$/s.exec(argument) ?? [];
  if (!flag) return [argument];
  if (isSwitch) return value === "true" ? [flag] : [];
  return BLANK.test(value) ? [] : [flag, value.trim()];
});
if (!flags.includes("--account")) flags.push("--account", "default");

const { bin } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const server = new URL(Object.values(bin)[0], import.meta.url);
process.argv = [process.argv[0], fileURLToPath(server), ...flags];
await import(server.href);
