import { likeElsewhere, type Notes, type ToolNotes, withFields } from "./note.ts";
import { FILE_TO_SAVE } from "./sending.ts";
import { CAUSE, STOPPED } from "./stopped.ts";

const CONTENT: Notes = {
  to: "The recipients, each as `address` or `Name <address>`.",
  cc: "People to copy.",
  bcc: "People to copy without the others seeing them.",
  subject: "One line of up to 200 characters.",
  body: "Your words, up to 100,000 characters.",
  bodyFormat: "`markdown` formats the body. For a draft, `plain` and `text` are the same.",
  from: "One of the addresses that `get_profile` lists.",
  htmlBody: "Your words as HTML, in place of `body`. It may load nothing remote.",
  attachments: withFields("[Files to add](writing.md#a-new-draft), 25 MB together.", {
    filename: "The file's name. Given alone, it names a file in `--files-dir`.",
    content: "The file itself, in Base64.",
    mimeType: "Its type, if its name does not tell.",
    sha256: "If given, the call is refused unless the file has this hash.",
    messageId: "A received message to take the file from.",
    partId: FILE_TO_SAVE.partId,
  }),
};

const NEW_DRAFT: Notes = {
  ...CONTENT,
  replyToThreadId: "Makes it a [reply](writing.md#replies-and-forwards) in this conversation.",
  replyToMessageId: "Makes it a reply to this very message.",
  replyAll: "Also copies the other recipients of the message answered.",
  includeSignature: "Adds the Gmail signature of the sending address.",
  includeQuote: "Quotes the message answered even when none of its people is a recipient.",
  forwardMessageId: "Makes it a forward of this message, with its files.",
};

const SAVED = {
  id: "The draft's id, which stays the same through edits.",
  messageId: "The id of this version, which `update_draft` asks for.",
  threadId: "The draft's conversation.",
  viewUrl: "A link that opens the draft in Gmail.",
  warning: "What to check before sending it.",
};

const RESULT = {
  status: "It is saved.",
  ...SAVED,
  note: "Reminds the model that nothing was sent.",
};

export const DRAFTING: Record<string, ToolNotes> = {
  create_draft: {
    about: "Saves [a draft](writing.md) for you to review and send in Gmail.",
    arguments: NEW_DRAFT,
    result: RESULT,
  },
  create_drafts: {
    about: "Saves [several drafts](writing.md#several-drafts) with one approval.",
    arguments: {
      drafts: likeElsewhere(
        "Each has the arguments of [`create_draft`](#create_draft), except `htmlBody`, `attachments` and `forwardMessageId`.",
        NEW_DRAFT,
      ),
    },
    result: {
      status: "Whether all were saved, or only some.",
      drafts: withFields("One for each draft, in the order given.", {
        status: "`draft_saved`, `not_saved` or `unknown`.",
        ...SAVED,
      }),
      ...STOPPED,
    },
  },
  update_draft: {
    about:
      "[Changes a draft](writing.md#editing-a-draft), which cannot be undone. A field that you give replaces the old one, except that files are added.",
    arguments: {
      draftId: "The draft's id.",
      expectedMessageId:
        "Its `messageId` when you last saw it. If it has been edited since, nothing changes.",
      ...CONTENT,
      find: "A passage that occurs once in the draft.",
      replaceWith: "What to put in that passage's place. The formatting stays.",
      dropQuote: "Takes out the quote. With a new body, takes out the signature too.",
      dropFormatting: "Lets a plain `body` replace words that have formatting.",
      clear: "The lists of recipients to empty.",
      removeAttachments: "The `partId` of each file to take out, from `get_draft`.",
    },
    result: RESULT,
  },
  save_attachments: {
    about:
      "[Saves received files](writing.md#saving-received-files) on this computer. It is offered only with `--save-dir`.",
    arguments: { attachments: withFields("The files to save.", FILE_TO_SAVE) },
    result: {
      files: withFields("The files that were saved, as `send_email` takes them.", {
        filename: "The name that it got, which has a number if its own was taken.",
        sha256: "The hash of its content.",
      }),
      failed: withFields("The files that were not.", {
        messageId: FILE_TO_SAVE.messageId,
        partId: FILE_TO_SAVE.partId,
        ...CAUSE,
      }),
    },
  },
};
