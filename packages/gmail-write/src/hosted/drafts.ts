import { Failure } from "@triptych-mcp/core/base";
import { GoogleId } from "@triptych-mcp/core/google";
import {
  COMPOSE_KEYS,
  callHosted,
  composeArguments,
  hostedEndpoint,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";

const CREATE_DRAFT = hostedEndpoint("create_draft", "changes", {
  units: 10,
  scopes: ["compose"],
  argumentKeys: [...COMPOSE_KEYS, "replyToMessageId"],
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
    run(session, mail, { replyToMessageId }) {
      if (mail.attachments.some(({ contentId }) => contentId)) {
        throw new Failure(
          "unsupported",
          "A cid: picture cannot be placed here. Attach it as a file.",
        );
      }
      // What is left out, Google fills in for a reply.
      const given = Object.entries(mail).filter(
        ([field, value]) => field === "attachments" || value?.length,
      );
      const args = { ...composeArguments(Object.fromEntries(given)), replyToMessageId };
      return callHosted(session, CREATE_DRAFT, args, Saved);
    },
  },
};
