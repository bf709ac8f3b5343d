import type { ServerName } from "@triptych-mcp/harness/commands";
import type { Json } from "@triptych-mcp/harness/connection";
import type { Ending } from "./ending.ts";
import type { Violation } from "./rules.ts";

/** One call that a client wants to succeed, with the means to see whether it has. */
export interface Job {
  /** gmail-write if absent. */
  server?: ServerName;
  tool: string;
  /** Sets a way of using the tool apart in the report, such as "by query". */
  manner?: string;
  args: Json;
  /** How many requests carry out the whole change. None for a call that only reads from Google. */
  dispatches: number;
  /** How many more may create labels for the change, or delete the markers of its undo. */
  housekeeping?: number;
  /** Whether the call reads from Google before it changes anything. */
  looksUp?: boolean;
  /** Whether Google's MCP server wants the person's approval for the change. */
  prompts?: boolean;
  /** Whether a result, though never a failure, is meant to hold mail or the names of files. */
  showsMail?: boolean;
  /** Something depends on it, so the client repeats it until it succeeds or is refused for good. */
  isNeeded?: boolean;
  isDone(ending: Ending): boolean;
  /** For a change to many: whether each item, by id, is changed. */
  items?: Map<string, () => boolean>;
  /** Takes note of things before a call, and gives the checks that only this job can make after it. */
  watch?(): (ending: Ending) => Violation[];
}
