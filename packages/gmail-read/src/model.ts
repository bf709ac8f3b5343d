// Mail as the tools see it, whichever upstream it came from.

import type { Failure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import type { Filter } from "@triptych-mcp/core/google/rest";
import type { Address, MailPart } from "@triptych-mcp/core/mail";
import type { Body } from "@triptych-mcp/core/mail/body";
import type { Bodies } from "@triptych-mcp/core/mail/compose";
import type { SendAs, ThreadMessage } from "@triptych-mcp/core/mail/replies";

export interface Search {
  query?: string;
  pageSize: number;
  pageToken?: string;
}

export interface ThreadSearch extends Search {
  includeTrash: boolean;
  /** Which message stands for a thread. "none" lists ids alone. */
  show: "newest" | "newestMatch" | "none";
}

export interface Page<Item> {
  /** In order. An item that was listed but could not be read is there as its failure. */
  items: (Item | Unread)[];
  nextPageToken?: string;
  omitted?: Omission[];
  /** The account's own address, and then its aliases. */
  ownAddresses?: string[];
  /** How far Google's clock is ahead of this machine's. */
  clockOffsetMs?: number;
}

export interface Unread {
  id: string;
  failure: Failure;
}

/** Mail that Google withholds. */
export interface Omission {
  reason: string;
  count: number;
}

export interface ThreadSummary {
  id: string;
  subject?: string;
  newest?: Message;
  messageCount?: number;
  labels?: string[];
  /** All that the search fetched, oldest first, with drafts and Trash. */
  messages?: ListedMessage[];
}

/** What a search knows of a message without reading it. */
export interface ListedMessage extends ThreadMessage {
  id: string;
  date?: Date;
  snippet: string;
  hasFiles: boolean;
  /** Gmail has put it under Updates, Promotions or Social. */
  isSortedAsBulk?: boolean;
}

export interface Thread {
  /** Oldest first, without drafts. */
  messages: Message[];
  viewUrl?: string;
  omitted?: Omission[];
}

export interface ReadThread extends Thread {
  id: string;
}

export interface Message {
  id: string;
  threadId: string;
  sender?: Address;
  replyTo?: Address[];
  to: Address[];
  cc: Address[];
  bcc: Address[];
  subject: string;
  date?: Date;
  snippet: string;
  /** By name. */
  labels: string[];
  unsubscribe?: string;
  /** The address that takes a request to leave its list. */
  unsubscribeMailto?: string;
  automatic?: "reply" | "bounce";
  viewUrl?: string;
  attachments: AttachmentInfo[];
  /** What Google sent, which `readBody` holds on to. It counts against the memory for paging. */
  source: object;
  /** Its parts, where a caller may hand `readBody` a shortened copy of them. */
  payload?: MailPart;
  /** A message that has outlived its call is read under a `later` one, by the operation of this name. */
  readBody(options: BodyWanted, later?: Session): Promise<Content>;
}

export interface BodyWanted {
  fullLinks: boolean;
  /** Read in place of the message's own. */
  payload?: MailPart;
}

export interface Content extends Body {
  invitation?: Invitation;
}

export interface Invitation {
  title?: string;
  /** A local time, or a date for an event that lasts all day. */
  start: string;
  end?: string;
  location?: string;
  organizer?: string;
  repeats?: string;
  /** Absent for an invitation proper. */
  status?: "cancelled" | "proposal" | "answer";
  note?: string;
}

interface AttachmentInfo {
  partId: string;
  filename: string;
  mimeType: string;
  size?: number;
}

export interface AttachedFile extends AttachmentInfo {
  charset?: string;
  bytes: Uint8Array;
}

export interface Draft {
  id: string;
  message: Message;
}

export interface Label {
  labelId: string;
  name: string;
  labelType: "SYSTEM" | "USER";
}

export interface ThreadCounts {
  threadsTotal: number;
  threadsUnread: number;
}

export interface FilterList {
  filters: Filter[];
  /** False where the upstream leaves out the address that a filter forwards to. */
  showsForwarding: boolean;
}

export interface Candidate extends ThreadMessage {
  id: string;
  threadId: string;
  /** It has more headers, which come only with its source. */
  isSketch?: boolean;
  /** Its source, where the upstream has given that already. */
  whole?: Source;
  /** What it shows of the owner's addresses, on an upstream that cannot list them. */
  ownAddresses?: SendAs[];
}

/** A message or draft, with all that answering it or passing it on takes. */
export interface Source extends Candidate {
  date?: Date;
  payload?: MailPart;
  files: {
    partId: string;
    filename: string;
    mimeType: string;
    size: number;
    load(): Promise<Uint8Array>;
  }[];
  /** What a person sees of it, with whole links. */
  readBody(): Promise<Body>;
  /** Its text and its HTML as they were saved. */
  readBodies(): Promise<Partial<Bodies>>;
}

export interface Change {
  type: "added" | "deleted" | "labelsAdded" | "labelsRemoved";
  messageId: string;
  threadId: string;
  labels: string[];
}

export interface HistoryPage {
  /** Ascending. One record can hold many changes. */
  records: { id: string; changes: Change[] }[];
  nextPageToken?: string;
  /** Where the mailbox stands now. Safe to resume from only after the last page. */
  position: string;
}

export interface Profile {
  address: string;
  messagesTotal: number;
  threadsTotal: number;
  position: string;
}
