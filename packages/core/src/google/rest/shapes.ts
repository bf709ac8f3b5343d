import * as v from "valibot";
import { cutPart, MAX_PART_DEPTH, type MailPart } from "../../mail/parse/parts.ts";
import type { SendAs } from "../../mail/replies/send-as.ts";
import { GoogleId, listOrEmpty } from "../shapes.ts";

/** Stands for all that lies past the limit, so that one such message does not fail its thread. */
const CutPart = v.pipe(
  v.object({ partId: v.optional(v.string(), "") }),
  v.transform(({ partId }) => cutPart(partId)),
);

function partAtDepth(depth: number): v.GenericSchema<unknown, MailPart> {
  let child: v.GenericSchema<unknown, MailPart> | undefined;
  const deeper = v.lazy(() => {
    child ??= depth < MAX_PART_DEPTH ? partAtDepth(depth + 1) : CutPart;
    return child;
  });
  return v.pipe(
    v.object({
      partId: v.optional(v.string(), ""),
      mimeType: v.optional(v.string(), "text/plain"),
      filename: v.optional(v.string(), ""),
      headers: listOrEmpty(v.object({ name: v.string(), value: v.optional(v.string(), "") })),
      body: v.optional(
        v.object({
          size: v.optional(v.number(), 0),
          data: v.optional(v.string()),
          attachmentId: v.optional(v.string()),
        }),
        {},
      ),
      parts: listOrEmpty(deeper),
    }),
    v.transform(({ body, ...part }) => ({ ...part, ...body })),
  );
}

export const GmailMessage = v.object({
  id: GoogleId,
  threadId: GoogleId,
  labelIds: listOrEmpty(v.string()),
  snippet: v.optional(v.string(), ""),
  internalDate: v.optional(v.pipe(v.string(), v.regex(/^-?\d{1,15}$/), v.transform(Number))),
  payload: v.optional(partAtDepth(0), {}),
});
export type GmailMessage = v.InferOutput<typeof GmailMessage>;

export const GmailDraft = v.object({ id: GoogleId, message: GmailMessage });

export const GmailLabels = v.object({
  labels: listOrEmpty(
    v.object({
      id: GoogleId,
      name: v.string(),
      type: v.optional(v.string()),
      labelListVisibility: v.optional(v.string()),
      messageListVisibility: v.optional(v.string()),
    }),
  ),
});

export const GmailMessageList = v.object({
  messages: listOrEmpty(v.object({ id: GoogleId, threadId: GoogleId })),
  nextPageToken: v.optional(v.string()),
});

/** The addresses that the mailbox can send as. The primary one has no verification status. */
export const GmailSendAs = v.object({
  sendAs: v.pipe(
    listOrEmpty(
      v.object({
        sendAsEmail: v.string(),
        displayName: v.optional(v.string()),
        signature: v.optional(v.string()),
        replyToAddress: v.optional(v.string()),
        isDefault: v.optional(v.boolean(), false),
        isPrimary: v.optional(v.boolean(), false),
        verificationStatus: v.optional(v.string(), "accepted"),
      }),
    ),
    v.filterItems(({ verificationStatus }) => verificationStatus === "accepted"),
    v.mapItems(
      (each): SendAs => ({
        address: each.sendAsEmail,
        name: each.displayName,
        signature: each.signature,
        replyTo: each.replyToAddress,
        isDefault: each.isDefault,
        isPrimary: each.isPrimary,
      }),
    ),
  ),
});

export const GmailAttachment = v.pipe(
  v.object({ size: v.optional(v.number()), data: v.optional(v.string()) }),
  v.check(({ size, data }) => data !== undefined || size === 0),
  v.transform(({ data = "" }) => Buffer.from(data, "base64url")),
);

/** Gmail answers a deletion or a bulk change with nothing, so anything more is not its answer. */
export const Nothing = v.strictObject({});

export const GmailRaw = v.pipe(
  v.object({ raw: v.string() }),
  v.transform(({ raw }) => Buffer.from(raw, "base64url")),
);
