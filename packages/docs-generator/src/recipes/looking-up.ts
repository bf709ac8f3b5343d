import { SAMPLE } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Recipe } from "./recipe.ts";
import { holding } from "./results.ts";
import { messageAbout } from "./sample.ts";

export const meeting: Recipe = {
  title: "See when a meeting is",
  request: "When is this? (with a link copied from Gmail)",
  async run({ say, call, mailbox }) {
    const { threadId } = messageAbout(mailbox, "Invitation: Design review with the partners");
    say("The times of an `invitation` are in your own time zone, which here is UTC.");
    const invitation = v.object({ start: holding("T10:00:00Z"), location: holding("room 2") });
    await call(
      "get_thread",
      { threadId: `https://mail.google.com/mail/u/0/#inbox/${threadId}` },
      v.object({ messages: v.strictTuple([v.object({ invitation })]) }),
    );
  },
};

export const figureInFile: Recipe = {
  title: "Find a figure in an attachment",
  request: "What does the tile invoice come to?",
  async run({ say, call, mailbox }) {
    const { id: messageId } = messageAbout(mailbox, SAMPLE.invoice.subject);
    say(
      "With `find`, only the passages that hold those words come back, however long the file is.",
    );
    await call(
      "get_attachment",
      { messageId, partId: "1", find: "total due" },
      v.object({ text: holding(SAMPLE.invoice.total) }),
    );
  },
};

export const receipts: Recipe = {
  title: "Add up receipts",
  request: "What have I spent at the print shop in the last 30 days?",
  async run({ say, call }) {
    say(
      "Gmail keeps all of this shop's receipts in one conversation. `search_messages` gives only those of the period.",
    );
    const rowWith = (total: string): v.GenericSchema => v.object({ plaintextBody: holding(total) });
    await call(
      "search_messages",
      { query: "from:copyquay.example newer_than:30d", find: "total", pageSize: 50 },
      v.object({ messages: v.strictTuple([rowWith("EUR -16.80"), rowWith("EUR 67.20")]) }),
    );
  },
};
