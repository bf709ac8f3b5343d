import type { Command } from "../cli/command.ts";
import type { Flag } from "../cli/flags.ts";
import type { Options } from "../cli/options.ts";
import type { Endpoint } from "../google/endpoint.ts";
import type { Session } from "../google/session.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** All that a server is. The manifest prints it and the running server enforces it. */
export interface ServerDefinition<Mailbox = unknown, Services extends object = object> {
  name: string;
  version: string;
  summary: string;
  instructions: string;
  effect: "NETWORK_READ" | "EXTERNAL_WRITE" | "EXTERNAL_MESSAGE";
  risk: "LOW" | "MEDIUM" | "HIGH";
  idempotency: "READ_ONLY" | "NON_IDEMPOTENT";
  profiles: Record<string, Profile<ToolContext<Mailbox> & Services>>;
  upstreams: Record<Options["upstream"], (options: Options) => Promise<Upstream<Mailbox>>>;
  flags?: Flag[];
  commands?: Record<string, Command>;
  /** Reads the server's own flags. It touches neither the disk nor the network. */
  setUp(options: Options): Setup<Services>;
}

interface Profile<Context> {
  scopes: string[];
  tools: Tool<Context>[];
  /** Arguments that this profile leaves out. */
  without?: string[];
}

/** One way to reach the mailbox, and what it can serve. */
export interface Upstream<Mailbox> {
  /** By tool name. A tool that is not here is not offered. */
  serves: Record<string, { endpoints: Endpoint[]; without?: string[]; most?: ListLimits }>;
  open(session: Session): Promise<Mailbox>;
  /** A harmless read that proves a credential. It gives the address, if it learns it. */
  probe?: { endpoint: Endpoint; run(session: Session): Promise<string | undefined> };
}

/** Lower limits on the length of list arguments, by name. */
export type ListLimits = Record<string, number>;

export interface Setup<Services> {
  /** Joins every tool's context. */
  services: Services;
  /** Arguments that the flags do not enable. `list.field` names a field of a list's items. */
  without?: string[];
  /** The only values that the flags allow for an argument. */
  choices?: Record<string, string[]>;
  checks?: LocalCheck[];
}

/** A check of this machine for `doctor`. It says what it found, or throws a `Failure`. */
export interface LocalCheck {
  name: string;
  /** Whether a failure also stops the server from starting. */
  atStartUp: boolean;
  run(): Promise<string>;
}
