import { randomUUID } from "node:crypto";
import { buildMail, type MailSpec } from "../build-mail.ts";
import { Clock, MINUTE } from "../clock.ts";
import { FilterList, toQuery } from "./filters.ts";
import { type Label, LabelList } from "./labels.ts";
import {
  addressesIn,
  type Content,
  oldestFirst,
  parseContent,
  type StoredMessage,
} from "./message.ts";
import type { PartOptions } from "./parts.ts";
import { type PlainMail, plainContent } from "./plain-mail.ts";
import { dateOf, type Owner, stamp, withoutFileDebris } from "./raw.ts";
import { found, Refusal } from "./refusal.ts";
import { compile } from "./search.ts";
import { SendAsList } from "./send-as.ts";
import { Store } from "./store.ts";
import { continuesThread } from "./threading.ts";

const MAX_RECIPIENTS = 500;
const NEW_MAIL = ["INBOX", "UNREAD"];

export type DeliveryOptions = PartOptions & {
  /**
   * Names or ids. A new name is created, and DRAFT makes a draft. By default the mail gets INBOX and
   * UNREAD, and then meets the filters.
   */
  labels?: string[];
  threadId?: string;
  date?: Date;
  /** With DRAFT: the draft's id, such as the `s:123` that Gmail's web client can give. */
  draftId?: string;
};

type FillSpec = Partial<Omit<PlainMail, "messageId" | "inReplyTo">> & {
  labels?: string[];
  /** The messages of one fill that share this key make one thread. */
  thread?: string | number;
};

/** A message that an API client hands over, and the thread that it asks for. */
export type Submission = { raw: Buffer; threadId?: string };

/** One person's Gmail: what can be done to it, whichever API asks. */
export class Mailbox {
  readonly name: string;
  readonly address: string;
  readonly clock: Clock;
  readonly sendAs: SendAsList;
  readonly filters = new FilterList();
  readonly labelList = new LabelList();
  readonly store = new Store();
  #sent: StoredMessage[] = [];

  constructor(owner: Owner, clock = new Clock()) {
    this.name = owner.name;
    this.address = owner.address;
    this.clock = clock;
    this.sendAs = new SendAsList(owner);
  }

  get aliases(): readonly string[] {
    return this.sendAs.verifiedAliases();
  }

  /** Puts mail in from outside. It joins the thread that its reply headers point to. */
  async deliver(
    mail: string | Buffer | MailSpec,
    options: DeliveryOptions = {},
  ): Promise<StoredMessage> {
    if (typeof mail !== "string" && !Buffer.isBuffer(mail)) {
      const date = options.date ?? mail.date ?? new Date(this.clock.now());
      return this.deliver(await buildMail({ date, ...mail }), { ...options, date });
    }
    const raw = withoutFileDebris(Buffer.from(mail));
    if (raw.length === 0) throw new Refusal("invalid", "The message is empty");
    const content = await parseContent(raw, options);
    const message = this.store.add(content, {
      threadId: options.threadId ?? this.store.parentOf(content)?.threadId,
      internalDate: options.date?.getTime() ?? dateOf(raw) ?? this.clock.now(),
      labelIds: this.#labelIds(options.labels ?? NEW_MAIL),
      draftId: options.draftId,
    });
    if (!options.labels) this.#runFilters(message);
    return message;
  }

  /** Puts in plain messages by the thousand, a minute apart and ending now. They meet no filter. */
  fill(count: number, describe: (index: number) => FillSpec = () => ({})): StoredMessage[] {
    const start = this.clock.now() - count * MINUTE;
    const latest = new Map<FillSpec["thread"], StoredMessage>();
    return Array.from({ length: count }, (_, index) => {
      const { labels = NEW_MAIL, thread, ...given } = describe(index);
      const parent = latest.get(thread);
      const date = given.date ?? new Date(start + index * MINUTE);
      const content = plainContent({
        from: "Sam Porter <sam@example.com>",
        to: this.address,
        subject: parent?.parsed.subject ?? `Note ${index}`,
        text: `This is note ${index}.`,
        ...given,
        date,
        messageId: `<${randomUUID()}@mail.example>`,
        inReplyTo: parent?.parsed.messageId,
      });
      const message = this.store.add(content, {
        threadId: parent?.threadId,
        internalDate: date.getTime(),
        labelIds: this.#labelIds(labels),
      });
      if (thread !== undefined) latest.set(thread, message);
      return message;
    });
  }

  message(id: string): StoredMessage {
    return found(this.store.messages.get(id));
  }

  /** Every message, drafts and trash included, oldest first. */
  messages(): StoredMessage[] {
    return [...this.store.messages.values()].sort(oldestFirst);
  }

  draft(draftId: string): StoredMessage {
    return found(this.store.drafts.get(draftId));
  }

  drafts(): { id: string; message: StoredMessage }[] {
    return [...this.store.drafts].map(([id, message]) => ({ id, message }));
  }

  /** What was sent through an API, in order. */
  sent(): StoredMessage[] {
    return [...this.#sent];
  }

  /** The live list: a change to it shows in the next reply. */
  labels(): Label[] {
    return this.labelList.all;
  }

  labelNames(messageId: string): string[] {
    return this.message(messageId).labelIds.map((id) => this.labelList.get(id).name);
  }

  createLabel(name: string): Label {
    return this.labelList.create(name);
  }

  deleteLabel(id: string): void {
    this.labelList.remove(id);
    for (const message of this.store.messages.values()) this.store.relabel(message, [], [id]);
  }

  expireHistory(): void {
    this.store.history.expire();
  }

  /** Changes labels by id. Drafts take no labels, and are passed over. */
  modify(messages: StoredMessage[], add: string[], remove: string[]): void {
    this.labelList.checkChange(add, remove);
    const leavesInbox = add.includes("TRASH") || add.includes("SPAM");
    for (const message of messages.filter(({ draftId }) => draftId === undefined)) {
      this.store.relabel(message, add, leavesInbox ? [...remove, "INBOX"] : remove);
    }
  }

  trash(messages: StoredMessage[]): void {
    for (const message of messages) this.store.relabel(message, ["TRASH"], ["INBOX"]);
  }

  /** INBOX does not come back. */
  untrash(messages: StoredMessage[]): void {
    for (const message of messages) this.store.relabel(message, [], ["TRASH"]);
  }

  async send(submission: Submission): Promise<StoredMessage> {
    const content = await this.#stamped(submission.raw);
    return this.#send(content, submission.raw, this.#threadFor(content, submission.threadId));
  }

  /** Creates a draft, or replaces all of one, which gives it a new message id. */
  async saveDraft(submission: Submission, draftId?: string): Promise<StoredMessage> {
    const content = await this.#stamped(submission.raw);
    const old = draftId === undefined ? undefined : this.draft(draftId);
    const threadId = this.#threadFor(content, submission.threadId, old);
    if (old) this.store.remove(old);
    return this.store.add(content, {
      threadId,
      draftId,
      labelIds: ["DRAFT"],
      internalDate: this.clock.now(),
      submitted: submission.raw,
    });
  }

  async sendDraft(draftId: string): Promise<StoredMessage> {
    const content = await this.#stamped(this.draft(draftId).raw);
    // Looked up again, since another request may have sent it during the parse.
    const draft = this.draft(draftId);
    const message = this.#send(content, draft.submitted, draft.threadId);
    this.store.remove(draft);
    return message;
  }

  #labelIds(names: string[]): string[] {
    return names.map((name) => (this.labelList.find(name) ?? this.createLabel(name)).id);
  }

  #runFilters(message: StoredMessage): void {
    for (const { criteria, action } of this.filters.all) {
      if (!compile(toQuery(criteria), this)(message)) continue;
      // A filter outlives the label that it adds.
      const add = (action.addLabelIds ?? []).filter((id) => this.labelList.find(id));
      this.store.relabel(message, add, action.removeLabelIds ?? []);
      if (add.includes("TRASH")) this.trash([message]);
    }
  }

  #stamped(raw: Buffer): Promise<Content> {
    return parseContent(stamp(raw, this.sendAs, this.clock.now()));
  }

  #send(content: Content, submitted?: Buffer, threadId?: string): StoredMessage {
    const recipients = addressesIn(content.parsed.to, content.parsed.cc, content.parsed.bcc);
    if (recipients.length === 0) throw new Refusal("invalid", "Recipient address required");
    if (recipients.length > MAX_RECIPIENTS) throw new Refusal("invalid", "Too many recipients");
    if (!recipients.every((address) => /.@./.test(address))) {
      throw new Refusal("invalid", "Invalid To header");
    }
    const placement = { threadId, submitted, labelIds: ["SENT"], internalDate: this.clock.now() };
    const message = this.store.add(content, placement);
    this.#sent.push(message);
    return message;
  }

  /** The thread asked for if the message may join it. Otherwise Gmail silently starts a new one. */
  #threadFor(content: Content, threadId?: string, replaced?: StoredMessage): string | undefined {
    if (!threadId) return undefined;
    const others = this.store.thread(threadId).filter((message) => message !== replaced);
    return others.length === 0 || continuesThread(content, others) ? threadId : undefined;
  }
}
