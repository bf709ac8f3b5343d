import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { type Attachment, findAttachment, type LoadPart } from "@triptych-mcp/core/mail";
import type { Mailbox } from "../mailbox.ts";
import { onceForEach } from "../once-for-each.ts";

/** A file in the mailbox, as gmail-read names it. */
export interface FileAddress {
  messageId: string;
  partId: string;
}

/** A file in the mailbox whose bytes are not fetched yet. */
export interface StoredFile extends Attachment {
  load: LoadPart;
}

/** Finds files for one call. It reads each message once. */
export function fileFinder(
  getMessage: Mailbox["getMessageWithFiles"],
): (address: FileAddress) => Promise<StoredFile> {
  const messageOf = onceForEach(getMessage);
  return async ({ messageId, partId }) => {
    if (partId.includes("/")) {
      throw invalidInput(
        "That partId is of a file inside another. Give the part before the first /, for the whole archive or mail.",
      );
    }
    const { payload, load } = await messageOf(messageId);
    const file = findAttachment(payload, partId);
    if (file) return { ...file, load };
    throw new Failure("not_found", "The message has no file with that partId. See get_message.");
  };
}
