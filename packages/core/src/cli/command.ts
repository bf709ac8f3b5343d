import type { Roster } from "../server/roster.ts";

export interface Command {
  /** Its operands, as help shows them. A command without this takes none. */
  operands?: string;
  description: string;
  /** A `Failure` ends the process with its message and exit code 1. */
  load(): Promise<{ run(roster: Roster): Promise<void> }>;
}

/** For the output of every command but `serve`, whose stdout belongs to JSON-RPC. */
export function say(text: string): void {
  process.stdout.write(`${text}\n`);
}
