import { execFileSync } from "node:child_process";

/** Runs the npm that started this script, with no shell between. It gives what npm printed. */
export function npm(args: string[], cwd: string): string {
  const { npm_execpath: cli = "" } = process.env;
  const options = { cwd, encoding: "utf8" } as const;
  return cli.endsWith("npm-cli.js")
    ? execFileSync(process.execPath, [cli, ...args], options)
    : execFileSync("npm", args, options);
}
