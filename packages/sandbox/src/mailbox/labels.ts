import { found, Refusal } from "./refusal.ts";

export type Label = {
  id: string;
  name: string;
  /** `system` or `user`. A test may put anything here, to see what a client makes of it. */
  type: string;
  labelListVisibility?: string;
  messageListVisibility?: string;
  color?: { textColor: string; backgroundColor: string };
};

export type LabelChanges = Partial<Omit<Label, "id" | "type">>;

export const CATEGORIES = ["SOCIAL", "PROMOTIONS", "UPDATES", "FORUMS"].map(
  (name) => `CATEGORY_${name}`,
);
const SYSTEM_IDS = [
  ...["CHAT", "SENT", "INBOX", "IMPORTANT", "TRASH", "DRAFT", "SPAM", "STARRED", "UNREAD"],
  "CATEGORY_PERSONAL",
  ...CATEGORIES,
];
const RESERVED_NAMES = [...SYSTEM_IDS, "DRAFTS", "CHATS", "MUTED", "SENT MAIL", "ALL MAIL", "BIN"];
const MAX_NAME_LENGTH = 225;

/** A mailbox's labels and Gmail's rules for naming them. */
export class LabelList {
  readonly all: Label[] = SYSTEM_IDS.map((id) => ({ id, name: id, type: "system" }));
  #created = 0;

  get(id: string): Label {
    return found(this.all.find((label) => label.id === id));
  }

  find(nameOrId: string): Label | undefined {
    return this.all.find(({ id, name }) => id === nameOrId || name === nameOrId);
  }

  create(name: string, changes: LabelChanges = {}): Label {
    this.#checkName(name);
    const label = {
      id: `Label_${++this.#created}`,
      name,
      type: "user",
      labelListVisibility: "labelShow",
      messageListVisibility: "show",
      ...changes,
    };
    this.all.push(label);
    return label;
  }

  update(id: string, changes: LabelChanges): Label {
    const label = this.#userLabel(id);
    if (changes.name !== undefined) this.#checkName(changes.name, label);
    return Object.assign(label, changes);
  }

  remove(id: string): void {
    this.all.splice(this.all.indexOf(this.#userLabel(id)), 1);
  }

  /** Refuses a change of a message's labels that Gmail would refuse. */
  checkChange(add: string[], remove: string[]): void {
    for (const id of [...add, ...remove]) {
      if (id === "SENT" || id === "DRAFT" || !this.all.some((label) => label.id === id)) {
        throw new Refusal("invalid", `Invalid label: ${id}`);
      }
    }
    if (add.length + remove.length === 0) {
      throw new Refusal("invalid", "No label add or removes specified");
    }
    if (add.some((id) => remove.includes(id))) {
      throw new Refusal("invalid", "Cannot both add and remove the same label");
    }
    if (["INBOX", "SPAM", "TRASH"].filter((id) => add.includes(id)).length > 1) {
      throw new Refusal("invalid", "Cannot add more than one of INBOX, SPAM and TRASH");
    }
  }

  #userLabel(id: string): Label {
    const label = this.get(id);
    if (label.type === "system") throw new Refusal("invalid", "Invalid update or delete request");
    return label;
  }

  #checkName(name: string, self?: Label): void {
    const folded = name.trim().toUpperCase();
    if (folded === "" || name.length > MAX_NAME_LENGTH || RESERVED_NAMES.includes(folded)) {
      throw new Refusal("invalid", "Invalid label name");
    }
    if (this.all.some((label) => label !== self && label.name.toUpperCase() === folded)) {
      throw new Refusal("conflict", "Label name exists or conflicts");
    }
  }
}
