export { subjectIn } from "../parse/headers.ts";
export { givenAddresses, givenRecipients } from "./given-recipients.ts";
export { forwardOf, type Original, quoteOf } from "./history.ts";
export {
  automaticKind,
  isListMail,
  isOwnForward,
  KIND_HEADERS,
  readsAsCalendarAnswer,
  readsAsOutlookNotice,
  readsAsReaction,
} from "./kind.ts";
export {
  addressesIn,
  chooseParent,
  hasDraft,
  idsIn,
  NEWER_MESSAGE_WARNING,
  type Parent,
  stateOf,
  type ThreadMessage,
  writableAddresses,
} from "./parent.ts";
export { type Recipients, reachesPeopleOf } from "./recipients.ts";
export {
  forwardSubject,
  planReply,
  type ReplyPlan,
  replySubject,
  replyThreading,
} from "./reply.ts";
export {
  aliasFor,
  defaultSendAs,
  findSendAs,
  isOneOf,
  mailboxKey,
  type SendAs,
  senderHeaders,
} from "./send-as.ts";
export {
  isSameSubject,
  NEW_CONVERSATION_WARNING,
  RECEIVED_FORWARD_WORDS,
  RECEIVED_REPLY_WORDS,
  withoutAnyPrefixes,
  withoutReplyPrefixes,
} from "./subject.ts";
