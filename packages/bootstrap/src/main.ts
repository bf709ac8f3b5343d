// `npm run bootstrap`: the consents that are missing, a check, and the entries for an MCP client.

import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { flagRows, type GivenFlags, readFlags, say, splitArguments } from "@triptych-mcp/core/cli";
import { planEdits, saveEdits } from "./client-files/write.ts";
import { connect } from "./connect.ts";
import { passDoctor } from "./doctor.ts";
import { adviceIn, joinEntries, printEntries } from "./entries.ts";
import { FLAGS, OWN_FLAGS, SERVERS_FLAGS } from "./flags.ts";
import { planSteps } from "./plan.ts";
import { checkSending, withSending } from "./sending.ts";

const USAGE = "Usage: npm run bootstrap -- [--client-file PATH] [flags]";

async function bootstrap(): Promise<void> {
  const { given, positionals } = splitArguments(FLAGS, process.argv.slice(2));
  const settings = readFlags(FLAGS, given);
  if (settings.help) return say(helpText());
  if (positionals.length > 0) throw strayWords(given);
  const { client, write } = settings;
  const steps = planSteps(settings, given);
  checkSending(steps, settings);
  // A mistyped client or a broken file is better found before the first consent than after the last.
  await (write ? planEdits(steps, client) : printEntries(steps.slice(0, 1), client));

  await connect(steps, settings, given);
  const ready = await withSending(steps, settings);
  const isSound = await passDoctor(ready);
  const printed = await printEntries(ready, client);
  const { whereItGoes, warnings } = adviceIn(printed);
  say("");
  if (!write) say([whereItGoes, ...warnings, "", joinEntries(printed)].join("\n"));
  else if (isSound) {
    saveEdits(await planEdits(ready, client, printed), say);
    for (const warning of warnings) say(warning);
  }
  if (isSound) return;
  throw new Failure(
    "unavailable",
    `doctor found a fault${write ? ", so nothing was written" : ""}. Follow its remedy above, and run this again. The consents are kept.`,
  );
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

function helpText(): string {
  const [own, passedOn] = [OWN_FLAGS, SERVERS_FLAGS].map((flags) =>
    flagRows(flags)
      .map(([term, description]) => `  ${term.padEnd(27)} ${description}`)
      .join("\n"),
  );
  const summary = "Asks for Google's consent where it is missing, and sets up your MCP client.";
  return [summary, USAGE, own, "These go to each server that takes them:", passedOn].join("\n\n");
}

// With this set, Google's library would print the tokens that are checked here.
delete process.env.GOOGLE_SDK_NODE_LOGGING;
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
