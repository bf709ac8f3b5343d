import { likeElsewhere, type Notes, type ToolNotes, withFields } from "./note.ts";
import { PAGE_TOKEN, PAGED } from "./reader-shared.ts";

const EMAIL: Notes = {
  to: "At least one address, without a name. With `cc` and `bcc` there can be 100.",
  cc: "Addresses to copy, or `[]`.",
  bcc: "Addresses to copy without the others seeing them, or `[]`.",
  subject: "One line of up to 200 characters.",
  body: "The whole text, with any signature and quote, up to 100,000 characters.",
  threadId: "The conversation that a reply belongs to.",
  inReplyTo: "The Message-ID of the message that it answers, by which mail programs thread it.",
  references: "The Message-IDs of the messages before it.",
  bodyFormat: "Whether the text also goes [as HTML](sending.md#text-and-markdown).",
  from: "The address to send from. It is offered only with `--from`, and must be one of those.",
  attachments: withFields(
    "Files to attach, 25 MB together. It is offered only with `--files-dir`.",
    {
      filename: "The name of a file in that folder.",
      sha256: "If given, the send is refused unless the file has this hash.",
    },
  ),
};

export const FILE_TO_SAVE = {
  messageId: "The message that has the file.",
  partId: "The file's id in that message's `attachments`.",
  saveAs: "The name to save it under, in place of its own.",
};

const PARENT = {
  threadId: "Answers the newest message of this conversation that a person wrote.",
  messageId: "Answers this very message.",
  replyAll: "Also copies the other recipients of the message answered.",
};

export const SENDING: Record<string, ToolNotes> = {
  prepare_send: {
    about:
      "[Builds a finished message](sending.md#preparing-a-message) for `send_email`, and sends nothing. Without an id it builds a new one.",
    arguments: {
      body: "Your own words. The signature and the quote are added.",
      bodyFormat: "Whether those words are plain text, the default, or Markdown.",
      ...PARENT,
      without: "Addresses to leave out of a reply.",
      forwardMessageId: "Forwards this message, with its files.",
      draftId: "Takes this draft as it stands.",
      unsubscribeMessageId:
        "Builds the mail that [leaves this message's list](sending.md#leaving-a-list).",
      to: "The recipients of a forward or a new message, or more recipients for a reply.",
      cc: "Addresses to copy.",
      bcc: "Addresses to copy without the others seeing them.",
      subject: "A new message needs one. On a reply, another subject starts a new conversation.",
      attachFiles: "Names from `list_files`. It is offered only with `--files-dir`.",
      omitSignature: "Leaves out your Gmail signature.",
      omitQuote: "Leaves the quote out of a reply.",
      omitFiles: "Leaves out the files of a forward or a draft.",
      dropFormatting: "Lets a draft go without formatting that Markdown cannot carry.",
    },
    result: {
      arguments: likeElsewhere("Pass these to [`send_email`](#send_email) unchanged.", EMAIL),
      save: likeElsewhere(
        "If present, first pass this to [`save_attachments`](#save_attachments).",
        {
          attachments: withFields("The files.", FILE_TO_SAVE),
        },
      ),
      discard: withFields("If present, pass this to `trash_message` once the send has gone.", {
        messageId: "The draft that was sent.",
      }),
      warnings: "[What to check](sending.md#warnings) before sending.",
    },
  },
  prepare_reply: {
    about:
      "Works out where a reply goes, with no signature or quote. Add a `body` to the result, and pass it to `send_email`.",
    arguments: PARENT,
    result: {
      to: "Whom the reply goes to.",
      cc: "The others, with `replyAll`.",
      bcc: "Always empty.",
      subject: "The subject, with one `Re:`.",
      threadId: "The conversation's id.",
      inReplyTo: "The Message-ID of the message answered.",
      references: "The Message-IDs of the messages before the reply.",
    },
  },
  list_files: {
    about: "Lists the files that the sender could attach. It is offered only with `--files-dir`.",
    arguments: { find: "Keeps the files whose names hold all these words.", ...PAGE_TOKEN },
    result: {
      files: withFields("Newest first.", {
        filename: "The name to give in `attachFiles`.",
        size: "Its size in bytes.",
      }),
      nextPageToken: PAGED.nextPageToken,
      note: "Says so if no name held the words, in which case all the files are listed.",
    },
  },
  send_email: {
    about: "[Sends one message](sending.md) now. It cannot be recalled.",
    arguments: EMAIL,
    result: { status: "Gmail has accepted it. It can still bounce later." },
  },
};
