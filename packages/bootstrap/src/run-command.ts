import { execFile } from "node:child_process";
import { invalidInput } from "@triptych-mcp/core/base";
import { builtCommand } from "./checkout.ts";
import type { Step } from "./plan.ts";

/** Runs a command of the step's server. One that gives no answer has refused its flags, and throws. */
export function runCommand(
  { server, serverFlags }: Step,
  ...command: string[]
): Promise<{ stdout: string; stderr: string }> {
  return new Promise((resolve, reject) => {
    const args = [builtCommand(server), ...command, ...serverFlags];
    execFile(process.execPath, args, (_, stdout, stderr) =>
      stdout ? resolve({ stdout, stderr }) : reject(invalidInput(stderr.trim())),
    );
  });
}
