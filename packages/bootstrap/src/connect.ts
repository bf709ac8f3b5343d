// Which consents are needed, the asking for them, and the check that they are for one mailbox.
import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { chooseClient, type GivenFlags, say } from "@triptych-mcp/core/cli";
import type { OAuthClient } from "@triptych-mcp/core/credentials";
import { SERVER_NAMES, type ServerName } from "./checkout.ts";
import { consent } from "./consent.ts";
import { type Settings, shortName } from "./flags.ts";
import { resumeCommand, type Step, stepOf } from "./plan.ts";
import { runCommand } from "./run-command.ts";
import { inspectGrant, type Manifest, manifestOf, type SavedGrant } from "./saved-grant.ts";

interface Standing {
  step: Step;
  manifest: Manifest;
  saved: SavedGrant;
  client: OAuthClient | undefined;
  /** Why it needs consent, if it does. */
  reason: string | undefined;
}

export async function connect(steps: Step[], settings: Settings, given: GivenFlags): Promise<void> {
  const servers = await Promise.all(
    steps.map(async (step) => ({ step, manifest: await manifestOf(step) })),
  );
  // One at a time, since each may bring up the keychain's prompt.
  const standings: Standing[] = [];
  for (const server of servers) standings.push(await standingOf(server, settings));
  // A server with no credential of its own is set up as the others were.
  const usualClient = standings.find(({ client }) => client)?.client;
  const usualStore = standings.find(({ saved }) => saved.store)?.saved.store;
  if (!usualClient && standings.some(({ reason }) => reason)) {
    throw invalidInput(
      "No OAuth client. docs/setup.md shows how to make one. Then pass it as --client-file PATH.",
    );
  }

  let readersAddress: string | undefined;
  let hasMoved = false;
  for (const [index, standing] of standings.entries()) {
    const { step, manifest, saved, client = usualClient, reason } = standing;
    const { server } = step;
    // The sender's address cannot be read, so it has to follow the others to a new mailbox.
    const why: string | undefined = reason ?? (hasMoved ? "The mailbox has changed." : undefined);
    say(`\n[${index + 1}/${steps.length}] ${server}\n${why ?? "It is connected already."}`);
    if (why) {
      // With --resume the person may be correcting the account that they picked.
      const email =
        settings.email ?? readersAddress ?? (settings.resume ? undefined : saved.address);
      if (!email && steps.length > 1) say("Pick the same Google account on each consent page.");
      const store = settings.store ?? saved.store ?? usualStore;
      if (!(await consent(step, { email, client, store })))
        throw stoppedAt(server, given, index === 0);
    } else if (saved.lapse) {
      say(`${saved.lapse} To do that here, add --resume ${shortName(server)}.`);
    }

    const { address } = why ? await inspectGrant(step, manifest, settings) : saved;
    if (server === "gmail-read") {
      readersAddress = address;
      warnOfOtherReader(address, settings);
    } else if (server === "gmail-write" && stepOf(steps, "gmail-read")) {
      await refuseOtherWriter({ step, address, isNew: Boolean(why) }, readersAddress, given);
    }
    if (!hasMoved && differ(saved.address, address)) {
      hasMoved = true;
      await forgetUnverifiable(standings.slice(index + 1));
    }
  }
}

/** If this run were broken off, the next would take such a credential for the new mailbox's. */
async function forgetUnverifiable(later: Standing[]): Promise<void> {
  for (const { step, saved } of later) {
    if (!saved.address && saved.store) await runCommand(step, "logout");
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

async function standingOf(
  { step, manifest }: Pick<Standing, "step" | "manifest">,
  settings: Settings,
): Promise<Standing> {
  const saved = await inspectGrant(step, manifest, settings);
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
  return { step, manifest, saved, client, reason };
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
