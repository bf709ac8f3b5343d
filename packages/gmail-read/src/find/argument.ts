import { described, textThat } from "@triptych-mcp/core/base";
import * as v from "valibot";

export const Find = v.optional(
  described(
    textThat(
      (words) => words.length <= 200 && /^\s*$|[\p{L}\p{N}\p{S}]/u.test(words),
      "must be plain words, of at most 200 characters",
    ),
    "Only passages with all these words.",
  ),
);

export const NOTHING_FOUND = "No passage holds all the words of find. Try fewer or other words.";

/** The passages of a text that hold the words of `find`, or "" if there are none. */
export async function passagesOf(text: string, find: string): Promise<string> {
  const { findPassages, PASSAGE_GAP } = await import("./passages.ts");
  return findPassages(text, find).join(PASSAGE_GAP);
}
