import type { Json } from "@triptych-mcp/harness/connection";
import type { UpstreamName } from "@triptych-mcp/harness/rig";
import type { Mailbox, StoredMessage } from "@triptych-mcp/sandbox";
import { MAIL_TEXT } from "./markers.ts";
import type { Random } from "./random.ts";

/** One change that a client wants, with the means to see in the mailbox whether it was made. */
export interface Job {
  tool: string;
  args: Json;
  /** How many requests carry out the whole change. */
  dispatches: number;
  /** Whether the call reads from Google before it changes anything. */
  looksUp: boolean;
  isDone(): boolean;
  /** For a change to many: whether each item, by id, is changed. */
  items?: Map<string, () => boolean>;
}

export interface Setting {
  mailbox: Mailbox;
  /** Received mail, a message to a thread. */
  inbox: StoredMessage[];
  upstream: UpstreamName;
  random: Random;
  /** Sets this job's mail and labels apart from every other's. */
  tag: string;
}

/** More threads than one batch holds. */
const INBOX_SIZE = 30;
/** Ordinary subjects that happen to use the words of Google's refusals. */
const TOPICS = ["Lunch", "Offer declined", "New administrator policy"];

export async function fillInbox(mailbox: Mailbox): Promise<StoredMessage[]> {
  const inbox: StoredMessage[] = [];
  for (let index = 0; index < INBOX_SIZE; index += 1) {
    inbox.push(
      await mailbox.deliver({
        from: `${MAIL_TEXT}@example.com`,
        subject: `${MAIL_TEXT} ${index}`,
        text: MAIL_TEXT,
        attachments: [{ filename: `${MAIL_TEXT}.txt`, content: MAIL_TEXT }],
      }),
    );
  }
  return inbox;
}

function mailFor({ random, tag }: Setting): { to: string[]; subject: string; body: string } {
  return {
    to: [`${MAIL_TEXT}${random.below(5)}@example.com`],
    subject: `${random.pick(TOPICS)} ${MAIL_TEXT} ${tag}`,
    body: `${MAIL_TEXT} ${tag}`,
  };
}

/** No edit of a retry takes a job's tag out of its body. */
export function tagOf(body = ""): string {
  return /job-\d+x\d+/.exec(body)?.[0] ?? body;
}

export function sendJob(setting: Setting): Job {
  const mail = mailFor(setting);
  return {
    tool: "send_email",
    args: { ...mail, cc: [`${MAIL_TEXT}-copy@example.com`], bcc: [] },
    dispatches: 1,
    looksUp: false,
    isDone: () => setting.mailbox.sent().some(({ parsed }) => tagOf(parsed.text) === setting.tag),
  };
}

/** Puts the mailbox back as it was, then sets up one of gmail-write's tools. */
export async function writeJob(setting: Setting): Promise<Job> {
  const { mailbox, inbox, upstream, random } = setting;
  for (const message of inbox) message.labelIds = ["INBOX"];
  for (const { message } of mailbox.drafts()) mailbox.store.remove(message);
  for (const { id } of mailbox.labels().filter(({ type }) => type === "user")) {
    mailbox.deleteLabel(id);
  }
  const both = [createDraft, createLabel, updateLabel, modifyLabels, modifyLabels, trash, trash];
  return random.pick(upstream === "rest" ? [...both, updateDraft, deleteLabel] : both)(setting);
}

function hasDraft(mailbox: Mailbox, subject: string): boolean {
  return mailbox.drafts().some(({ message }) => message.parsed.subject === subject);
}

function createDraft(setting: Setting): Job {
  const { mailbox, inbox, upstream, random } = setting;
  const mail = mailFor(setting);
  const { id } = random.pick(inbox);
  const parents = upstream === "rest" ? [{ replyToMessageId: id }, { forwardMessageId: id }] : [];
  const parent = random.pick([{}, ...parents]);
  return {
    tool: "create_draft",
    args: { ...mail, ...parent },
    dispatches: 1,
    looksUp: Object.keys(parent).length > 0,
    isDone: () => hasDraft(mailbox, mail.subject),
  };
}

async function updateDraft(setting: Setting): Promise<Job> {
  const { mailbox } = setting;
  const { subject } = mailFor(setting);
  const draft = await mailbox.deliver({ text: MAIL_TEXT }, { labels: ["DRAFT"] });
  return {
    tool: "update_draft",
    args: { draftId: draft.draftId, expectedMessageId: draft.id, subject },
    dispatches: 1,
    looksUp: true,
    isDone: () => hasDraft(mailbox, subject),
  };
}

function labelJob(tool: string, args: Json, isDone: () => boolean): Job {
  return { tool, args, dispatches: 1, looksUp: true, isDone };
}

function createLabel({ mailbox, tag }: Setting): Job {
  return labelJob("create_label", { name: tag }, () => Boolean(mailbox.labelList.find(tag)));
}

function updateLabel({ mailbox, tag }: Setting): Job {
  const label = mailbox.createLabel("Old");
  return labelJob("update_label", { name: "Old", new_name: tag }, () => label.name === tag);
}

function deleteLabel({ mailbox, tag }: Setting): Job {
  mailbox.createLabel(tag);
  return labelJob("delete_label", { name: tag }, () => !mailbox.labelList.find(tag));
}

function modifyLabels({ mailbox, inbox, upstream, random, tag }: Setting): Job {
  const label = mailbox.createLabel(tag);
  const isRest = upstream === "rest";
  const by = random.pick(["threadIds", "messageIds", ...(isRest ? ["query"] : [])]);
  const size = by === "query" ? INBOX_SIZE : random.pick(isRest ? [1, 4, INBOX_SIZE] : [1, 3]);
  const items = new Map(
    inbox
      .slice(0, size)
      .map((message) => [
        by === "threadIds" ? message.threadId : message.id,
        () => message.labelIds.join() === label.id,
      ]),
  );
  const target =
    by === "query"
      ? { query: `subject:${MAIL_TEXT}`, maxCount: size }
      : { [by]: [...items.keys()] };
  const [overRest, overHosted] = by === "threadIds" ? [size, size * 2] : [1, size];
  return {
    tool: "modify_labels",
    args: { addLabels: [tag], removeLabels: ["INBOX"], ...target },
    dispatches: isRest ? overRest : overHosted,
    looksUp: true,
    isDone: () => [...items.values()].every((isChanged) => isChanged()),
    items,
  };
}

function trash({ inbox, random }: Setting): Job {
  const message = random.pick(inbox);
  const target = random.pick(["thread", "message"]);
  const restores = random.oneIn(2);
  if (restores) message.labelIds = ["TRASH"];
  return {
    tool: `${restores ? "untrash" : "trash"}_${target}`,
    args: target === "thread" ? { threadId: message.threadId } : { messageId: message.id },
    dispatches: 1,
    looksUp: false,
    isDone: () => message.labelIds.includes("TRASH") !== restores,
  };
}
