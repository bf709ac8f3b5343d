import { epochSeconds, narrowSearch } from "@triptych-mcp/core/base";
import { assume, type Checks, need, restCall } from "@triptych-mcp/core/cli/selftest";
import { Identified, listOrEmpty } from "@triptych-mcp/core/google";
import { GmailLabels } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { findOne, getThread, list, newestMessages } from "./samples.ts";

const MARGIN_SECONDS = 60;

export const SEARCH_CHECKS: Checks = {
  async "after: and before: take epoch seconds, inside brackets too"(trial) {
    const dated = (await trial.once(newestMessages)).flatMap(({ id, labelIds, internalDate }) =>
      internalDate && !labelIds.includes("DRAFT")
        ? { id, at: Math.floor(internalDate / 1000) }
        : [],
    );
    const middle = need(dated[Math.floor(dated.length / 2)], "The newest mail is all drafts.");
    const distant = dated.filter(({ at }) => Math.abs(at - middle.at) > 2 * MARGIN_SECONDS);
    need(distant[0], "The newest mail all came at once.");
    const q = asForChange(`after:${middle.at - MARGIN_SECONDS}`, middle.at + MARGIN_SECONDS);
    const found = new Set((await list(trial, { q })).map(({ id }) => id));
    assume(found.has(middle.id), "A message from that time is missing.");
    assume(!distant.some(({ id }) => found.has(id)), "A message from another time is there.");
  },

  async "-in:drafts leaves drafts out"(trial) {
    await findOne(trial, { labelIds: "DRAFT" }, "draft");
    const q = asForChange("in:drafts", epochSeconds(new Date()) + MARGIN_SECONDS);
    assume(!(await list(trial, { q, labelIds: "DRAFT" }))[0], "A draft is there.");
  },

  async "label: takes a label's name"(trial) {
    const used = (await trial.once(newestMessages)).flatMap(({ labelIds }) => labelIds);
    const { labels } = await restCall(trial, "labels.list", {}, GmailLabels);
    const label = labels.find(
      ({ id, name, type }) => type === "user" && used.includes(id) && !name.includes('"'),
    );
    const { id, name } = need(label, "The newest mail has no label of the owner's.");
    assume((await list(trial, { q: `label:"${name}"`, labelIds: id }))[0], "It finds nothing.");
  },

  async "is:unread lists only threads that have unread mail"(trial) {
    const query = { q: "is:unread", maxResults: 3 };
    const Threads = v.object({ threads: listOrEmpty(Identified) });
    const { threads } = await restCall(trial, "threads.list", { query }, Threads);
    need(threads[0], "The mailbox has no unread mail.");
    for (const { id } of threads) {
      const labels = (await getThread(trial, id)).flatMap(({ labelIds }) => labelIds);
      assume(labels.includes("UNREAD"), "One is all read.");
    }
  },

  async "With includeSpamTrash, in:spam finds spam"(trial) {
    await findOne(trial, { labelIds: "SPAM", includeSpamTrash: true }, "spam");
    const query = { q: "in:spam", maxResults: 1 };
    assume((await list(trial, { ...query, includeSpamTrash: true }))[0], "It finds nothing.");
    return `Without it, it finds ${(await list(trial, query))[0] ? "spam too" : "nothing"}.`;
  },
};

/** The query as count_messages and then modify_labels wrap it. */
function asForChange(query: string, before: number): string {
  return narrowSearch(narrowSearch(query, `before:${before}`), "-in:drafts");
}
