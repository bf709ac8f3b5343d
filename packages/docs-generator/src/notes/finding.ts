import { type ToolNotes, withFields } from "./note.ts";
import {
  FAILED,
  FILE,
  HEADLINE,
  LISTING,
  PAGE_TOKEN,
  PAGED,
  RECIPIENTS,
  SNIPPET,
} from "./reader-shared.ts";

const QUERY = "A search as you would type it in Gmail. A date in it means midnight in local time.";

export const FINDING: Record<string, ToolNotes> = {
  search_threads: {
    about: "Finds conversations, newest first. Each row shows one message, usually the newest.",
    arguments: {
      query: `${QUERY} Without one, all mail is listed.`,
      pageSize: "How many conversations to fetch. The default is 10, and the most is 100.",
      includeTrash: "Also searches Trash and Spam.",
      waitingOn:
        "Keeps only the fetched conversations in which you owe an answer (`me`) or they do (`them`). A page can then be short or empty while more follow.",
      view: "[How much a row shows](results.md#search-views), and so what it costs.",
      ...PAGE_TOKEN,
    },
    result: {
      account: "The address of the mailbox.",
      asOf: "The time just before the search. Pass it to `modify_labels` or `move_threads`.",
      threads: withFields("One row for each conversation.", {
        id: "The conversation's id.",
        subject: "Its subject.",
        ...HEADLINE,
        snippet: SNIPPET,
        messageCount: "How many messages it has.",
        latestMessageId: "The id of its newest message, where that differs from `id`.",
        labels: "The names of its labels.",
        unread: "Whether any of it is unread.",
        addressed: "How the message shown reached you, or `sent` if you wrote it.",
        toRecipients: "For a `sent` row, the first three addresses in To.",
        hasFiles: "True if it has attachments.",
        waitingOn:
          "Who has the next turn. Automatic answers, reactions and your own forwards are not answers. List mail and notices have no turn.",
        since: "When that wait began.",
        bounced: "True if your last message in it could not be delivered.",
        hasDraft: "True if it has a draft.",
      }),
      ...LISTING,
    },
  },
  search_messages: {
    about:
      "Finds [single messages](searching.md#single-messages), newest first, without the rest of their conversations.",
    arguments: {
      query: `${QUERY} Without one, all mail is listed.`,
      pageSize: "How many messages to fetch. The default is 10, and the most is 50.",
      find: "Gives the passages of each message that hold all these words.",
      includeBody: "Gives each message's text, with quotes folded. With `find` it does nothing.",
      ...PAGE_TOKEN,
    },
    result: {
      messages: withFields("One row for each message.", {
        id: "The message's id.",
        threadId: "Its conversation.",
        ...HEADLINE,
        toRecipients: "For a message of your own, the first three addresses in To.",
        isDraft: "True if it has not been sent.",
        subject: "Its subject.",
        snippet: `${SNIPPET} A row has it when it has no \`plaintextBody\`.`,
        plaintextBody: "The passages for `find`, or the text for `includeBody`.",
        attachments: withFields("Its files.", FILE),
        warnings: "[Reasons for care](reading.md#warnings) with this message.",
        note: "Says so if the row was cut short, or a link in it was shortened.",
      }),
      ...FAILED,
      ...PAGED,
    },
  },
  count_messages: {
    about: "Counts the messages that a search finds, before a [change to them all](inbox.md).",
    arguments: { query: QUERY },
    result: {
      count: "The exact number, up to 10,000.",
      query: "The same search, ending at this moment so that later mail does not match.",
      sample: withFields("Up to five matches, spread from the newest to the oldest.", {
        id: "The message's id.",
        ...HEADLINE,
        subject: "Its subject.",
      }),
      more: "True if over 10,000 match.",
      note: "What to do when too many match, or what is wrong with the query.",
    },
  },
  list_senders: {
    about: "Counts a search's messages [by sender](searching.md#senders).",
    arguments: {
      query: `${QUERY} Without one, all mail is counted.`,
      top: "How many senders to list. The default is 10.",
    },
    result: {
      senders: withFields("The largest senders, largest first.", {
        address: "The sender's address.",
        name: HEADLINE.senderName,
        count: "How many of the messages are from it.",
        unsubscribe: "The web or `mailto:` address that its mail gives for leaving the list.",
        unsubscribeMessageId: "Present if the list can be left by mail. Pass it to `prepare_send`.",
      }),
      total: "How many messages match, up to 10,000.",
      uncounted: "How many of those have no known sender. Any count may be too low by that many.",
      more: "True if over 10,000 match.",
      retryAfterSeconds: "How long to wait, if a rate limit stopped the count.",
      note: PAGED.note,
    },
  },
  list_changes: {
    about: "Tells a job that runs again and again what has happened since its last run.",
    arguments: {
      cursor:
        "The `cursor` of the last call. Without one, the result is only a first cursor. Gmail keeps about a week of history.",
      types: "Keeps only changes of these kinds. The cursor moves past the others.",
      label: "Keeps only changes whose `labels` hold this one, which is given by name or id.",
      summary: "Adds `sender`, `subject` and `snippet` to arrivals, for up to 100 in a call.",
    },
    result: {
      changes: withFields("What happened, oldest first.", {
        type: "The kind of change.",
        messageId: "The message that it happened to.",
        threadId: "That message's conversation.",
        labels: "The labels that were added or removed. For other changes, the message's labels.",
        sender: "With `summary`, the address that an arrival is from.",
        subject: "With `summary`, its subject.",
        snippet: "With `summary`, Gmail's preview of its text.",
      }),
      cursor: "Marks how far you have read. Keep it for the next call.",
      more: "True if another call would give more changes now.",
    },
  },
  list_drafts: {
    about: "Lists the drafts, newest first.",
    arguments: {
      query: QUERY,
      pageSize: "How many drafts to fetch. The default is 10, and the most is 100.",
      view: "`DRAFT_VIEW_FULL` adds snippets.",
      ...PAGE_TOKEN,
    },
    result: {
      drafts: withFields("One row for each draft.", {
        id: "The draft's id, which stays the same through edits.",
        messageId: "The id of its present version, which `update_draft` asks for.",
        threadId: "Its conversation.",
        ...RECIPIENTS,
        subject: "Its subject.",
        date: "When it was last saved.",
        snippet: SNIPPET,
        note: "Says so if there are more recipients than the row shows.",
      }),
      ...LISTING,
    },
  },
  list_labels: {
    about: "Lists Gmail's own labels, and then yours.",
    arguments: { counts: "Adds `threadsTotal` and `threadsUnread` to each label.", ...PAGE_TOKEN },
    result: {
      labels: withFields("One row for each label.", {
        labelId: "Its id.",
        name: "Its name. A `/` shows that it is nested in another.",
        labelType: "Whether it is Gmail's own, such as `INBOX`, or one that a user made.",
        threadsTotal: "With `counts`, how many conversations have it.",
        threadsUnread: "With `counts`, how many of those are unread.",
      }),
      nextPageToken: PAGED.nextPageToken,
    },
  },
  list_filters: {
    about: "Lists the [filters](searching.md#filters) that act on incoming mail.",
    arguments: PAGE_TOKEN,
    result: {
      filters: withFields("One row for each filter. Those that forward come first.", {
        filterId: "Its id, which `delete_filter` takes.",
        query: "All its conditions, as one search.",
        addLabels: "The labels that it adds. `TRASH` means that it discards the mail.",
        removeLabels: "The labels that it removes. `INBOX` means that it archives the mail.",
        forward: "The address that it forwards to.",
        note: "Says so if it has a part that is not shown here.",
      }),
      nextPageToken: PAGED.nextPageToken,
      note: "In hosted mode, says that forwarding cannot be seen.",
    },
  },
  get_profile: {
    about: "Says whose mailbox this is, and which addresses it can send from.",
    arguments: {},
    result: {
      address: "The account's own address.",
      aliases: "The other addresses that it can send from.",
      sendAs: withFields('Each address under "Send mail as" in Gmail\'s settings.', {
        address: "The address.",
        name: "The name that goes with it.",
        signature: "Its signature, as text.",
        isDefault: "Whether Gmail sends new mail from it.",
      }),
      messagesTotal: "How many messages the mailbox holds.",
      threadsTotal: "How many conversations it holds.",
    },
  },
};
