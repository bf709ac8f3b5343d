import type { StoredMessage } from "@triptych-mcp/sandbox";
import type { Job } from "../job.ts";
import { broken } from "../rules.ts";
import { addMail, INBOX_SIZE, labelsOf, type Scene } from "./scene.ts";

export async function relabel(scene: Scene): Promise<void> {
  const { mailbox, isHosted, random, tag } = scene;
  const createMissing = random.oneIn(5);
  if (!createMissing) mailbox.createLabel(tag);
  const by = random.pick(["threadIds", "messageIds", "changes"]);
  const { ids, changed, asOf } = choose(scene, by !== "messageIds");
  const filing = { addLabels: [tag], removeLabels: ["INBOX"] };
  const halves = [ids.slice(0, 1), ids.slice(1)].map((threadIds) => ({ threadIds, ...filing }));
  const [overRest, overHosted] =
    by === "messageIds" ? [1, changed.length] : [changed.length, changed.length * 2];
  await scene.play({
    tool: "modify_labels",
    args: {
      ...(by === "changes" ? { changes: halves } : { [by]: ids, ...filing }),
      createMissing,
      asOf,
    },
    dispatches: isHosted ? overHosted : overRest,
    housekeeping: createMissing ? 1 : 0,
    looksUp: true,
    prompts: true,
    ...changing(scene, changed, () => mailbox.labelList.find(tag)?.id),
  });
}

export async function moveThreads(scene: Scene): Promise<void> {
  const { isHosted, random } = scene;
  const to = random.pick(["trash", "spam", "inbox"]);
  const { ids, changed, asOf } = choose(scene, true);
  if (to === "inbox") for (const each of changed) each.labelIds = [random.pick(["TRASH", "SPAM"])];
  await scene.play({
    tool: "move_threads",
    args: { threadIds: ids, to, asOf },
    dispatches: changed.length * (isHosted && to === "inbox" ? 3 : 1),
    looksUp: asOf !== undefined,
    prompts: to !== "inbox",
    ...changing(scene, changed, () => to.toUpperCase()),
  });
}

export async function trashOne({ inbox, random, play }: Scene): Promise<void> {
  const message = random.pick(inbox);
  const target = random.pick(["thread", "message"]);
  const restores = random.oneIn(2);
  if (restores) message.labelIds = ["TRASH"];
  await play({
    tool: `${restores ? "untrash" : "trash"}_${target}`,
    args: { [`${target}Id`]: message.id },
    dispatches: 1,
    prompts: !restores,
    isDone: () => message.labelIds.includes("TRASH") !== restores,
  });
}

/** Some threads, by id. With `asOf`, one more has had mail since, and must be left alone. */
function choose(
  { mailbox, inbox, isHosted, random }: Scene,
  takesAsOf: boolean,
): { ids: string[]; changed: StoredMessage[]; asOf?: string } {
  // The larger sizes take a second batch, or a second round of requests at once.
  const many = isHosted ? 8 : INBOX_SIZE;
  const changed = inbox.slice(0, random.oneIn(15) ? many : random.pick([1, 2, 3]));
  const ids = changed.map(({ id }) => id);
  if (!takesAsOf || !random.oneIn(5)) return { ids, changed };
  const now = mailbox.clock.now();
  const newer = addMail(mailbox, { date: new Date(now + 1000) });
  return { ids: [...ids, newer.threadId], changed, asOf: new Date(now).toISOString() };
}

/** The checks of a job that must leave just these messages with just these labels, and touch no other. */
export function changing(
  { mailbox }: Scene,
  messages: StoredMessage[],
  wanted: (message: StoredMessage) => string | undefined,
): Pick<Job, "items" | "isDone" | "watch"> {
  const isChanged = (message: StoredMessage): boolean => labelsOf(message) === wanted(message);
  const others = [...mailbox.store.messages.values()].filter((each) => !messages.includes(each));
  return {
    items: new Map(messages.map((message) => [message.id, () => isChanged(message)])),
    isDone: () => messages.every(isChanged),
    watch() {
      const before = others.map(labelsOf).join(" ");
      return ({ text }) =>
        broken([["other mail changed", others.map(labelsOf).join(" ") !== before]], text);
    },
  };
}
