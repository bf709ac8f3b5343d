export { openEnvelope } from "./envelope.ts";
export { decodeQuotedPrintable, inlineBytes, splitMail } from "./split.ts";
