export {
  addressesIn,
  forwardSubject,
  type Parent,
  replyRecipients,
  replySubject,
  replyThreading,
  subjectIn,
} from "./reply.ts";
export { withoutReplyPrefixes } from "./subject.ts";
