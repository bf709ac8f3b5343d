import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { builtCommand } from "./checkout.ts";
import type { Step } from "./plan.ts";

let typedLines: AsyncIterator<string, undefined> | undefined;

/** Runs one server's own `login` in this terminal, and says whether it saved a credential. */
export async function consent(step: Step, email: string | undefined): Promise<boolean> {
  const { server, serverFlags, loginFlags } = step;
  const hint = email ? ["--email", email] : [];
  const args = [builtCommand(server), "login", ...serverFlags, ...loginFlags, ...hint];
  const login = spawn(process.execPath, args, { stdio: ["pipe", "inherit", "inherit"] });
  login.stdin.on("error", () => {});
  // A login that shared our stdin could swallow the lines that are meant for the next two.
  if (loginFlags.includes("--paste")) void nextPastedLine().then((line) => login.stdin.end(line));

  // Outliving Ctrl-C leaves time to say how to resume.
  const stop = (): void => void login.kill();
  process.on("SIGINT", stop).on("SIGTERM", stop);
  await once(login, "exit");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  return login.exitCode === 0;
}

async function nextPastedLine(): Promise<string> {
  typedLines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  for (;;) {
    const { value = "", done } = await typedLines.next();
    if (done || value.trim()) return value;
  }
}
