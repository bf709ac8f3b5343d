import { History } from "./history.ts";
import { type Content, oldestFirst, type StoredMessage } from "./message.ts";
import { found } from "./refusal.ts";
import { citedIds } from "./threading.ts";

const FIRST_ID = 0x19b0_0000_0000_0000n;
const ID_STEP = 0x1_3a7fn;
/** Added to a date so that every `position` has the same length, for mail before 1970 too. */
const POSITION_OFFSET = 10 ** 15 * 2;

type Placement = Pick<StoredMessage, "labelIds" | "internalDate" | "draftId" | "submitted"> & {
  /** A new thread if absent. */
  threadId?: string;
};

/** Holds the messages and threads, and logs each change. Gmail's rules are `Mailbox`'s job. */
export class Store {
  readonly history = new History();
  readonly messages = new Map<string, StoredMessage>();
  readonly drafts = new Map<string, StoredMessage>();
  readonly threads = new Map<string, Set<StoredMessage>>();
  #byMessageId = new Map<string | undefined, StoredMessage>();
  #lastId = FIRST_ID;

  thread(id: string): StoredMessage[] {
    return [...found(this.threads.get(id))].sort(oldestFirst);
  }

  /** The stored message that `content` answers, by its reply headers. */
  parentOf(content: Content): StoredMessage | undefined {
    return citedIds(content)
      .map((messageId) => this.#byMessageId.get(messageId))
      .find((parent) => parent !== undefined);
  }

  add(content: Content, placement: Placement): StoredMessage {
    this.#lastId += ID_STEP;
    const id = this.#lastId.toString(16);
    const threadId = placement.threadId ?? id;
    const position = `${POSITION_OFFSET + placement.internalDate}${id}`;
    const message = { ...content, ...placement, id, threadId, position, historyId: 0 };
    if (message.labelIds.includes("DRAFT")) {
      message.draftId ??= `r${this.#lastId}`;
      this.drafts.set(message.draftId, message);
    }
    this.messages.set(id, message);
    this.threads.set(threadId, (this.threads.get(threadId) ?? new Set()).add(message));
    this.#byMessageId.set(content.parsed.messageId, message);
    this.history.record("messageAdded", message);
    return message;
  }

  remove(message: StoredMessage): void {
    const thread = this.threads.get(message.threadId);
    thread?.delete(message);
    if (thread?.size === 0) this.threads.delete(message.threadId);
    if (message.draftId) this.drafts.delete(message.draftId);
    this.messages.delete(message.id);
    this.#byMessageId.delete(message.parsed.messageId);
    this.history.record("messageDeleted", message);
  }

  relabel(message: StoredMessage, add: string[], remove: string[]): void {
    const added = [...new Set(add)].filter((id) => !message.labelIds.includes(id));
    const removed = message.labelIds.filter((id) => remove.includes(id));
    message.labelIds = [...message.labelIds.filter((id) => !removed.includes(id)), ...added];
    if (added.length > 0) this.history.record("labelAdded", message, added);
    if (removed.length > 0) this.history.record("labelRemoved", message, removed);
  }
}
