// `npm run bootstrap`: the three consents in a row, then the entries for an MCP client.

import { join, resolve } from "node:path";
import { Failure, invalidInput, shellWord } from "@triptych-mcp/core/base";
import {
  chooseClient,
  flagRows,
  type GivenFlags,
  readFlags,
  say,
  splitArguments,
} from "@triptych-mcp/core/cli";
import { configFolder, credentialFileIn, readCredentialFile } from "@triptych-mcp/core/credentials";
import { builtCommand, ROOT, type ServerName } from "./checkout.ts";
import { consent } from "./consent.ts";
import { entriesFor } from "./entries.ts";
import { FLAGS, planSteps, resumeArguments, type Settings, type Step } from "./plan.ts";
import { checkSending, withSending } from "./sending.ts";

const USAGE = "Usage: npm run bootstrap -- --client-file PATH [flags]";

async function bootstrap(): Promise<void> {
  const { given, positionals } = splitArguments(FLAGS, process.argv.slice(2));
  const settings = readFlags(FLAGS, given);
  if (settings.help) return say(helpText());
  if (positionals.length > 0) throw strayWords(given);
  const { account, client, clientFile } = settings;
  const steps = planSteps(settings, given);
  checkSending(steps, settings);
  // A mistyped profile or client is better found before the first consent than after the last.
  entriesFor(steps, client);
  for (const { server, needsConsent } of steps) {
    if (needsConsent && !(await chooseClient(clientFile, credentialFile(account, server)))) {
      throw invalidInput(`No OAuth client; docs/setup.md shows how to make one. ${USAGE}`);
    }
  }

  await runConsents(steps, settings, given);
  const ready = await withSending(steps, settings);

  say("\nDone. To check the set-up, now or whenever something fails:\n");
  for (const { server, serverFlags } of ready) {
    say(`  ${["node", builtCommand(server), "doctor", ...serverFlags].map(shellWord).join(" ")}`);
  }
  say(`\n${entriesFor(ready, client)}`);
}

function strayWords(given: GivenFlags): Failure {
  // npm keeps the flags that come before a "--" for itself, and hands on only their values.
  if (given.size === 0) {
    return invalidInput(`It takes only flags, and npm needs a -- before them. ${USAGE}`);
  }
  return invalidInput(
    "A flag takes one value. Quote a path that has spaces, and if a * matched several files, name one.",
  );
}

async function runConsents(steps: Step[], settings: Settings, given: GivenFlags): Promise<void> {
  let email = settings.email;
  for (const [index, step] of steps.entries()) {
    if (step.needsConsent) {
      say(`\n[${index + 1}/${steps.length}] ${step.server}`);
      if (!email && steps.length > 1) say("Pick the same Google account on each consent page.");
      if (!(await consent(step, email))) throw stoppedAt(step, given, index === 0);
    }
    if (step.server !== "gmail-read") continue;
    const revealed = readersAddress(settings.account);
    email ??= revealed;
    if (revealed && revealed.toLowerCase() !== email?.toLowerCase()) {
      say(`Warning: gmail-read reads ${revealed}, not ${email}. All three need the same account.`);
    }
  }
}

/** Only the reader's scope reveals the address, and its login keeps it in the credential. */
function readersAddress(account: string): string | undefined {
  const file = credentialFile(account, "gmail-read");
  const { email } = readCredentialFile(file, "Run bootstrap without --resume.");
  return typeof email === "string" ? email : undefined;
}

function credentialFile(account: string, server: ServerName): string {
  return credentialFileIn(join(configFolder(), account), server);
}

function stoppedAt({ server }: Step, given: GivenFlags, isFirst: boolean): Failure {
  const npm = resolve() === ROOT ? ["npm"] : ["npm", "--prefix", ROOT];
  const words = [...npm, "run", "bootstrap", "--", ...resumeArguments(given, server)];
  const kept = isFirst ? "" : " Earlier consents are kept.";
  return new Failure(
    "declined",
    `${server} is not connected.${kept} To try its login again and go on, run:\n  ${words.map(shellWord).join(" ")}`,
  );
}

function helpText(): string {
  const rows = flagRows(FLAGS).map(([term, description]) => `  ${term.padEnd(22)} ${description}`);
  const summary = "Asks Google's consent for each server, then prints your MCP client's entries.";
  return [summary, "", USAGE, "", ...rows].join("\n");
}

// npm runs a script in the repository's root, but paths are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
try {
  await bootstrap();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  process.stderr.write(`bootstrap: ${error.message}\n`);
  process.exitCode = 1;
}
// An open stdin would keep the process waiting for a line that no login wants.
process.stdin.destroy();
