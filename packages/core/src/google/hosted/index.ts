export type { Prompt } from "./answer.ts";
export { callHosted, isDenial, oneRound, withApprovals, withoutAsking } from "./call.ts";
export { COMPOSE_KEYS, composeArguments } from "./compose.ts";
export { DAMAGED_LINK_WARNING, withoutDamagedLinks } from "./damaged-links.ts";
export { hostedEndpoint } from "./endpoint.ts";
export { HostedLabel, HostedLabels, LIST_LABELS } from "./labels.ts";
export {
  accountIn,
  Count,
  dateOf,
  HostedDraft,
  HostedMessage,
  HostedThread,
  headersOf,
  labelsForReply,
  Omitted,
  ownAddresses,
} from "./message.ts";
export {
  GET_DRAFT,
  GET_MESSAGE,
  GET_THREAD,
  loadInline,
  partsOf,
  readDraft,
  readMessage,
  readThread,
  readWholeDraft,
  readWholeMessage,
  type Whole,
} from "./read-mail.ts";
export { SEARCH_THREADS } from "./search.ts";
