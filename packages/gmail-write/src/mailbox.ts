import type { Failure } from "@triptych-mcp/core/base";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { ToolContext } from "@triptych-mcp/core/server";

export interface Services {
  filesDir?: string;
}

export type Context = ToolContext<Mailbox> & Services;

/** All that the writer's tools ask of Gmail. No operation sends, and none returns mail content. */
export interface Mailbox {
  createDraft(draft: NewDraft): Promise<SavedDraft>;
  updateDraft(draftId: string, edit: DraftEdit): Promise<SavedDraft>;

  listLabels(): Promise<Label[]>;
  createLabel(settings: LabelSettings): Promise<void>;
  updateLabel(labelId: string, settings: Partial<LabelSettings>): Promise<void>;
  deleteLabel(labelId: string): Promise<void>;

  /** Stops once it has more than `most`. */
  findMessageIds(query: string, most: number): Promise<string[]>;
  /** Each step is one dispatch, made only when the caller asks for the next. */
  relabel(target: Target, ids: string[], change: LabelChange): AsyncIterable<Fate[]>;

  trash(target: Target, id: string): Promise<void>;
  untrash(target: Target, id: string): Promise<{ inInbox: boolean }>;
}

type Target = "thread" | "message";

/** The parts of a draft that a caller gave. The body always comes in both forms or in neither. */
export type DraftFields = Partial<
  Pick<OutgoingMail, "to" | "cc" | "bcc" | "subject" | "text" | "html">
> &
  Pick<OutgoingMail, "attachments"> & { from?: string };

export interface NewDraft extends DraftFields {
  replyToMessageId?: string;
  replyAll?: boolean;
  forwardMessageId?: string;
}

export interface DraftEdit extends DraftFields {
  expectedMessageId: string;
  removePartIds: string[];
}

export interface SavedDraft {
  id: string;
  messageId?: string;
  threadId?: string;
  viewUrl?: string;
  /** What was asked for and could not be done. */
  warning?: string;
}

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

export interface Fate {
  id: string;
  /** "submitted": Gmail took it in a bulk request, where it skips unknown ids without a word. */
  outcome: "applied" | "submitted" | Failure;
}
