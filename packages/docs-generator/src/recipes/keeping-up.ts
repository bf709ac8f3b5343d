import assert from "node:assert/strict";
import * as v from "valibot";
import type { Recipe } from "./recipe.ts";
import { holding, Rows, status } from "./results.ts";

export const triage: Recipe = {
  title: "Sort the new mail",
  request: "Star what needs my answer, and archive the newsletters.",
  async run({ say, call, mailbox }) {
    say("Each row of a search says how the mail reached you, and whose turn it is.");
    const search = { query: "in:inbox newer_than:1d", pageSize: 50 };
    const { asOf, threads } = await call("search_threads", search, Rows);
    const mine = threads.filter(({ subject }) => /Boathouse|clinic|placement/.test(subject));
    const lists = threads.filter(({ addressed }) => addressed === "list");
    assert(mine.length === 3 && mine.every(({ waitingOn }) => waitingOn === "me"));

    say(
      "One call makes all the changes. With `asOf`, a conversation that has received mail since the search is left alone.",
    );
    const changes = [
      { threadIds: mine.map(({ id }) => id), addLabels: ["STARRED"] },
      { threadIds: lists.map(({ id }) => id), removeLabels: ["INBOX"] },
    ];
    await call("modify_labels", { changes, asOf }, status("applied"));
    assert(lists.length > 0);
    assert(lists.every(({ id }) => !mailbox.message(id).labelIds.includes("INBOX")));
  },
};

export const followUp: Recipe = {
  title: "Follow up on unanswered mail",
  request: "Who has not answered me for over a week? Draft a reminder to each.",
  async run({ say, call }) {
    say(
      'An out-of-office reply does not count as an answer. To see whom you owe one, give `waitingOn: "me"`.',
    );
    const search = { query: "in:sent older_than:8d", waitingOn: "them", pageSize: 50 };
    const { threads } = await call("search_threads", search, Rows);
    assert(threads.some(({ subject }) => subject === "Price for reeded glass"));

    say("A row with `bounced` never arrived, so it needs a new address and no reminder.");
    const body = "Have you had time to look at this?";
    const drafts = threads
      .filter(({ bounced }) => !bounced)
      .map(({ id }) => ({ replyToThreadId: id, body, includeSignature: true }));
    assert.equal(drafts.length, threads.length - 1);
    await call("create_drafts", { drafts }, status("drafts_saved"));
  },
};

export const newMail: Recipe = {
  title: "See what has arrived since last time",
  request: "Each time I ask, tell me only what is new in the inbox.",
  async run({ say, call, mailbox }) {
    say("The first call gives a *cursor*, which marks this moment.");
    const { cursor } = await call("list_changes", {}, v.object({ cursor: v.string() }));
    await mailbox.deliver({
      from: "Bea Novak <bea@novakglass.example>",
      subject: "Your six panes",
      text: "They come to 540, and I can deliver on Monday.",
    });
    say("A later call passes that cursor, and gets the next one with the news.");
    await call(
      "list_changes",
      { cursor, types: ["added"], label: "INBOX", summary: true },
      v.object({ changes: v.strictTuple([v.object({ snippet: holding("540") })]) }),
    );
  },
};
