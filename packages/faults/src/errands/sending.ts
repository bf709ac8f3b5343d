import type { Json } from "@triptych-mcp/harness/connection";
import type { StoredMessage } from "@triptych-mcp/sandbox";
import type { Ending } from "../ending.ts";
import { MAIL_TEXT } from "../markers.ts";
import { saveJob } from "./saving.ts";
import { addMail, mailFor, type Scene, tagOf } from "./scene.ts";

/** What a sent message must hold, besides its errand's tag. */
type IsWhole = (sent: StoredMessage["parsed"]) => boolean;

export async function sendNew(scene: Scene): Promise<void> {
  const mail = { ...mailFor(scene), cc: [`${MAIL_TEXT}-copy@example.com`], bcc: [] };
  await send(scene, undefined, mail, () => true);
}

export async function reply(scene: Scene): Promise<void> {
  const { mailbox, tag } = scene;
  const { to, cc } = peopleOf(scene);
  const parent = addMail(mailbox, { from: to, cc, subject: MAIL_TEXT, text: "Shall we?" });
  const prepared = await prepare(scene, { threadId: parent.threadId, replyAll: true, body: tag });
  await send(scene, "reply", prepared?.arguments, ({ text }) => /> Shall we/.test(text ?? ""));
}

/** Over hosted, which cannot save files, the message has none. */
export async function forward(scene: Scene): Promise<void> {
  const { inbox, withFiles, isHosted, random, tag } = scene;
  const original = isHosted ? random.pick(inbox) : withFiles;
  const { to, cc } = peopleOf(scene);
  const request = { forwardMessageId: original.id, to: [to], cc: [cc], body: tag };
  const prepared = await prepare(scene, request);
  if (prepared?.save) {
    const saving = { ...saveJob(scene, original), args: prepared.save, isNeeded: true };
    if (!(await succeeded(scene.play(saving)))) return;
  }
  const filesOf = ({ attachments }: StoredMessage["parsed"]): string =>
    attachments.map(({ content }) => content.toString("base64")).join();
  await send(
    scene,
    "forward",
    prepared?.arguments,
    (sent) =>
      /Forwarded message/.test(sent.text ?? "") && filesOf(sent) === filesOf(original.parsed),
  );
}

export async function sendDraft(scene: Scene): Promise<void> {
  const { mailbox, tag } = scene;
  const content = { subject: MAIL_TEXT, text: tag, from: mailbox.address, ...peopleOf(scene) };
  const draft = addMail(mailbox, { ...content, labels: ["DRAFT"] });
  const prepared = await prepare(scene, { draftId: draft.draftId });
  if (!(await send(scene, "draft", prepared?.arguments, () => true)) || !prepared?.discard) return;
  await scene.play({
    tool: "trash_message",
    args: prepared.discard,
    dispatches: 1,
    prompts: true,
    isDone: () => draft.labelIds.includes("TRASH"),
  });
}

/** These errands share their subjects, so with the same people one would block the next. */
function peopleOf({ tag }: Scene): { to: string; cc: string } {
  return { to: `${MAIL_TEXT}-${tag}@example.com`, cc: `${MAIL_TEXT}-${tag}@example.org` };
}

function prepare({ play, tag }: Scene, args: Json): Promise<Ending | undefined> {
  return succeeded(
    play({
      server: "gmail-read",
      tool: "prepare_send",
      args,
      dispatches: 0,
      looksUp: true,
      showsMail: true,
      isNeeded: true,
      isDone: (ending) => tagOf(String(ending.arguments?.body)) === tag,
    }),
  );
}

async function send(
  { play, mailbox, tag }: Scene,
  manner: string | undefined,
  args: Json | undefined,
  isWhole: IsWhole,
): Promise<Ending | undefined> {
  if (!args) return undefined;
  return succeeded(
    play({
      server: "gmail-send",
      tool: "send_email",
      manner,
      args: { cc: [], ...args },
      dispatches: 1,
      prompts: true,
      isNeeded: true,
      isDone() {
        const sent = mailbox.sent().at(-1)?.parsed;
        return sent !== undefined && tagOf(sent.text) === tag && isWhole(sent);
      },
    }),
  );
}

async function succeeded(endings: Promise<Ending[]>): Promise<Ending | undefined> {
  return (await endings).find(({ claim }) => claim === "success");
}
