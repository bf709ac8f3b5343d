import * as v from "valibot";
import { addressesIn } from "../../mailbox/message.ts";
import { search } from "../../mailbox/search.ts";
import {
  asReply,
  ComposeInput,
  compose,
  givenOr,
  receipt,
  SIGNATURE_INPUT,
  signed,
  submission,
  withOriginal,
} from "../compose.ts";
import { LIST_INPUT, omittedContent, pageOf } from "../listing.ts";
import { defineTool, Id } from "../tool.ts";
import { draftView, MESSAGE_FORMATS } from "../views.ts";

const CONTENT_INPUT = { ...ComposeInput.entries, subject: v.optional(v.string()) };

const listDrafts = defineTool({
  name: "list_drafts",
  cost: 600,
  dailyCost: 10,
  scopes: ["readonly", "compose"],
  readOnly: true,
  input: {
    ...LIST_INPUT,
    view: v.optional(v.picklist(["DRAFT_VIEW_METADATA_ONLY", "DRAFT_VIEW_FULL"])),
  },
  run({ query, view, ...paging }, { mailbox, hosted }) {
    const matches = search(mailbox, { query, labelIds: ["DRAFT"] });
    const searchable = matches.filter((draft) => hosted.isSearchable(draft));
    const { page, nextPageToken } = pageOf(searchable, paging);
    const format = view === "DRAFT_VIEW_FULL" ? "FULL_CONTENT" : "METADATA_ONLY";
    return {
      drafts: page
        .filter((draft) => !hosted.reasonToWithhold(draft))
        .map((draft) => draftView(draft, format, mailbox)),
      nextPageToken,
      omittedContent: omittedContent(page.map((draft) => hosted.reasonToWithhold(draft))),
    };
  },
});

const getDraft = defineTool({
  name: "get_draft",
  cost: 45,
  scopes: ["readonly", "compose"],
  readOnly: true,
  input: { draftId: Id, messageFormat: v.optional(v.picklist(MESSAGE_FORMATS), "PLAIN_TEXT") },
  run({ draftId, messageFormat }, call) {
    return draftView(call.message(call.mailbox.draft(draftId).id), messageFormat, call.mailbox);
  },
});

const createDraft = defineTool({
  name: "create_draft",
  cost: 10,
  scopes: ["compose", "drafts", "drafts.create"],
  input: { ...CONTENT_INPUT, ...SIGNATURE_INPUT, replyToMessageId: v.optional(Id) },
  async run(input, call) {
    let mail = input.includeSignature ? signed(compose(input), call.mailbox) : compose(input);
    if (input.replyToMessageId) {
      call.requireScope(["readonly"]);
      const parent = call.message(input.replyToMessageId);
      // Google is reported to fill in neither `to` nor `subject`.
      mail = withOriginal(asReply(mail, parent), parent);
    }
    return receipt(await call.mailbox.saveDraft(await submission(mail, call.mailbox)), call);
  },
});

/**
 * Empty fields keep their value, one body erases the other, and files not sent again are lost.
 * So are the reply headers, which takes a reply out of its thread.
 */
const updateDraft = defineTool({
  name: "update_draft",
  cost: 15,
  scopes: ["compose", "drafts"],
  input: { draftId: Id, ...CONTENT_INPUT },
  async run(input, call) {
    const { mailbox } = call;
    const { parsed: old, threadId } = mailbox.draft(input.draftId);
    const given = compose(input);
    const mail = {
      ...given,
      ...(!given.text && !given.html && { text: old.text, html: old.html || undefined }),
      to: givenOr(given.to, addressesIn(old.to)),
      cc: givenOr(given.cc, addressesIn(old.cc)),
      bcc: givenOr(given.bcc, addressesIn(old.bcc)),
      subject: given.subject || old.subject,
      threadId,
    };
    return receipt(await mailbox.saveDraft(await submission(mail, mailbox), input.draftId), call);
  },
});

export const DRAFT_TOOLS = [listDrafts, getDraft, createDraft, updateDraft];
