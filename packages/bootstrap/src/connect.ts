// Which consents are needed, the asking for them, and the check that they are for one mailbox.
import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { chooseClient, type GivenFlags, say } from "@triptych-mcp/core/cli";
import { SERVER_NAMES, type ServerName } from "./checkout.ts";
import { consent } from "./consent.ts";
import { type Settings, shortName } from "./flags.ts";
import { resumeCommand, type Step, stepOf } from "./plan.ts";
import { runCommand } from "./run-command.ts";
import { inspectGrant, type SavedGrant } from "./saved-grant.ts";

interface Standing {
  step: Step;
  saved: SavedGrant;
  /** Why it needs consent, if it does. */
  reason: string | undefined;
}

export async function connect(steps: Step[], settings: Settings, given: GivenFlags): Promise<void> {
  const standings: Standing[] = [];
  for (const step of steps) standings.push(await standingOf(step, settings));

  let readersAddress: string | undefined;
  let hasMoved = false;
  for (const [index, { step, saved, reason }] of standings.entries()) {
    const { server } = step;
    // The sender's address cannot be read, so it has to follow the others to a new mailbox.
    const why: string | undefined = reason ?? (hasMoved ? "The mailbox has changed." : undefined);
    say(`\n[${index + 1}/${steps.length}] ${server}\n${why ?? "It is connected already."}`);
    if (why) {
      // With --resume the person may be correcting the account that they picked.
      const hint =
        settings.email ?? readersAddress ?? (settings.resume ? undefined : saved.address);
      if (!hint && steps.length > 1) say("Pick the same Google account on each consent page.");
      if (!(await consent(step, hint))) throw stoppedAt(server, given, index === 0);
    } else if (saved.lapse) {
      say(`${saved.lapse} To do that here, add --resume ${shortName(server)}.`);
    }

    const { address } = why ? await inspectGrant(step, settings) : saved;
    hasMoved ||= differ(saved.address, address);
    if (server === "gmail-read") {
      readersAddress = address;
      warnOfOtherReader(address, settings);
    } else if (server === "gmail-write" && stepOf(steps, "gmail-read")) {
      await refuseOtherWriter({ step, address, isNew: Boolean(why) }, readersAddress, given);
    }
  }
}

function warnOfOtherReader(address: string | undefined, { email }: Settings): void {
  if (!differ(address, email)) return;
  say(`Warning: gmail-read reads ${address}, not ${email}. All three need the same account.`);
}

async function refuseOtherWriter(
  { step, address, isNew }: { step: Step; address: string | undefined; isNew: boolean },
  reads: string | undefined,
  given: GivenFlags,
): Promise<void> {
  if (!reads || !address) {
    return say(
      "Its address could not be compared with the reader's, so make sure that they are the same.",
    );
  }
  if (!differ(reads, address)) return say(`The reader and the writer both reach ${address}.`);
  // Left in place, it would let a running writer change the wrong mailbox.
  if (isNew) await runCommand(step, "logout");
  const removed = isNew ? " That consent was not kept." : "";
  throw invalidInput(
    `gmail-read reads ${reads}, but gmail-write's consent is for ${address}.${removed} To pick ${reads} for it, run:\n  ${resumeCommand(given, step.server)}`,
  );
}

async function standingOf(step: Step, settings: Settings): Promise<Standing> {
  const saved = await inspectGrant(step, settings);
  const { resume, email, store, clientFile } = settings;
  const client = await chooseClient(clientFile, step.credentialFile);
  const reasons: [unknown, string | undefined][] = [
    [saved.lack, saved.lack],
    [
      resume && SERVER_NAMES.indexOf(step.server) >= SERVER_NAMES.indexOf(resume),
      "--resume asks for its consent again.",
    ],
    [differ(saved.address, email), `It is connected to ${saved.address}, not ${email}.`],
    [store && store !== saved.store, `Its credential is to move to the ${store}.`],
    [client && saved.clientId !== client.client_id, "It is to use another OAuth client."],
  ];
  const reason = reasons.find(([applies]) => applies)?.[1];
  if (reason && !client) {
    throw invalidInput(
      "No OAuth client. docs/setup.md shows how to make one. Then pass it as --client-file PATH.",
    );
  }
  return { step, saved, reason };
}

/** Only two addresses that are both known can differ. */
function differ(one: string | undefined, other: string | undefined): boolean {
  return Boolean(one && other && one.toLowerCase() !== other.toLowerCase());
}

function stoppedAt(server: ServerName, given: GivenFlags, isFirst: boolean): Failure {
  const kept = isFirst ? "" : " Earlier consents are kept.";
  return new Failure(
    "declined",
    `${server} is not connected.${kept} To try its login again and go on, run:\n  ${resumeCommand(given, server)}`,
  );
}
