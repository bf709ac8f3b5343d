import { Failure, invalidInput, unlessEmpty } from "@triptych-mcp/core/base";
import { MAX_BODY_CHARS } from "@triptych-mcp/core/mail";
import type { Mailbox } from "../mailbox.ts";
import type { Pager } from "../paging/pager.ts";
import type { Sources } from "./conversation.ts";
import { fromDraft } from "./draft.ts";
import { fitReferences } from "./envelope.ts";
import { filesToSend } from "./files.ts";
import type { Outgoing } from "./outgoing.ts";
import type { PreparedSend, SendRequest } from "./schemas.ts";
import { slipsIn } from "./slips.ts";
import { unsubscribe } from "./unsubscribe.ts";
import { withoutHeaders } from "./without-headers.ts";
import { forward, newMessage, reply } from "./written.ts";

interface Context {
  mailbox: Sources & Pick<Mailbox, "getDraftSource">;
  pager: Pager;
  filesDir?: string;
  sendsHeaders: boolean;
  timeZone(): string;
  fits(result: object): boolean;
}

const SAVE_FIRST =
  "This message has files. First pass save to gmail-write's save_attachments, or send_email will refuse it.";

export async function prepare(request: SendRequest, context: Context): Promise<PreparedSend> {
  const wanted = await outgoing(request, context);
  const message = context.sendsHeaders ? wanted : withoutHeaders(wanted);
  const { envelope, body, format, alias, filesOf, discardId, warnings } = message;
  const { attachments, save } = await filesToSend(filesOf, request.attachFiles, context.filesDir);
  const slips = request.unsubscribeMessageId ? [] : slipsIn(message, attachments !== undefined);
  const { references = [], ...head } = envelope;
  const from = alias?.isDefault === false ? alias.address : undefined;
  const prepared = {
    arguments: { from, ...head, body, bodyFormat: format, attachments },
    save,
    discard: discardId ? { messageId: discardId } : undefined,
    warnings: unlessEmpty([...(save ? [SAVE_FIRST] : []), ...warnings, ...slips]),
  };
  const fitted = {
    ...prepared.arguments,
    references: fitReferences(references, prepared, context.pager),
  };
  const result = { ...prepared, arguments: fitted };
  if (body.length <= MAX_BODY_CHARS && context.fits(result)) return result;
  throw new Failure(
    "unsupported",
    "The message is too long to pass by value, and is never cut. It can go as a draft of gmail-write's create_draft, which the person sends from Gmail.",
  );
}

function outgoing(request: SendRequest, { mailbox, timeZone }: Context): Promise<Outgoing> {
  const { threadId, messageId, forwardMessageId, draftId, unsubscribeMessageId } = request;
  if (
    [threadId, messageId, forwardMessageId, draftId, unsubscribeMessageId].filter(Boolean).length >
    1
  ) {
    throw invalidInput(
      "Give at most one of threadId, messageId, forwardMessageId, draftId and unsubscribeMessageId.",
    );
  }
  if (threadId || messageId) return reply(request, mailbox, timeZone());
  if (request.replyAll || request.without?.some(Boolean)) {
    throw invalidInput(
      "replyAll and without are for a reply. Give threadId or messageId, or leave them out.",
    );
  }
  if (unsubscribeMessageId) return unsubscribe(unsubscribeMessageId, request, mailbox);
  if (draftId) return fromDraft(draftId, request, mailbox);
  if (forwardMessageId) return forward(forwardMessageId, request, mailbox, timeZone());
  return newMessage(request, mailbox);
}
