import type { Scene } from "./scene.ts";

export async function createLabel({ mailbox, random, tag, play }: Scene): Promise<void> {
  const name = random.pick([tag, `Trips/North/${tag}`]);
  await play({
    tool: "create_label",
    args: { name },
    dispatches: name.split("/").length,
    looksUp: true,
    isDone: () => Boolean(mailbox.labelList.find(name)),
  });
}

export async function renameLabel({ mailbox, random, tag, play }: Scene): Promise<void> {
  const endings = random.pick([[""], ["", "/Acme", "/Bolt"]]);
  const labels = endings.map((ending) => mailbox.createLabel(`Old${ending}`));
  await play({
    tool: "update_label",
    args: { name: "Old", new_name: tag },
    dispatches: labels.length,
    looksUp: true,
    isDone: () => labels.every(({ name }, index) => name === tag + endings[index]),
  });
}

export async function deleteLabel({ mailbox, tag, play }: Scene): Promise<void> {
  mailbox.createLabel(tag);
  await play({
    tool: "delete_label",
    args: { name: tag },
    dispatches: 1,
    looksUp: true,
    isDone: () => !mailbox.labelList.find(tag),
  });
}

export async function createFilter({ mailbox, random, tag, play }: Scene): Promise<void> {
  const createMissing = random.oneIn(2);
  if (!createMissing) mailbox.createLabel(tag);
  await play({
    tool: "create_filter",
    args: { query: tag, addLabel: tag, skipInbox: true, createMissing },
    dispatches: 1,
    housekeeping: createMissing ? 1 : 0,
    looksUp: true,
    isDone() {
      const [filter, twin] = mailbox.filters.all;
      return !twin && filter?.action.addLabelIds?.join() === mailbox.labelList.find(tag)?.id;
    },
  });
}

export async function deleteFilter({ mailbox, tag, play }: Scene): Promise<void> {
  const rule = { criteria: { query: tag }, action: { removeLabelIds: ["INBOX"] } };
  await play({
    tool: "delete_filter",
    args: { filterId: mailbox.filters.add(rule).id },
    dispatches: 1,
    looksUp: true,
    isDone: () => mailbox.filters.all.length === 0,
  });
}
