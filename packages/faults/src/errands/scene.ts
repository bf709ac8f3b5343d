import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Mailbox, StoredMessage } from "@triptych-mcp/sandbox";
import type { Ending } from "../ending.ts";
import type { Hazard } from "../hazards.ts";
import type { Job } from "../job.ts";
import { MAIL_TEXT } from "../markers.ts";
import type { Random } from "../random.ts";
import type { Violation } from "../rules.ts";

/** The mail that stays in a mailbox from one errand to the next. */
export interface Stock {
  /** A message to a thread. */
  inbox: StoredMessage[];
  withFiles: StoredMessage;
  /** Its file is written in several steps, so that a kill can fall between them. */
  withLargeFile: StoredMessage;
}

/** What an errand works with. */
export interface Scene extends Stock {
  mailbox: Mailbox;
  /** The writer's `--save-dir`, and the others' `--files-dir`. */
  folder: string;
  isHosted: boolean;
  random: Random;
  /** Sets this errand's mail and labels apart from every other's. */
  tag: string;
  /** Puts a job through its faults and repeats, has each call judged, and gives their endings. */
  play(job: Job, hazard?: Hazard): Promise<Ending[]>;
  /** For what shows only once several jobs have been played. */
  report(violations: Violation[]): void;
  /** Counts a kill that fell in the middle of a save. */
  countUnfinished(): void;
}

/** Something that a person wants done, in one job or several. */
export type Errand = (scene: Scene) => Promise<unknown>;

/** More threads than one batch holds. */
export const INBOX_SIZE = 30;
/** So many of them are from `NEWSLETTER`. */
export const NEWSLETTERS = 8;
export const NEWSLETTER = "news@example.net";
const LARGE_FILE_BYTES = 1_500_000;
/** Ordinary subjects that happen to use the words of Google's refusals. */
const TOPICS = ["Lunch", "Offer declined", "New administrator policy"];

export async function stockUp(mailbox: Mailbox): Promise<Stock> {
  const inbox = mailbox.fill(INBOX_SIZE, (index) => ({
    from: index < NEWSLETTERS ? NEWSLETTER : `${MAIL_TEXT}@example.com`,
    subject: `${MAIL_TEXT} ${index}`,
    text: MAIL_TEXT,
  }));
  const withSizes = (...sizes: number[]): Promise<StoredMessage> =>
    mailbox.deliver(
      {
        from: `${MAIL_TEXT}@example.com`,
        subject: MAIL_TEXT,
        text: MAIL_TEXT,
        attachments: sizes.map((size) => ({
          filename: `${MAIL_TEXT}-${size}.bin`,
          content: Buffer.alloc(size, MAIL_TEXT),
        })),
      },
      { date: new Date(mailbox.clock.now() - 3_600_000) },
    );
  return {
    inbox,
    withFiles: await withSizes(300, 2000),
    withLargeFile: await withSizes(LARGE_FILE_BYTES),
  };
}

/** Takes away all that an errand left. An unfinished file stays, since a server must clear it. */
export function tidyUp(mailbox: Mailbox, stock: Stock, folder: string): void {
  const kept = new Set([...stock.inbox, stock.withFiles, stock.withLargeFile]);
  for (const message of mailbox.store.messages.values()) {
    if (kept.has(message)) message.labelIds = ["INBOX"];
    else mailbox.store.remove(message);
  }
  for (const { id, type } of [...mailbox.labels()]) {
    if (type === "user") mailbox.labelList.remove(id);
  }
  mailbox.filters.all.length = 0;
  mailbox.expireHistory();
  for (const name of readdirSync(folder)) if (!name.startsWith(".")) rmSync(join(folder, name));
}

export function mailFor({ random, tag }: Scene): { to: string[]; subject: string; body: string } {
  return {
    to: [`${MAIL_TEXT}${random.below(5)}@example.com`],
    subject: `${random.pick(TOPICS)} ${MAIL_TEXT} ${tag}`,
    body: `${MAIL_TEXT} ${tag}`,
  };
}

/** No edit of a retry takes an errand's tag out of its body. */
export function tagOf(body = ""): string {
  return /errand-\d+x\d+/.exec(body)?.[0] ?? body;
}

/** One more plain message, received unless it is given other labels. */
export function addMail(
  mailbox: Mailbox,
  spec: ReturnType<NonNullable<Parameters<Mailbox["fill"]>[1]>>,
): StoredMessage {
  const [message] = mailbox.fill(1, () => spec);
  if (!message) throw new Error("The mailbox took no message");
  return message;
}

export function labelsOf({ labelIds }: StoredMessage): string {
  return labelIds.toSorted().join();
}
