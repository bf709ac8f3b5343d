export { unlessAborted } from "./abort.ts";
export { Call } from "./call.ts";
export type { LocalCheck } from "./check.ts";
export { writeDurably } from "./durable.ts";
export type { Exactly, NoFields } from "./every-field.ts";
export {
  errorCode,
  Failure,
  type FailureDetails,
  invalidInput,
  orFailure,
  unknownOutcome,
} from "./failure.ts";
export {
  type FlagTable,
  type FlagValues,
  listFlag,
  numberFlag,
  pathFlag,
  switchFlag,
  textFlag,
  valueFlag,
  withDefault,
} from "./flags.ts";
export { joinNotes } from "./join-notes.ts";
export { isRecord, parseJson } from "./json.ts";
export { lateStartCheck } from "./late-start.ts";
export { withLocalDates } from "./query-dates.ts";
export {
  bodyText,
  described,
  GmailId,
  headerText,
  listOf,
  SearchQuery,
  textThat,
} from "./schemas.ts";
export {
  labelsRequiredBy,
  namesDrafts,
  namesSpam,
  namesSpamOrTrash,
  narrowSearch,
  refuseUnclosed,
} from "./search-query.ts";
export { slipsInSearch } from "./search-slips.ts";
export { asSearched, termsOf } from "./search-terms.ts";
export { shellWord } from "./shell-word.ts";
export { Slots } from "./slots.ts";
export { adoptZone, epochSeconds, localTime, parseTime, TIME_ZONE_FLAG } from "./time-zone.ts";
export { UNDO_MARKER } from "./undo-marker.ts";
export { unlessEmpty } from "./unless-empty.ts";
