import type { StoredMessage } from "./message.ts";
import { Refusal } from "./refusal.ts";

export type Change = {
  id: number;
  kind: "messageAdded" | "messageDeleted" | "labelAdded" | "labelRemoved";
  /** The message as it stood after the change. */
  message: { id: string; threadId: string; labelIds: string[] };
  /** The labels that came or went. */
  labelIds: string[];
};

/** The log of changes to a mailbox. */
export class History {
  latestId = 1000;
  #oldestId = this.latestId;
  #changes: Change[] = [];

  record(kind: Change["kind"], message: StoredMessage, labelIds: string[] = []): void {
    message.historyId = this.#advance();
    this.#changes.push({
      id: message.historyId,
      kind,
      message: { id: message.id, threadId: message.threadId, labelIds: [...message.labelIds] },
      labelIds,
    });
  }

  since(id: number): Change[] {
    if (id < this.#oldestId || id > this.latestId) {
      throw new Refusal("not_found", "Requested entity was not found.");
    }
    return this.#changes.filter((change) => change.id > id);
  }

  /** Makes every id given out so far too old to resume from. */
  expire(): void {
    this.#oldestId = this.#advance();
    this.#changes = [];
  }

  /** Gmail's ids ascend with gaps, so a client may not count on the next one. */
  #advance(): number {
    this.latestId += 3;
    return this.latestId;
  }
}
