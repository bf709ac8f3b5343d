import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Accounts } from "./accounts.ts";
import { Clock } from "./clock.ts";
import { Hosted } from "./hosted/hosted.ts";
import { hostedService } from "./hosted/service.ts";
import { readMailFolder } from "./mail-folder.ts";
import { Mailbox } from "./mailbox/mailbox.ts";
import { createAuthority, type Identity } from "./net/authority.ts";
import { Dispatcher } from "./net/dispatcher.ts";
import { Faults } from "./net/faults.ts";
import { startProxy } from "./net/proxy.ts";
import type { RecordedRequest } from "./net/record.ts";
import type { Service } from "./net/service.ts";
import { consentService } from "./oauth/consent-service.ts";
import { OAuth } from "./oauth/oauth.ts";
import { tokenService } from "./oauth/token-service.ts";
import { gmailService } from "./rest/service.ts";
import { OWNER, sampleMail } from "./sample/index.ts";
import { SIGNATURE, STUDIO_SIGNATURE } from "./sample/owner.ts";
import type { Settings } from "./settings.ts";

const HOSTS = [
  "gmail.googleapis.com",
  "oauth2.googleapis.com",
  "accounts.google.com",
  "gmailmcp.googleapis.com",
];

export type SandboxOptions = {
  /** What the mailbox starts with: the sample mail by default, or a folder of `.eml` files. */
  mail?: "sample" | "none" | { dir: string };
  latencyMs?: number;
  quotaPerMinute?: number;
  quotaPerDay?: number;
  sendsPerDay?: number;
  maxConcurrent?: number;
};

export type Sandbox = {
  /** The variables that point an unmodified program at the sandbox. */
  env: { HTTPS_PROXY: string; NODE_EXTRA_CA_CERTS: string };
  settings: Settings;
  /** Quotas, tokens and the dates of mail and replies follow it. The times in `requests` do not. */
  clock: Clock;
  oauth: OAuth;
  mailbox: Mailbox;
  /** Anyone's mailbox, empty at first, which their tokens open over REST. */
  mailboxOf(address: string): Mailbox;
  /** Google's hosted MCP server, over the same mailbox. */
  hosted: Pick<Hosted, "settings" | "withhold" | "forgetApprovals">;
  /** Every HTTP request and every part of a batch, in order of arrival. */
  requests: RecordedRequest[];
  clearRequests(): void;
  faults: Pick<Faults, "inject" | "clear">;
  close(): Promise<void>;
};

type Certificates = { caPem: string; identity: Identity };

/** Made once, for all the sandboxes of a process. */
let certificates: Promise<Certificates> | undefined;

/** Starts a fake Google behind a loopback proxy. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const settings: Settings = {
    latencyMs: options.latencyMs ?? 0,
    quotaPerMinute: options.quotaPerMinute ?? Infinity,
    quotaPerDay: options.quotaPerDay ?? Infinity,
    sendsPerDay: options.sendsPerDay ?? Infinity,
    maxConcurrent: options.maxConcurrent ?? Infinity,
    apiEnabled: true,
    historyPageSize: 100,
    broken: [],
  };
  const clock = new Clock();
  const accounts = new Accounts(settings, clock);
  const { mailbox, quota } = accounts.add(await openMailbox(options.mail ?? "sample", clock));
  const oauth = new OAuth(mailbox.address, clock, (address) => accounts.has(address));
  const hosted = new Hosted();
  const services = new Map<string, Service>([
    ["gmail.googleapis.com", gmailService({ accounts, oauth, settings })],
    ["gmailmcp.googleapis.com", hostedService({ mailbox, oauth, quota, hosted })],
    ["oauth2.googleapis.com", tokenService(oauth, clock)],
    ["accounts.google.com", consentService(oauth)],
  ]);

  const faults = new Faults();
  const dispatcher = new Dispatcher(services, faults, settings, clock);
  certificates ??= issueCertificates();
  const { caPem, identity } = await certificates;
  const folder = await mkdtemp(join(tmpdir(), "triptych-sandbox-"));
  const caFile = join(folder, "ca.pem");
  await writeFile(caFile, caPem);
  const proxy = await startProxy({ hosts: HOSTS, identity, faults, dispatcher });

  return {
    env: { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: caFile },
    settings,
    clock,
    oauth,
    mailbox,
    mailboxOf: (address) => accounts.of(address).mailbox,
    hosted,
    faults,
    requests: dispatcher.requests,
    clearRequests(): void {
      dispatcher.requests.length = 0;
    },
    async close(): Promise<void> {
      await proxy.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function issueCertificates(): Promise<Certificates> {
  const authority = await createAuthority();
  return { caPem: authority.caPem, identity: await authority.issue(HOSTS) };
}

async function openMailbox(
  mail: NonNullable<SandboxOptions["mail"]>,
  clock: Clock,
): Promise<Mailbox> {
  const mailbox = new Mailbox(OWNER, clock);
  if (mail === "sample") {
    mailbox.sendAs.set(OWNER.address, { signature: SIGNATURE });
    for (const alias of OWNER.aliases) mailbox.sendAs.set(alias, { signature: STUDIO_SIGNATURE });
    for (const { raw, labels, date } of await sampleMail(new Date())) {
      await mailbox.deliver(raw, { labels, date });
    }
  } else if (mail !== "none") {
    for (const { path, raw } of await readMailFolder(mail.dir)) {
      await mailbox.deliver(raw).catch((cause: unknown) => {
        throw new Error(`Cannot load ${path} (${cause}). Move it out of the folder.`, { cause });
      });
    }
  }
  return mailbox;
}
