import { Failure, orFailure } from "@triptych-mcp/core/base";
import { GoogleId, type Session } from "@triptych-mcp/core/google";
import {
  accountIn,
  COMPOSE_KEYS,
  callHosted,
  composeArguments,
  GET_DRAFT,
  hostedEndpoint,
  partsOf,
  readDraft,
} from "@triptych-mcp/core/google/hosted";
import { headerValue, listAttachments } from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import { addressesIn } from "@triptych-mcp/core/mail/replies";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { StoredMail } from "../drafts/model.ts";
import type { Mailbox } from "../mailbox.ts";
import { toStoredMail } from "./parents.ts";

const CREATE_DRAFT = hostedEndpoint("create_draft", "changes", {
  units: 10,
  scopes: ["compose"],
  argumentKeys: [...COMPOSE_KEYS, "replyToMessageId", "includeSignature"],
});
const UPDATE_DRAFT = hostedEndpoint("update_draft", "changes", {
  units: 15,
  scopes: ["compose"],
  argumentKeys: [...COMPOSE_KEYS, "draftId"],
});

const Saved = v.object({
  id: GoogleId,
  messageId: v.optional(GoogleId),
  threadId: v.optional(GoogleId),
  viewUrl: v.fallback(
    v.optional(v.pipe(v.string(), v.regex(/^https:\/\/mail\.google\.com\/\S{1,300}$/))),
    undefined,
  ),
});

export const drafts: OperationsFor<Mailbox> = {
  saveDraft: {
    endpoints: [CREATE_DRAFT],
    run(session, mail, { replyToMessageId, includeSignature }) {
      refusePictures(mail);
      const args = { ...composeArguments(mail), replyToMessageId, includeSignature };
      return callHosted(session, CREATE_DRAFT, args, Saved);
    },
  },

  getDraft: { endpoints: [GET_DRAFT], run: editableDraft },

  replaceDraft: {
    endpoints: [UPDATE_DRAFT],
    run(session, draftId, mail, _placement, recipients) {
      refusePictures(mail);
      // Google keeps the recipients that it is not given, and one body would erase the other.
      const { subject, text, html, attachments } = mail;
      const args = composeArguments({ ...recipients, subject, text, html, attachments });
      return callHosted(session, UPDATE_DRAFT, { draftId, ...args }, Saved);
    },
  },
};

/** Google's `update_draft` silently drops whatever it has no argument for. */
async function editableDraft(session: Session, draftId: string): Promise<StoredMail> {
  // A draft's files are never listed. Only that RAW is served shows that it has none.
  const fields = await orFailure(readDraft(session, draftId, "RAW"));
  if (fields instanceof Failure) {
    throw fields.category === "rejected"
      ? cannotEdit("may have files, which an edit would delete")
      : fields;
  }
  if (!fields.raw || !fields.messageId)
    throw cannotEdit("was not given whole, or without its version");
  const payload = await partsOf(fields.raw);
  const { headers } = payload;
  if (listAttachments(payload).length > 0)
    throw cannotEdit("has files, which an edit would delete");
  if (headerValue(headers, "In-Reply-To") || headerValue(headers, "References")) {
    throw cannotEdit("is a reply or a forward, which an edit would take out of its thread");
  }
  const account = accountIn([fields]);
  const isAlias = addressesIn(headers, "From").some(
    ({ address }) => account && address.toLowerCase() !== account.toLowerCase(),
  );
  if (isAlias || headerValue(headers, "Reply-To")) {
    throw cannotEdit("has an alias or a Reply-To, which an edit would lose");
  }
  return toStoredMail({ fields: { ...fields, id: fields.messageId }, headers, payload });
}

function cannotEdit(reason: string): Failure {
  return new Failure(
    "unsupported",
    `This draft ${reason} at Google's MCP server. The person can edit it in Gmail, or create_draft can save a new one.`,
  );
}

function refusePictures({ html = "" }: OutgoingMail): void {
  if (!/<img\b/i.test(html)) return;
  throw new Failure(
    "unsupported",
    "Google's MCP server would drop the pictures in this draft's text. Attach them as files, or use Gmail itself.",
  );
}
