import { Failure, invalidInput } from "../../base/failure.ts";
import { MAX_RECIPIENTS } from "../parse/header-syntax.ts";

const MAX_TAG_DEPTH = 1000;

export function checkRecipientCount(count: number): void {
  if (count <= MAX_RECIPIENTS) return;
  throw invalidInput(`to, cc and bcc can hold at most ${MAX_RECIPIENTS} addresses together.`);
}

/** For whatever walks a saved draft's HTML. */
export function checkTagDepth(depth: number): void {
  if (depth <= MAX_TAG_DEPTH) return;
  throw new Failure("unsupported", `The draft nests over ${MAX_TAG_DEPTH} tags deep. Use Gmail.`);
}
