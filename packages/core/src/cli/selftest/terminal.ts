import { createInterface } from "node:readline";
import type { FormReply, Question } from "../../base/call.ts";

/** Words for the person that are no part of a command's report. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** The person at the keyboard. A question can quote mail, so it is put only where no log keeps it. */
export class Terminal {
  readonly #lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

  static open(): Terminal | undefined {
    return process.stdin.isTTY && process.stderr.isTTY ? new Terminal() : undefined;
  }

  /** Empty once the input has ended. */
  async line(prompt: string): Promise<string> {
    process.stderr.write(`${prompt} `);
    const { done, value } = await this.#lines.next();
    return done ? "" : value.trim();
  }

  async agrees(question: string): Promise<boolean> {
    return (await this.line(`${question} Type yes to go on:`)).toLowerCase() === "yes";
  }

  /** Shows a form that would otherwise go to an MCP client. No choice is a default. */
  async ask({ message, schema }: Pick<Question, "message" | "schema">): Promise<FormReply> {
    // The margin keeps a quoted subject from posing as one of the choices.
    tell(["", ...message.split("\n").map((line) => `| ${printable(line)}`)].join("\n"));
    if (schema.type === "boolean") {
      return { action: "accept", value: await this.agrees(`${schema.title}?`) };
    }
    for (const [index, choice] of schema.enum.entries()) {
      tell(printable(`  ${index + 1}. ${schema.enumNames?.[index] ?? ""} (${choice})`));
    }
    for (;;) {
      const typed = await this.line("Type a number, or nothing to leave it unanswered:");
      if (typed === "") return { action: "cancel", value: undefined };
      const value = /^\d+$/.test(typed) ? schema.enum[Number(typed) - 1] : undefined;
      if (value !== undefined) return { action: "accept", value };
    }
  }
}

/** A stranger's text must not move the cursor or turn a line around. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, " ");
}
