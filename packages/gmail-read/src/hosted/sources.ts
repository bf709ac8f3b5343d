import { Failure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import {
  dateOf,
  GET_DRAFT,
  GET_MESSAGE,
  GET_THREAD,
  type HostedMessage,
  labelsForReply,
  loadInline,
  ownAddresses,
  readThread,
  readWholeDraft,
  readWholeMessage,
  type Whole,
  withoutDamagedLinks,
} from "@triptych-mcp/core/google/hosted";
import { type Bodies, savedBodies } from "@triptych-mcp/core/mail/compose";
import { stateOf } from "@triptych-mcp/core/mail/replies";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import type { Source } from "../model.ts";
import { bodyOf } from "./body.ts";
import { messageOf } from "./drafts.ts";
import { attachmentsOf, fromFields } from "./message.ts";

/** The mail that a send answers or passes on. */
export const sources: OperationsFor<Mailbox> = {
  getCandidates: {
    endpoints: [GET_THREAD],
    async run(session, threadId) {
      const { messages } = await readThread(session, threadId, "FULL_CONTENT");
      return messages.map((fields) => {
        const source = { ...toSource(session, fromFields(fields)), threadId };
        // RAW would be refused for mail with files, so asking for it would only cost a prompt.
        return source.files.length > 0
          ? { ...source, whole: source }
          : { ...source, isSketch: true };
      });
    },
  },

  getSource: {
    endpoints: [GET_MESSAGE],
    run: async (session, messageId) =>
      toSource(session, await readWholeMessage(session, messageId)),
  },

  getDraftSource: {
    endpoints: [GET_DRAFT],
    async run(session, draftId) {
      const whole = messageOf(await readWholeDraft(session, draftId));
      // A draft never lists its files. Google's refusal of RAW is the only sign that it has some.
      const files = whole.payload ? [] : [outOfReach({ partId: "", filename: "" })];
      return { ...toSource(session, whole), isDraft: true, files };
    },
  },
};

function toSource(session: Session, whole: Whole): Source {
  const { fields, headers, payload } = whole;
  const { id, threadId = id } = fields;
  return {
    id,
    threadId,
    headers,
    ...stateOf(labelsForReply(fields)),
    lacksHeaders: !payload,
    ownAddresses: ownAddresses([fields]),
    date: dateOf(fields),
    payload,
    files: attachmentsOf(fields).map(outOfReach),
    readBody: () => bodyOf(session, whole, { fullLinks: true, forMail: true }),
    readBodies: async () => (payload ? savedBodies(payload, loadInline) : givenBodies(fields)),
  };
}

function outOfReach(file: { partId: string; filename: string }): Source["files"][number] {
  const message =
    "That has files, which Google's MCP server cannot pass on. The person can send it from Gmail, or give omitFiles to send it without them.";
  return {
    ...file,
    mimeType: "",
    size: 0,
    load: () => Promise.reject(new Failure("unsupported", message)),
  };
}

function givenBodies({ plaintextBody: text, htmlBody: html }: HostedMessage): Partial<Bodies> {
  if (!withoutDamagedLinks({ plain: text, html }).wasDamaged) return { text, html };
  throw new Failure(
    "unsupported",
    "Google's server damaged a link in that draft as it was read. The person can send it from Gmail.",
  );
}
