import { likeElsewhere, type Notes, type ToolNotes, withFields } from "./note.ts";
import {
  FAILED,
  FILE,
  FULL_LINKS,
  HEADLINE,
  OMITTED,
  PAGE_TOKEN,
  PAGED,
  RECIPIENTS,
  SNIPPET,
} from "./reader-shared.ts";

const DEPTH = {
  messageFormat: "[How much of a message](results.md#messages) to give. `RAW` is refused.",
  format: "The same choice under the names that Gmail's API uses.",
  includeQuoted: "Keeps the [quotes and signatures](reading.md#quotes) that would be folded.",
  fullLinks: FULL_LINKS,
  ...PAGE_TOKEN,
};

const FIND = "Gives only the [passages that hold these words](results.md#reading-less).";

const MESSAGE: Notes = {
  id: "The message's id.",
  threadId: "The id of its conversation.",
  ...HEADLINE,
  replyTo: "Where it asks for replies, if that is not the sender.",
  ...RECIPIENTS,
  subject: "Its subject.",
  labels: "The names of its labels.",
  automatic:
    "Marks an out-of-office answer or a receipt, or a report of failed or delayed delivery.",
  snippet: `${SNIPPET} Only with \`MINIMAL\`.`,
  plaintextBody: "Its body, as [the text that a person would see](reading.md).",
  attachments: withFields("Its files.", FILE),
  invitation: withFields("The first event of its [calendar file](reading.md#invitations).", {
    title: "The event's title.",
    start: "When it begins, in local time. An all-day event has a date.",
    end: "When it ends. For an all-day event, its last day.",
    location: "The place, or the link for a call.",
    organizer: "The organiser's address.",
    repeats: "The rule of a series, as the file has it.",
    status: "Present when the message does not invite, but cancels, proposes a time or answers.",
    note: "What else to know, such as that the time zone is unknown.",
  }),
  unsubscribe: "The link or `mailto:` with which its list says that you can leave.",
  unsubscribeMailto: "The address to which `prepare_send` can write to leave its list.",
  viewUrl: "A link that opens it in Gmail, in the right account.",
  warnings: "[Reasons for care](reading.md#warnings), such as hidden text.",
  note: PAGED.note,
};

const MESSAGES = likeElsewhere(
  "Oldest first, each as in [`get_message`](#get_message). A message has a `subject` only where it differs.",
  MESSAGE,
);

const THREAD = {
  id: "The conversation's id.",
  subject: "The subject of its first message.",
  messageCount: "How many messages it has in all.",
};

export const READING: Record<string, ToolNotes> = {
  get_thread: {
    about: "Reads one conversation, without its drafts.",
    arguments: {
      threadId:
        "An id from a search, or a [link copied from Gmail](reading.md#links-copied-from-gmail).",
      last: "Gives only this many of the newest messages.",
      find: FIND,
      ...DEPTH,
    },
    result: {
      ...THREAD,
      viewUrl: "A link that opens it in Gmail, in the right account.",
      messages: MESSAGES,
      ...OMITTED,
      ...PAGED,
    },
  },
  get_threads: {
    about:
      "Reads the newest messages of several conversations, [in brief](results.md#reading-less).",
    arguments: {
      threadIds: "Ids from a search.",
      last: "How many of each one's newest messages to give. The default is 3.",
      fullLinks: FULL_LINKS,
      ...PAGE_TOKEN,
    },
    result: {
      threads: withFields("The conversations, in the order given.", {
        ...THREAD,
        labels: "The names of its labels.",
        messages: MESSAGES,
        ...OMITTED,
      }),
      ...FAILED,
      ...PAGED,
    },
  },
  get_message: {
    about: "Reads one message.",
    arguments: { messageId: "An id from a search or a conversation.", ...DEPTH },
    result: { ...MESSAGE, ...PAGED },
  },
  get_draft: {
    about:
      "Reads one draft whole. The result also has the fields of [`get_message`](#get_message).",
    arguments: { draftId: "An id from `list_drafts` or from the writer.", ...PAGE_TOKEN },
    result: {
      id: "The draft's id, which stays the same through edits.",
      messageId: "The id of its present version. Pass it to `update_draft` as `expectedMessageId`.",
      nextPageToken: PAGED.nextPageToken,
    },
    sharedResult: MESSAGE,
  },
  get_attachment: {
    about: "Reads [one file of a message](attachments.md) as text, or returns it as an image.",
    arguments: {
      messageId: "The message that has the file.",
      partId: "The file's id in that message's `attachments`, or in this tool's.",
      find: FIND,
      pages: "The pages of a PDF or the slides of a deck: `3`, `45-48`, or `45-` for the rest.",
      charset: "The encoding of a text file that is not UTF-8, such as `shift_jis`.",
      includeHidden: "Also reads hidden rows, columns, cells, sheets and slides, and marks them.",
      ...PAGE_TOKEN,
    },
    result: {
      filename: FILE.filename,
      mimeType: FILE.mimeType,
      size: FILE.size,
      text: "What the file says.",
      attachments: withFields("The files inside it, if it is a zip or a mail.", FILE),
      reason: "Why it could not be read, and what to do instead.",
      warnings: "What was cut, left out or removed.",
      ...PAGED,
    },
  },
};
