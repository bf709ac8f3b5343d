import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { type Mailbox, OWNER, type StoredMessage } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import { checkFacts, senderOf, subjectOf } from "./facts.ts";
import type { Route } from "./measure.ts";
import type { Contender } from "./report/figures.ts";

/** A job that ends in a change, with each server's shortest way through it. It can be done once. */
interface DaysJob {
  routes: Record<Contender, Route>;
  /** Throws if the job was not done. */
  check(results: string[]): void;
}

/** Delivers the job's mail. `name` is a word that no other mail holds. */
export type SetUpJob = (mailbox: Mailbox, name: string, folder: string) => Promise<DaysJob>;

const ANN = "ann@example.org";
const BO = "bo@example.org";
const Identified = v.object({ id: v.string() });
const Stamped = v.object({ asOf: v.string() });
const Prepared = v.object({
  arguments: v.looseObject({}),
  save: v.optional(v.looseObject({}), {}),
});

function ensure(isDone: boolean, fault: string): void {
  if (!isDone) throw new Error(fault);
}

/** List 50 conversations, read 12, and archive all 50 under five new labels. */
export const triage: SetUpJob = async (mailbox, name) => {
  const all: StoredMessage[] = [];
  for (let n = 1; n <= 50; n++) {
    const text = `${"A few opening words. ".repeat(12)}The point of number ${n}.`;
    const mail = { from: `p${n}@example.org`, subject: `${name} ${n}`, text };
    all.push(await mailbox.deliver({ ...mail, date: new Date(Date.now() - n * 60_000) }));
  }
  const toRead = all.slice(0, 12);
  const piles = [0, 1, 2, 3, 4].map((pile) => ({
    label: `${name} pile ${pile}`,
    mail: all.filter((_, index) => index % 5 === pile),
  }));
  const query = `in:inbox subject:${name}`;
  const filed = (mail: StoredMessage[], labelId: unknown): object => ({
    messageIds: mail.map(({ id }) => id),
    addLabelIds: [labelId],
    removeLabelIds: ["INBOX"],
  });
  return {
    routes: {
      async triptych(call) {
        const found = await call("search_threads", { query, pageSize: 50 });
        await call("get_threads", { threadIds: toRead.map(({ threadId }) => threadId) });
        await call("modify_labels", {
          asOf: v.parse(Stamped, JSON.parse(found)).asOf,
          createMissing: true,
          changes: piles.map(({ label, mail }) => ({
            threadIds: mail.map(({ threadId }) => threadId),
            addLabels: [label],
            removeLabels: ["INBOX"],
          })),
        });
      },
      async "gmail-mcp"(call) {
        await call("messages_list", { q: query, maxResults: 50 });
        for (const message of all) {
          const format = toRead.includes(message) ? "full" : "metadata";
          await call("message_get", { id: message.id, format });
        }
        for (const { label, mail } of piles) {
          const made = await call("label_create", { name: label });
          await call(
            "messages_batch_modify",
            filed(mail, v.parse(Identified, JSON.parse(made)).id),
          );
        }
      },
      async gongrzhe(call) {
        await call("search_emails", { query, maxResults: 50 });
        for (const { id } of toRead) await call("read_email", { messageId: id });
        for (const { label, mail } of piles) {
          const made = await call("create_label", { name: label });
          await call("batch_modify_emails", filed(mail, /^ID: (\S+)/m.exec(made)?.[1]));
        }
      },
    },
    check(results) {
      const points = toRead.map((_, index) => [`The point of number ${index + 1}.`]);
      checkFacts(name, results, [...all.map(senderOf), ...all.map(subjectOf), ...points]);
      const marks = all.flatMap(({ labelIds }) => labelIds.filter((id) => id !== "UNREAD"));
      ensure(marks.length === 50 && new Set(marks).size === 5, `${name} did not file the mail.`);
    },
  };
};

/** Answer everyone in a conversation. A peer's model writes the recipients and the quote itself. */
export const reply: SetUpJob = async (mailbox, name) => {
  const inReplyTo = `<${name}@example.org>`;
  const mail = { from: ANN, to: [OWNER.address], cc: [BO], subject: name, messageId: inReplyTo };
  const { id, threadId } = await mailbox.deliver({ ...mail, text: "Does Friday suit?" });
  const words = `Yes, says ${name}.`;
  const body = `${words}\n\n> Does Friday suit?`;
  const byHand = { threadId, inReplyTo, subject: `Re: ${name}`, body };
  return {
    routes: {
      async triptych(call) {
        const prepared = await call("prepare_send", { threadId, replyAll: true, body: words });
        await call("send_email", v.parse(Prepared, JSON.parse(prepared)).arguments);
      },
      async "gmail-mcp"(call) {
        await call("message_get", { id });
        await call("message_send", { ...byHand, to: ANN, cc: BO });
      },
      async gongrzhe(call) {
        await call("read_email", { messageId: id });
        await call("send_email", { ...byHand, to: [ANN], cc: [BO] });
      },
    },
    check() {
      const sent = mailbox.sent().findLast((message) => message.threadId === threadId);
      const head = sent?.raw.toString().split("\r\n\r\n")[0] ?? "";
      const isWhole =
        [ANN, BO].every((address) => head.includes(address)) &&
        [words, "> Does Friday suit?"].every((part) => sent?.parsed.text?.includes(part));
      ensure(isWhole, `${name} did not answer everyone in the conversation.`);
    },
  };
};

/** Pass a message on with its file. */
export const forward: SetUpJob = async (mailbox, name, folder) => {
  const file = { filename: `${name}.bin`, content: randomBytes(20_000) };
  const { id } = await mailbox.deliver({ subject: name, text: "The plan.", attachments: [file] });
  const body = `From ${name}.`;
  return {
    routes: {
      async triptych(call) {
        const result = await call("prepare_send", { forwardMessageId: id, to: [BO], body });
        const prepared = v.parse(Prepared, JSON.parse(result));
        await call("save_attachments", prepared.save);
        await call("send_email", prepared.arguments);
      },
      "gmail-mcp": (call) => call("message_forward", { id, to: BO, body }),
      async gongrzhe(call) {
        const read = await call("read_email", { messageId: id });
        const attachmentId = /, ID: ([^)\s]+)/.exec(read)?.[1];
        const place = { filename: file.filename, savePath: folder };
        await call("download_attachment", { messageId: id, attachmentId, ...place });
        const attachments = [join(folder, file.filename)];
        await call("send_email", { to: [BO], subject: `Fwd: ${name}`, body, attachments });
      },
    },
    check() {
      const files = mailbox.sent().flatMap(({ parsed }) => parsed.attachments);
      const isSent = files.some(({ content }) => content.equals(file.content));
      ensure(isSent, `${name} did not forward the file.`);
    },
  };
};
