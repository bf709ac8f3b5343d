import { FileName, MAX_ATTACHMENTS, Sha256 } from "@triptych-mcp/core/attachments";
import { bodyText, described, headerText, listOf, textThat } from "@triptych-mcp/core/base";
import { isBareAddress, MAX_BODY_CHARS, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import * as v from "valibot";

const Recipients = v.optional(v.array(headerText(2000)));

/** The arguments that create_draft and update_draft share. */
export const DRAFT_INPUT = {
  to: Recipients,
  cc: Recipients,
  bcc: Recipients,
  subject: v.optional(headerText(MAX_SUBJECT_CHARS)),
  body: v.optional(bodyText(MAX_BODY_CHARS)),
  bodyFormat: v.optional(v.picklist(["plain", "markdown"])),
  htmlBody: v.optional(bodyText(MAX_BODY_CHARS * 5)),
  from: v.optional(
    described(textThat(isBareAddress, "must be one bare address"), "An alias from get_profile."),
  ),
  attachments: v.optional(
    listOf(
      v.strictObject({
        filename: FileName,
        content: v.optional(
          described(v.string(), "Base64. Omit for a file in the operator's folder."),
        ),
        mimeType: v.optional(
          textThat(isMediaType, "must be a media type, such as application/pdf"),
        ),
        sha256: v.optional(Sha256),
      }),
      MAX_ATTACHMENTS,
    ),
  ),
};
export type DraftInput = v.InferOutput<v.ObjectSchema<typeof DRAFT_INPUT, undefined>>;

export const DraftResult = v.object({
  status: v.picklist(["draft_saved"]),
  id: v.string(),
  messageId: v.optional(v.string()),
  threadId: v.optional(v.string()),
  viewUrl: v.optional(v.string()),
  note: v.string(),
  warning: v.optional(v.string()),
});

export const SAVED = {
  status: "draft_saved",
  note: "Nothing was sent. The person can review and send the draft in Gmail.",
} as const;

export function isMediaType(text: string): boolean {
  return /^[\w.+-]{1,127}\/[\w.+-]{1,127}$/.test(text);
}
