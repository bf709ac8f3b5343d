import { FileName, MAX_ATTACHMENTS, Sha256 } from "@triptych-mcp/core/attachments";
import {
  bodyText,
  described,
  GmailId,
  headerText,
  listOf,
  textThat,
} from "@triptych-mcp/core/base";
import { isBareAddress, MAX_BODY_CHARS, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import { FILE_ADDRESS } from "../files/schemas.ts";

const Recipients = v.optional(v.array(headerText(2000)));
const Switch = v.optional(v.boolean());

/** What every tool that writes a draft takes. */
export const TEXT_INPUT = {
  to: Recipients,
  cc: Recipients,
  bcc: Recipients,
  subject: v.optional(headerText(MAX_SUBJECT_CHARS)),
  body: v.optional(bodyText(MAX_BODY_CHARS)),
  // A draft always has an HTML twin, so here plain and text are the same.
  bodyFormat: v.optional(v.picklist(["plain", "text", "markdown"])),
  from: v.optional(textThat(isBareAddress, "must be one bare address")),
};

/** What create_draft and update_draft take. */
export const DRAFT_INPUT = {
  ...TEXT_INPUT,
  htmlBody: v.optional(bodyText(MAX_BODY_CHARS * 5)),
  attachments: v.optional(
    listOf(
      v.strictObject({
        filename: v.optional(FileName),
        content: v.optional(
          described(v.string(), "Base64. Omit for a file in the operator's folder."),
        ),
        mimeType: v.optional(
          textThat(isMediaType, "must be a media type, such as application/pdf"),
        ),
        sha256: v.optional(Sha256),
        messageId: v.optional(described(FILE_ADDRESS.messageId, "With partId: a received file.")),
        partId: v.optional(FILE_ADDRESS.partId),
      }),
      MAX_ATTACHMENTS,
    ),
  ),
};

/** What create_draft and create_drafts take. */
export const NEW_DRAFT_INPUT = {
  replyToThreadId: v.optional(GmailId),
  replyToMessageId: v.optional(GmailId),
  replyAll: Switch,
  includeSignature: Switch,
  includeQuote: Switch,
};

export const EDIT_INPUT = {
  find: v.optional(bodyText(2000)),
  replaceWith: v.optional(bodyText(5000)),
  dropQuote: Switch,
  dropFormatting: Switch,
  clear: v.optional(v.array(v.picklist(["to", "cc", "bcc"]))),
  removeAttachments: v.optional(described(v.array(v.string()), "partIds from get_draft.")),
};

type InputOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;
export type DraftInput = InputOf<typeof DRAFT_INPUT>;
export type NewDraft = DraftInput & InputOf<typeof NEW_DRAFT_INPUT> & { forwardMessageId?: string };
export type DraftEdit = DraftInput & InputOf<typeof EDIT_INPUT>;

export const SAVED_DRAFT = {
  id: v.string(),
  messageId: v.optional(v.string()),
  threadId: v.optional(v.string()),
  viewUrl: v.optional(v.string()),
  warning: v.optional(v.string()),
};

export const DraftResult = v.object({
  status: v.picklist(["draft_saved"]),
  ...SAVED_DRAFT,
  note: v.string(),
});

export const SAVED = {
  status: "draft_saved",
  note: "Nothing was sent. The person can review and send the draft in Gmail.",
} as const;

export function isMediaType(text: string): boolean {
  return /^[\w.+-]{1,127}\/[\w.+-]{1,127}$/.test(text);
}
