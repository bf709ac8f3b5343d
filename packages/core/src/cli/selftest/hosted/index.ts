export type { Answer } from "../../../google/hosted/answer.ts";
export {
  ALWAYS,
  answersSince,
  answerTo,
  decide,
  isError,
  nameChoices,
  promptsSince,
  readsAsCannotAsk,
  readsAsNotFound,
  resultOf,
  type ToolCall,
} from "./calls.ts";
export { runGrant } from "./grant.ts";
export { ENVELOPE_CHECK, toolListCheck } from "./protocol-checks.ts";
