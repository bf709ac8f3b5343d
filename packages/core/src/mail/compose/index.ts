export { composeMail, type OutgoingFile, type OutgoingMail } from "./compose.ts";
export { escapeHtml } from "./escape-html.ts";
export { markdownToHtml } from "./markdown.ts";
