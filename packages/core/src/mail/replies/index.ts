export {
  addressesIn,
  forwardSubject,
  type Parent,
  replyRecipients,
  replySubject,
  replyThreading,
  subjectIn,
  type Threading,
} from "./reply.ts";
export { withoutReplyPrefixes } from "./subject.ts";
