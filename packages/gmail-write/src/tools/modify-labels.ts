import {
  described,
  Failure,
  GmailId,
  headerText,
  invalidInput,
  listOf,
  narrowSearch,
  SearchQuery,
  withLocalDates,
} from "@triptych-mcp/core/base";
import * as v from "valibot";
import { resolveLabels } from "../labels/lookup.ts";
import type { Label } from "../labels/model.ts";
import { Report, report, runSteps } from "../labels/report.ts";
import { defineTool, type Mailbox } from "../mailbox.ts";

const Labels = v.optional(listOf(headerText(225), 100));

/** Google's MCP server has no bulk change, so each item is a request of its own inside one time-out. */
const MOST_OVER_HOSTED = { threadIds: 25, messageIds: 25 };

export const modifyLabels = defineTool({
  name: "modify_labels",
  title: "Label, archive or mark read",
  description:
    "Add or remove labels, by name or id, on either threadIds or messageIds. Archive: remove INBOX. Mark read: remove UNREAD. Star: add STARRED. Cannot add TRASH or SPAM.",
  destructive: true,
  uses: ["listLabels", "relabel"],
  needs: { query: ["findMessageIds"], maxCount: ["findMessageIds"] },
  input: v.strictObject({
    addLabels: Labels,
    removeLabels: Labels,
    threadIds: v.optional(listOf(GmailId, 100)),
    messageIds: v.optional(listOf(GmailId, 1000)),
    query: v.optional(
      described(
        SearchQuery,
        "Instead of ids, from count_messages. May remove only INBOX and UNREAD, and must add a user label so that it can be undone.",
      ),
    ),
    maxCount: v.optional(
      described(
        v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000)),
        "With query: if more match, nothing changes.",
      ),
    ),
  }),
  output: Report,
  narrow: ({ upstream }) => (upstream === "hosted" ? { most: MOST_OVER_HOSTED } : {}),
  async run(input, { mailbox, call, fits }) {
    const { addLabels = [], removeLabels = [], threadIds = [], messageIds = [], maxCount } = input;
    // A blank search would match the whole mailbox.
    const query = input.query?.trim();
    if ([threadIds.length, messageIds.length, query].filter(Boolean).length !== 1) {
      throw invalidInput("Say what to change in exactly one way, such as threadIds or messageIds.");
    }
    if (Boolean(query) !== Boolean(maxCount)) {
      throw invalidInput(
        "query and maxCount go together. Get both from gmail-read's count_messages.",
      );
    }
    const { add, remove } = await resolveLabels(mailbox, { addLabels, removeLabels });
    checkChange(add, remove);

    const bySearch = query && maxCount;
    if (bySearch) checkReversible(add, remove);
    const ids = bySearch
      ? await collect(mailbox, query, maxCount)
      : [...new Set([...threadIds, ...messageIds])];
    const change = { addLabelIds: idsOf(add), removeLabelIds: idsOf(remove) };
    const steps = mailbox.relabel(threadIds.length > 0 ? "thread" : "message", ids, change);
    const outcomes = await runSteps(steps, ids, call);
    if (!bySearch) {
      return report(outcomes, {
        mayListIds: fits,
        whenPartial: "Items were taken in the order given. Those not applied can be passed again.",
      });
    }
    // These ids came from Gmail a moment ago, so none was skipped as unknown.
    for (const [id, outcome] of outcomes) if (outcome === "submitted") outcomes.set(id, "applied");
    return report(outcomes, {
      mayListIds: () => false,
      whenPartial:
        "Newest were taken first. Each changed message has the added label: count the query with label: to see them, and with -label: for the rest.",
    });
  },
});

function idsOf(labels: Label[]): string[] {
  return [...new Set(labels.map(({ id }) => id))];
}

function checkChange(add: Label[], remove: Label[]): void {
  if (add.length + remove.length === 0) throw invalidInput("Give addLabels, removeLabels or both.");
  if (add.some(({ id }) => id === "TRASH" || id === "SPAM")) {
    throw invalidInput(
      "TRASH and SPAM cannot be added. To discard mail, use trash_thread or trash_message.",
    );
  }
  if ([...add, ...remove].some(({ id }) => id === "SENT" || id === "DRAFT")) {
    throw invalidInput("Only Gmail sets SENT and DRAFT. Leave them out.");
  }
  if (add.some(({ id }) => idsOf(remove).includes(id))) {
    throw invalidInput("A label is in both addLabels and removeLabels. Keep it in one.");
  }
}

function checkReversible(add: Label[], remove: Label[]): void {
  if (remove.some(({ id }) => id !== "INBOX" && id !== "UNREAD")) {
    throw invalidInput(
      "By query, only INBOX and UNREAD can be removed. For other labels, pass ids.",
    );
  }
  if (!add.some(({ type }) => type === "user")) {
    throw invalidInput(
      "By query, addLabels must hold a user label to mark what was changed. See create_label.",
    );
  }
}

/** Every id is collected before any changes, since a change moves the pages of the search. */
async function collect(
  mailbox: Pick<Mailbox, "findMessageIds">,
  query: string,
  maxCount: number,
): Promise<string[]> {
  // Drafts take no labels.
  const ids = await mailbox.findMessageIds(
    narrowSearch(withLocalDates(query), "-in:drafts"),
    maxCount,
  );
  if (ids.length <= maxCount) return ids;
  throw new Failure(
    "conflict",
    "More than maxCount messages match, so nothing was changed. Count again with count_messages.",
  );
}
