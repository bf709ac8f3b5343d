import { type Call, Failure } from "@triptych-mcp/core/base";
import { type Attachment, listAttachments } from "@triptych-mcp/core/mail";
import {
  type Bodies,
  contentIdsIn,
  htmlTwin,
  type OutgoingFile,
  savedBodies,
  splitBodies,
  textOf,
} from "@triptych-mcp/core/mail/compose";
import { carryFiles } from "./attachments.ts";
import { type GivenBody, withPictures } from "./body/given.ts";
import { reworded, withoutQuote } from "./body/reword.ts";
import type { StoredMail } from "./model.ts";
import { hasReplySubject } from "./readdressed.ts";
import type { DraftEdit } from "./schemas.ts";

type Content = Bodies & { attachments: OutgoingFile[] };

/** A draft's bodies and files after an edit. What the edit does not touch is kept exactly. */
export async function editedContent(
  draft: StoredMail,
  edit: DraftEdit,
  given: { body?: GivenBody; added: OutgoingFile[] },
  call: Call,
): Promise<Content> {
  const kept = keptFiles(draft, edit.removeAttachments);
  const saved = await bothBodies(draft, call);
  const files = await carryFiles(draft.load, kept, given.added);

  let content: Content = { ...saved, attachments: files };
  if (given.body) {
    const { body, attachments } = withPictures(given.body, files);
    const isReply = hasReplySubject(draft.payload.headers);
    content = { ...(await reworded(saved, body, { ...edit, isReply }, call)), attachments };
  } else if (edit.dropQuote) content = { ...content, ...(await withoutQuote(saved)) };
  if (edit.find && edit.replaceWith) {
    const { replacePassage } = await import("./body/replace-passage.ts");
    content = { ...content, ...(await replacePassage(content, edit.find, edit.replaceWith, call)) };
  }
  return edit.dropQuote ? withoutQuotedPictures(content, saved) : content;
}

/** The content without its quote, if it has one. */
export async function unquoted(content: Content): Promise<Content | undefined> {
  const bodies = await withoutQuote(content);
  if (bodies.html === content.html) return undefined;
  return withoutQuotedPictures({ ...content, ...bodies }, content);
}

function keptFiles({ payload }: StoredMail, removed: string[] = []): Attachment[] {
  const files = listAttachments(payload);
  if (removed.every((id) => files.some(({ partId }) => partId === id))) {
    return files.filter(({ partId }) => !removed.includes(partId));
  }
  throw new Failure(
    "not_found",
    "removeAttachments names a partId that the draft lacks. See get_draft.",
  );
}

async function bothBodies({ payload, load }: StoredMail, call: Call): Promise<Bodies> {
  const { text, html } = await savedBodies(payload, load);
  if (html === undefined) return { text: text ?? "", html: await htmlTwin(text ?? "", "text") };
  return { text: text ?? (await textOf(html, call)), html };
}

/** A picture of the quote would otherwise stay behind as a loose file. */
async function withoutQuotedPictures(content: Content, saved: Bodies): Promise<Content> {
  const quoted = contentIdsIn((await splitBodies(saved)).history?.html ?? "");
  const shown = contentIdsIn(content.html);
  const attachments = content.attachments.filter(
    ({ contentId = "" }) => !quoted.has(contentId) || shown.has(contentId),
  );
  return { ...content, attachments };
}
