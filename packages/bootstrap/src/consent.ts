import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import {
  CLIENT_ID_VARIABLE,
  CLIENT_SECRET_VARIABLE,
  type OAuthClient,
} from "@triptych-mcp/core/credentials";
import { builtCommand } from "./checkout.ts";
import type { Step } from "./plan.ts";

export interface Login {
  email?: string;
  client?: OAuthClient;
  store?: string;
}

let typedLines: AsyncIterator<string, undefined> | undefined;

/** Runs one server's own `login` in this terminal, and says whether it saved a credential. */
export async function consent(step: Step, { email, client, store }: Login): Promise<boolean> {
  const { server, serverFlags, loginFlags } = step;
  const chosen = [...(email ? ["--email", email] : []), ...(store ? ["--store", store] : [])];
  const args = [builtCommand(server), "login", ...serverFlags, ...loginFlags, ...chosen];
  const env = {
    ...process.env,
    [CLIENT_ID_VARIABLE]: client?.client_id,
    [CLIENT_SECRET_VARIABLE]: client?.client_secret,
  };
  const login = spawn(process.execPath, args, { env, stdio: ["pipe", "inherit", "inherit"] });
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
