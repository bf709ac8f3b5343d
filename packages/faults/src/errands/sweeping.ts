import type { StoredMessage } from "@triptych-mcp/sandbox";
import type { Ending } from "../ending.ts";
import { broken } from "../rules.ts";
import { changing } from "./filing.ts";
import { labelsOf, NEWSLETTER, NEWSLETTERS, type Scene } from "./scene.ts";

/** Changes all that a search finds, then runs every `undo` that any answer gave, all under faults. */
export async function sweepAndUndo(scene: Scene): Promise<void> {
  const { mailbox, inbox, random, tag } = scene;
  const { id: labelId } = mailbox.createLabel(tag);
  const swept = inbox.slice(0, NEWSLETTERS);
  const states = [["INBOX"], ["INBOX", "UNREAD"], ["UNREAD"], ["INBOX", labelId]];
  const mixed = [random.pick(states), random.pick(states)];
  for (const message of swept) message.labelIds = random.pick(mixed);
  const before = new Map(swept.map((message) => [message, labelsOf(message)]));
  const isAsBefore = (message: StoredMessage): boolean => labelsOf(message) === before.get(message);
  const markersOn = ({ id }: StoredMessage): string[] =>
    mailbox.labelNames(id).filter((name) => name.startsWith("undo-"));

  const endings = await scene.play({
    tool: "modify_labels",
    manner: "by query",
    args: {
      query: `from:${NEWSLETTER}`,
      maxCount: NEWSLETTERS,
      addLabels: [tag],
      removeLabels: ["INBOX", "UNREAD"],
    },
    dispatches: new Set(before.values()).size,
    housekeeping: mixed.length,
    looksUp: true,
    ...changing(scene, swept, (message) =>
      [labelId, ...markersOn(message).map((name) => mailbox.labelList.find(name)?.id)]
        .sort()
        .join(),
    ),
  });

  // A call without an answer gave no undo, but each message that it changed must bear its marker.
  const steps = endings.flatMap(({ undo }) => undo);
  const isExcused = (message: StoredMessage): boolean =>
    endings.some(({ isAnswered }) => !isAnswered) &&
    markersOn(message).some((name) => !steps.some(({ query }) => query === `label:${name}`));
  for (const step of steps) await undo(scene, step);
  const left = swept.filter((message) => !isAsBefore(message) && !isExcused(message));
  const detail = left.map((message) => `${before.get(message)} is ${labelsOf(message)}`).join("; ");
  scene.report(broken([["change not undone", left.length > 0]], detail));
}

async function undo({ mailbox, inbox, play }: Scene, step: Ending["undo"][number]): Promise<void> {
  const markerId = mailbox.labelList.find(step.query.replace("label:", ""))?.id ?? "";
  const isMarked = ({ labelIds }: StoredMessage): boolean => labelIds.includes(markerId);
  const marked = inbox.filter(isMarked);
  await play({
    tool: "modify_labels",
    manner: "undo",
    args: step,
    dispatches: 1,
    housekeeping: 1,
    looksUp: true,
    isNeeded: true,
    items: new Map(marked.map((message) => [message.id, () => !isMarked(message)])),
    isDone: () => !marked.some(isMarked),
  });
}
