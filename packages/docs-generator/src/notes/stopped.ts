import { type Notes, withFields } from "./note.ts";

export const CAUSE = {
  category: "The [kind of failure](failures.md#categories).",
  message: "Its cause, and the next step.",
};

/** Of a call that makes several changes. */
export const STOPPED: Notes = { failure: withFields("What stopped a `partial` call.", CAUSE) };
