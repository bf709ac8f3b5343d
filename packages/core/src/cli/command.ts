import type { FlagTable, FlagValues, NoFlags } from "../base/flags.ts";
import type { Options } from "../server/options.ts";
import type { Roster } from "../server/roster.ts";
import type { COMMON_FLAGS } from "./flags.ts";

/** A roster, and the rest of the command line that asked for it. */
export interface Invocation<Flags extends FlagTable = NoFlags> extends Roster {
  options: Options<typeof COMMON_FLAGS> & FlagValues<Flags>;
  operands: string[];
  /** The given flags that shape the server, as another command line would spell them. */
  serverArguments: string[];
}

export interface Command<Flags extends FlagTable = NoFlags> {
  description: string;
  /** Its operands, as help shows them. A command without this takes none. */
  operands?: string;
  /** It starts the server, or judges whether it would start. */
  actsAsServer?: boolean;
  /** The flags that only this command takes. */
  flags?: FlagTable;
  /** A `Failure` ends the process with its message and exit code 1. */
  load(): Promise<{ run(invocation: Invocation<Flags>): Promise<void> }>;
}

/** Checks that a command reads no flag but its own and its server's. */
export function defineCommand<
  Own extends FlagTable = NoFlags,
  OfServer extends FlagTable = NoFlags,
>(
  command: Pick<Command, "description" | "operands" | "actsAsServer"> & {
    flags?: Own;
    load(): Promise<{ run: (invocation: Invocation<NoInfer<Own & OfServer>>) => Promise<void> }>;
  },
): Command<OfServer> {
  return command as Command<OfServer>;
}

/** For the output of every command but `serve`, whose stdout belongs to JSON-RPC. */
export function say(text: string): void {
  process.stdout.write(`${text}\n`);
}
