import { type Notes, withFields } from "./note.ts";

export const PAGE_TOKEN = {
  pageToken: "The `nextPageToken` of the page before. Keep the other arguments the same.",
};

export const PAGED = {
  nextPageToken: "Present when there is [more to get](results.md#paging).",
  note: "What was left out, or what to do next.",
};

export const OMITTED: Notes = {
  omitted: withFields("Mail that Google withheld in [hosted mode](hosted.md).", {
    reason: "Google's name for the cause.",
    count: "How many messages it applies to.",
  }),
};

export const FAILED: Notes = {
  failed: withFields("Items that could not be read. The others are returned.", {
    id: "The item's id.",
    category: "The [kind of failure](failures.md#categories).",
  }),
  retryAfterSeconds: "How long to wait before asking for the failed items, after a rate limit.",
};

export const LISTING: Notes = { ...FAILED, ...OMITTED, ...PAGED };

export const HEADLINE = {
  sender: "The sender's address, without a name.",
  senderName: "The name that the sender chose, which proves nothing.",
  date: "When Gmail received it, in local time.",
};

export const RECIPIENTS = {
  toRecipients: "The addresses in To.",
  ccRecipients: "The addresses in Cc.",
  bccRecipients: "The addresses in Bcc, where the message records them.",
};

export const SNIPPET = "Gmail's preview of the text, up to 120 characters.";

export const FILE = {
  partId: "The id that `get_attachment` takes for it.",
  filename: "Its name.",
  mimeType: "Its type, as its sender gave it.",
  size: "Its size in bytes.",
};

export const FULL_LINKS = "Gives every [link](reading.md#links) whole.";
