export { openEnvelope } from "./envelope.ts";
export { decodeQuotedPrintable, splitMail } from "./split.ts";
