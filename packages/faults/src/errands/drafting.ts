import type { Mailbox } from "@triptych-mcp/sandbox";
import { MAIL_TEXT } from "../markers.ts";
import { broken } from "../rules.ts";
import { addMail, mailFor, type Scene } from "./scene.ts";

export async function createDraft(scene: Scene): Promise<void> {
  const { mailbox, inbox, withFiles, isHosted, random } = scene;
  const mail = mailFor(scene);
  const { id, threadId } = random.pick(inbox);
  const forwards = isHosted ? [] : [{ ...mail, forwardMessageId: withFiles.id }];
  const replies = [{ replyToMessageId: id }, { replyToThreadId: threadId, replyAll: true }];
  const args = { body: mail.body, ...random.pick([mail, mail, ...replies, ...forwards]) };
  await scene.play({
    tool: "create_draft",
    args,
    dispatches: 1,
    looksUp: Object.keys(args).some((key) => key.endsWith("Id")),
    isDone: () => draftsWith(mailbox, mail.body) > 0,
  });
}

export async function createDrafts(scene: Scene): Promise<void> {
  const { mailbox, inbox, random } = scene;
  const mail = mailFor(scene);
  const bodies = ["one", "two", "three"].map((word) => `${mail.body} ${word}`);
  const last = random.oneIn(3) ? { replyToMessageId: random.pick(inbox).id } : mail;
  const counts = (): number[] => bodies.map((body) => draftsWith(mailbox, body));
  await scene.play({
    tool: "create_drafts",
    args: { drafts: [mail, mail, last].map((each, index) => ({ ...each, body: bodies[index] })) },
    dispatches: bodies.length,
    looksUp: last !== mail,
    isDone: () => !counts().includes(0),
    watch() {
      const before = counts();
      return ({ drafts, text }) =>
        counts().flatMap((count, index) => {
          const isNew = count !== before[index];
          const status = drafts?.[index]?.status;
          return broken(
            [
              ["success that was not", status === "draft_saved" && !isNew],
              ["not_applied that was applied", status === "not_saved" && isNew],
              ["wrong count", drafts && !status],
            ],
            text,
          );
        });
    },
  });
}

export async function updateDraft({ mailbox, random, tag, play }: Scene): Promise<void> {
  const to = `${MAIL_TEXT}@example.com`;
  const content = { from: mailbox.address, to, subject: MAIL_TEXT, text: `${MAIL_TEXT} old` };
  const { id, draftId } = addMail(mailbox, { ...content, labels: ["DRAFT"] });
  const edit = random.pick([{ body: tag }, { find: "old", replaceWith: tag }]);
  const isKept = (): boolean =>
    mailbox.drafts().some(({ message }) => message.draftId === draftId && message.raw.includes(to));
  await play({
    tool: "update_draft",
    args: { draftId, expectedMessageId: id, ...edit },
    dispatches: 1,
    looksUp: true,
    isDone: () => draftsWith(mailbox, tag) === 1 && isKept(),
  });
}

function draftsWith(mailbox: Mailbox, words: string): number {
  return mailbox.drafts().filter(({ message }) => message.parsed.text?.includes(words)).length;
}
