import type { Json } from "@triptych-mcp/harness/connection";
import type { Mailbox } from "@triptych-mcp/sandbox";
import type * as v from "valibot";

export interface Recipe {
  title: string;
  /** What a person would say to their agent. */
  request: string;
  /** Does the job, and throws if it does not come out as the page says. */
  run(kitchen: Kitchen): Promise<void>;
}

/** What a recipe works with. All that it says and calls goes on the page. */
export interface Kitchen {
  mailbox: Mailbox;
  filesDir: string;
  say(paragraph: string): void;
  /** Makes a call whose result must fit `expected`. */
  call<T>(tool: string, args: Json, expected: v.GenericSchema<unknown, T>): Promise<T>;
  /** The same for arguments that an earlier result holds, which the page then only names. */
  pass<T>(
    tool: string,
    name: string,
    args: Json,
    expected: v.GenericSchema<unknown, T>,
  ): Promise<T>;
}
