import type { Agent } from "node:https";
import type { UnknownOutcome } from "../base/failure.ts";
import type { TokenSource } from "../credentials/tokens.ts";
import type { Reply } from "../net/reply.ts";
import type { ApiRequest } from "./endpoint.ts";
import { Gate } from "./gate.ts";

/** The program that asks Google. */
export interface Asker {
  name: string;
  version: string;
}

/** Sees a request before it leaves, and stops it by throwing. What it returns is given the reply. */
export type Witness = (request: ApiRequest<unknown>) => (reply: Reply) => void;

/** All that a process knows about its mailbox between calls. One is made at start-up. */
export class Account {
  readonly asker: Asker;
  readonly tokens: TokenSource;
  /** What this server calls a change whose outcome it cannot know. */
  readonly unknownOutcome: UnknownOutcome;
  readonly #gates = new Map<string, Gate>();
  /** How far Google's clock was ahead of this machine's, at its latest reply. */
  clockOffsetMs = 0;
  /** The connections that reads share, from the first read on. */
  pool: Agent | undefined;
  /** The mailbox's address, and the token with which it was read. */
  owner: { token: string; address: string } | undefined;
  /** The same for all that it sends as. */
  ownAddresses: { token: string; addresses: string[] } | undefined;
  /** For the commands that report on Google itself. A running server has none. */
  witness: Witness | undefined;

  constructor(asker: Asker, tokens: TokenSource, unknownOutcome: UnknownOutcome) {
    this.asker = asker;
    this.tokens = tokens;
    this.unknownOutcome = unknownOutcome;
  }

  /** Gmail's limits are those of one mailbox, and a new login may be to another. */
  gateOf(grant: string): Gate {
    const gate = this.#gates.get(grant) ?? new Gate();
    this.#gates.set(grant, gate);
    return gate;
  }
}

/** Google compresses replies only for a User-Agent that holds the word "gzip". */
export function userAgent({ name, version }: Asker): string {
  return `triptych-${name}/${version} (MCP server for AI agents; gzip)`;
}
