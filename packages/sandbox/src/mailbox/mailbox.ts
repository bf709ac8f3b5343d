import { buildMail, type MailSpec } from "../build-mail.ts";
import { type Label, LabelList } from "./labels.ts";
import {
  addressesIn,
  type Content,
  oldestFirst,
  parseContent,
  type StoredMessage,
} from "./message.ts";
import type { PartOptions } from "./parts.ts";
import { dateOf, type Owner, stamp, withoutFileDebris } from "./raw.ts";
import { found, Refusal } from "./refusal.ts";
import { Store } from "./store.ts";
import { continuesThread } from "./threading.ts";

const MAX_RECIPIENTS = 500;

export type DeliveryOptions = PartOptions & {
  /** Names or ids; INBOX and UNREAD by default. A new name is created. DRAFT makes a draft. */
  labels?: string[];
  threadId?: string;
  date?: Date;
};

/** A message that an API client hands over, and the thread that it asks for. */
export type Submission = { raw: Buffer; threadId?: string };

/** One person's Gmail: what can be done to it, whichever API asks. */
export class Mailbox {
  readonly name: string;
  readonly address: string;
  /** Verified send-as addresses. */
  aliases: string[];
  readonly labelList = new LabelList();
  readonly store = new Store();
  #sent: StoredMessage[] = [];

  constructor(owner: Owner) {
    this.name = owner.name;
    this.address = owner.address;
    this.aliases = [...owner.aliases];
  }

  /** Puts mail in from outside. It joins the thread that its reply headers point to. */
  async deliver(
    mail: string | Buffer | MailSpec,
    options: DeliveryOptions = {},
  ): Promise<StoredMessage> {
    if (typeof mail !== "string" && !Buffer.isBuffer(mail)) {
      const date = options.date ?? mail.date ?? new Date();
      return this.deliver(await buildMail({ date, ...mail }), { ...options, date });
    }
    const raw = withoutFileDebris(Buffer.from(mail));
    if (raw.length === 0) throw new Refusal("invalid", "The message is empty");
    const content = await parseContent(raw, options);
    return this.store.add(content, {
      threadId: options.threadId ?? this.store.parentOf(content)?.threadId,
      internalDate: options.date?.getTime() ?? dateOf(raw) ?? Date.now(),
      labelIds: (options.labels ?? ["INBOX", "UNREAD"]).map(
        (name) => (this.labelList.find(name) ?? this.createLabel(name)).id,
      ),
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
    const content = await parseContent(stamp(submission.raw, this));
    return this.#send(content, submission.raw, this.#threadFor(content, submission.threadId));
  }

  /** Creates a draft, or replaces all of one, which gives it a new message id. */
  async saveDraft(submission: Submission, draftId?: string): Promise<StoredMessage> {
    const content = await parseContent(stamp(submission.raw, this));
    const old = draftId === undefined ? undefined : this.draft(draftId);
    const threadId = this.#threadFor(content, submission.threadId, old);
    if (old) this.store.remove(old);
    return this.store.add(content, {
      threadId,
      draftId,
      labelIds: ["DRAFT"],
      internalDate: Date.now(),
      submitted: submission.raw,
    });
  }

  async sendDraft(draftId: string): Promise<StoredMessage> {
    const content = await parseContent(stamp(this.draft(draftId).raw, this));
    // Looked up again, since another request may have sent it during the parse.
    const draft = this.draft(draftId);
    const message = this.#send(content, draft.submitted, draft.threadId);
    this.store.remove(draft);
    return message;
  }

  #send(content: Content, submitted?: Buffer, threadId?: string): StoredMessage {
    const recipients = addressesIn(content.parsed.to, content.parsed.cc, content.parsed.bcc);
    if (recipients.length === 0) throw new Refusal("invalid", "Recipient address required");
    if (recipients.length > MAX_RECIPIENTS) throw new Refusal("invalid", "Too many recipients");
    if (!recipients.every((address) => /.@./.test(address))) {
      throw new Refusal("invalid", "Invalid To header");
    }
    const placement = { threadId, submitted, labelIds: ["SENT"], internalDate: Date.now() };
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
