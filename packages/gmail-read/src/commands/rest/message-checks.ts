import { isAscii, isUtf8 } from "node:buffer";
import { allParts, assume, type Checks, need } from "@triptych-mcp/core/cli/selftest";
import { fetchAttachment, type GmailMessage } from "@triptych-mcp/core/google/rest";
import {
  decodeHeader,
  headerValue,
  inlineBytes,
  isFile,
  type MailPart,
  mediaType,
  typeParameter,
} from "@triptych-mcp/core/mail";
import { findOne, getMessage, newestMessages } from "./samples.ts";

const MOST_BODIES = 8;

export const MESSAGE_CHECKS: Checks = {
  async "The minimal format has a message's date"(trial) {
    const { id } = await findOne(trial, {}, "mail");
    assume((await getMessage(trial, id, "minimal")).internalDate, "It has no internalDate.");
  },

  async "Headers arrive decoded"(trial) {
    const values = (await trial.once(newestMessages)).flatMap(({ payload }) =>
      ["From", "Subject"].map((name) => headerValue(payload.headers, name) ?? ""),
    );
    const encoded = values.filter((value) => decodeHeader(value) !== value).length;
    const decoded = values.filter((value) => !isAscii(Buffer.from(value))).length;
    // Gmail leaves a word alone that its sender wrote wrongly.
    assume(encoded === 0 || decoded > 0, `${encoded} are still encoded.`);
    need(decoded > 0, "The newest mail has only ASCII senders and subjects.");
  },

  async "Snippets are HTML-escaped"(trial) {
    const snippets = (await trial.once(newestMessages)).map(({ snippet }) => snippet).join(" ");
    assume(!/[<>]|&(?!#?\w+;)/.test(snippets), "One has a bare angle bracket or ampersand.");
    need(snippets.includes("&"), "The newest mail has nothing to escape.");
  },

  async "A body arrives as UTF-8, whatever charset it names"(trial) {
    const promise = ({ payload }: GmailMessage): number =>
      namesOtherCharset(payload) ? 2 : Number(mediaType(payload).startsWith("multipart/"));
    const likeliest = (await trial.once(newestMessages))
      .filter(promise)
      .toSorted((a, b) => promise(b) - promise(a));
    for (const { id } of likeliest.slice(0, MOST_BODIES)) {
      const bodies = allParts((await getMessage(trial, id, "full")).payload)
        .filter((part) => namesOtherCharset(part) && !isFile(part))
        .map(inlineBytes)
        .filter((bytes) => !isAscii(bytes));
      assume(bodies.every(isUtf8), "One kept its own charset.");
      if (bodies.length > 0) return;
    }
    need(false, "The newest mail has no body in another charset.");
  },

  async "A file keeps its partId, and its attachmentId gives all of its bytes"(trial) {
    const { id } = await findOne(trial, { q: "has:attachment smaller:2M" }, "small attachment");
    const readFiles = async (): Promise<MailPart[]> =>
      allParts((await getMessage(trial, id, "full")).payload).filter((part) => part.attachmentId);
    const file = need((await readFiles())[0], "The newest attachment came inside its message.");
    const again = (await readFiles()).find(({ partId }) => partId === file.partId);
    assume(again?.attachmentId && again.size === file.size, "The partId changed.");
    const { attachmentId } = again;
    const { length } = await trial.call((session) => fetchAttachment(session, id, attachmentId));
    assume(length === file.size, "The bytes are not as many as the message says.");
    return `The attachmentId ${attachmentId === file.attachmentId ? "stayed" : "changed"}.`;
  },

  async "A bounce's report is in its child parts"(trial) {
    const { id } = await findOne(trial, { q: "from:mailer-daemon" }, "bounce");
    const report = allParts((await getMessage(trial, id, "full")).payload).find(
      (part) => mediaType(part) === "message/delivery-status",
    );
    assume(need(report, "The newest bounce has no report.").parts[0], "It has no child parts.");
  },
};

function namesOtherCharset(part: MailPart): boolean {
  return !/^(utf-?8|(us-)?ascii)$/i.test(typeParameter(part, "charset") ?? "ascii");
}
