import type { Failure } from "@triptych-mcp/core/base";

export type Target = "thread" | "message";

export interface LabelSettings {
  name: string;
  labelListVisibility: "labelShow" | "labelShowIfUnread" | "labelHide";
  messageListVisibility: "show" | "hide";
}

export interface Label extends Partial<LabelSettings> {
  id: string;
  name: string;
  /** "user" or "system", unless Gmail has come up with something new. */
  type?: string;
}

export interface LabelChange {
  addLabelIds: string[];
  removeLabelIds: string[];
}

/** Threads or messages that all get the same change. */
export interface Group {
  ids: string[];
  labels: LabelChange;
}

export function eachItem(groups: Group[]): { id: string; labels: LabelChange }[] {
  return groups.flatMap(({ ids, labels }) => ids.map((id) => ({ id, labels })));
}

export type Place = "trash" | "spam" | "inbox";

export const LABELS_OF_PLACE = {
  spam: { addLabelIds: ["SPAM"], removeLabelIds: ["INBOX", "TRASH"] },
  inbox: { addLabelIds: ["INBOX"], removeLabelIds: ["SPAM", "TRASH"] },
};

export interface ItemOutcome {
  id: string;
  /** "submitted": Gmail took it in a bulk request, where it skips unknown ids without a word. */
  outcome: "applied" | "submitted" | Failure;
  /** It has the label INBOX, and yet all of it lies in Trash or Spam. */
  staysDiscarded?: boolean;
}
