import { randomUUID } from "node:crypto";
import type { MailSpec } from "../build-mail.ts";
import { gmail, type Parent } from "./clients.ts";
import { OWNER } from "./owner.ts";
import { DANIEL, HELEN, mailbox } from "./people.ts";

const MINUTE_MS = 60_000;

/** A small mail from digest@tidetables.example, for jobs on many messages. */
export function newsletterIssue(n: number): MailSpec {
  return {
    from: "Tide Tables <digest@tidetables.example>",
    subject: `Tide Tables, issue ${n}`,
    text: `Issue ${n} has the week's high and low water, sunrise times and notices to mariners.`,
    headers: { "List-Unsubscribe": "<https://tidetables.example/unsubscribe>" },
  };
}

/** One thread, ending now. Each reply quotes only its parent's new words, so size is linear. */
export function replyChain(count: number): MailSpec[] {
  const key = randomUUID();
  const idOf = (index: number): string => `<${key}.${index}@millbrook.example>`;
  const start = Date.now() - count * MINUTE_MS;
  let parent: Parent | undefined;
  return Array.from({ length: count }, (_, index) => {
    const from = index % 2 === 0 ? HELEN : DANIEL;
    const date = new Date(start + index * MINUTE_MS);
    const subject = `${parent ? "Re: " : ""}Snag list of ${count} items`;
    const words = `Item ${index + 1} on the snag list has been inspected. The fitter will return to room ${index + 101} and finish it this week.`;
    const spec: MailSpec = {
      ...gmail(words, parent),
      from: mailbox(from),
      subject,
      date,
      messageId: idOf(index),
      ...(parent && {
        inReplyTo: idOf(index - 1),
        references: [...new Set([idOf(0), idOf(index - 1)])],
      }),
    };
    parent = { ...gmail(words), from, to: [OWNER], subject, date };
    return spec;
  });
}
