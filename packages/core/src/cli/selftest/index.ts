export { allParts, textOf } from "./parts.ts";
export { refusalStatus, restCall } from "./rest.ts";
export { type Checks, type Plan, runSelftest } from "./run.ts";
export {
  assumeArrivedWhole,
  MISSING_ID,
  NAMED,
  SPECIMEN_NAME,
  SPECIMEN_OPENING,
  SPECIMEN_REPLY,
  SPECIMEN_TEXT,
} from "./specimen.ts";
export { tell } from "./terminal.ts";
export { callTool } from "./tools.ts";
export type { Trial } from "./trial.ts";
export { assume, need } from "./verdict.ts";
