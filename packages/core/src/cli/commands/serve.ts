import { setImmediate as nextTurn } from "node:timers/promises";
import type { CredentialSource } from "../../credentials/tokens.ts";
import { serveStdio } from "../../mcp/stdio.ts";
import { ToolRunner } from "../../server/runner.ts";
import type { Invocation } from "../command.ts";
import { credentialSource, openAccount } from "../credentials.ts";

export async function run(roster: Invocation): Promise<void> {
  const runner = new ToolRunner(roster, openAccount(roster, await sourceOf(roster)));
  for (const check of roster.setup.checks ?? []) if (check.atStartUp) await check.run();

  const { listen, noHttpToken, timeout } = roster.options;
  const serving = listen
    ? import("../../mcp/listen.ts").then(({ serveHttp }) => serveHttp(runner, listen, noHttpToken))
    : serveStdio(runner);
  const toldToStop = new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, resolve);
  });
  // Answers wait to be written for as long as the client lives, unless it has asked for an end.
  void toldToStop.then(async () => {
    await runner.close();
    setTimeout(() => process.exit(), Math.min(1000, timeout * 50));
  });
  await Promise.race([serving, toldToStop]);

  // One turn lets the last requests start, and one more lets their answers be written.
  await nextTurn();
  await runner.close();
  await nextTurn();
}

async function sourceOf(roster: Invocation): Promise<CredentialSource> {
  const { loginOnDemand, credentialFile, clientFile } = roster.options;
  if (!loginOnDemand || !credentialFile || !clientFile) return credentialSource(roster);
  return (await import("../consent/login-on-demand.ts")).onDemandSource(
    roster,
    credentialFile,
    clientFile,
  );
}
