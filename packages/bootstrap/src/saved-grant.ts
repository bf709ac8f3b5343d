import { existsSync } from "node:fs";
import { Call, Failure, orFailure, parseJson } from "@triptych-mcp/core/base";
import {
  GrantRefused,
  gmailScope,
  readCredentialFile,
  sourceInFlags,
  WrongScopes,
} from "@triptych-mcp/core/credentials";
import { Account, read, userAgent } from "@triptych-mcp/core/google";
import { PROFILE_GET } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import type { Settings } from "./flags.ts";
import type { Step } from "./plan.ts";
import { runCommand } from "./run-command.ts";

const Manifest = v.object({ name: v.string(), version: v.string(), scopes: v.array(v.string()) });
export type Manifest = v.InferOutput<typeof Manifest>;
const Profile = v.object({ emailAddress: v.string() });
const REVEAL_ADDRESS = (["readonly", "modify", "compose"] as const).map(gmailScope);
/** The person is there, and may have to type the keychain's password. */
const PATIENCE_SECONDS = 120;

/** What a server's saved credential is worth now. */
export interface SavedGrant {
  /** Why only a new consent can make it work. An outage or a locked keychain is no such reason. */
  lack?: string;
  /** The mailbox, if the scopes reveal it. */
  address?: string;
  /** What to tell the person, if Google said that the grant will lapse. */
  lapse?: string;
  clientId?: unknown;
  store?: "file" | "keychain";
}

/** It throws if the server refuses its flags. On Windows it also moves a credential of 0.1 into place. */
export async function manifestOf(step: Step): Promise<Manifest> {
  return v.parse(Manifest, parseJson((await runCommand(step, "manifest")).stdout));
}

export async function inspectGrant(
  step: Step,
  manifest: Manifest,
  settings: Settings,
): Promise<SavedGrant> {
  if (!existsSync(step.credentialFile)) return { lack: "It is not connected yet." };
  let saved: Record<string, unknown>;
  try {
    saved = readCredentialFile(step.credentialFile, "");
  } catch (error) {
    if (error instanceof Failure) return { lack: "Its saved credential cannot be used." };
    throw error;
  }
  const found = await orFailure(askGoogle(step, settings, manifest));
  const remembered = typeof saved.email === "string" ? saved.email : undefined;
  return {
    lack: found instanceof GrantRefused ? lackOf(found) : undefined,
    address: remembered,
    ...(found instanceof Failure ? {} : found),
    clientId: saved.client_id,
    store: saved.store === "keychain" ? "keychain" : "file",
  };
}

function lackOf(refusal: GrantRefused): string {
  return refusal instanceof WrongScopes
    ? "Its saved grant is for another profile, and a new consent will replace it."
    : "Google no longer accepts its saved grant.";
}

/** No tool of the writer gives its address, so this asks Google with the credential itself. */
async function askGoogle(
  { server, credentialFile }: Step,
  { allowBroaderScope, timeout }: Settings,
  manifest: Manifest,
): Promise<Pick<SavedGrant, "address" | "lapse">> {
  const source = await sourceInFlags(
    { credentialFile },
    {
      server,
      scopes: { needed: manifest.scopes, allowBroader: allowBroaderScope },
      userAgent: userAgent(manifest),
      loginCommand: `${server} login`,
      programSeconds: PATIENCE_SECONDS,
    },
  );
  await source?.tokens.get();
  const lapse = source?.tokens.latest?.lapse;
  if (!source || !manifest.scopes.some((scope) => REVEAL_ADDRESS.includes(scope))) return { lapse };

  const account = new Account(manifest, source.tokens, "write_unknown_outcome");
  const call = new Call(timeout, { cancelled: new AbortController().signal });
  try {
    const grant = source.tokens.currentGrant();
    const session = { account, call, grant, endpoints: [PROFILE_GET] };
    const { emailAddress } = await read(session, { endpoint: PROFILE_GET, reply: Profile });
    return { address: emailAddress, lapse };
  } finally {
    call.end();
    account.pool?.destroy();
  }
}
