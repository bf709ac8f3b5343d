import { joinNotes, narrowSearch, SearchQuery, withLocalDates } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { HEADLINE_OUTPUT } from "../view/schemas.ts";

const MAX_COUNT = 10_000;
const SAMPLE_SIZE = 5;

export const countMessages = defineTool({
  name: "count_messages",
  title: "Count messages",
  description:
    "Count a search's messages exactly, up to 10,000, with a sample. Before a bulk change: pass the returned query, and count as maxCount, to modify_labels.",
  uses: ["findMessageIds", "peekMessages", "listLabels"],
  input: v.strictObject({ query: SearchQuery }),
  output: v.object({
    count: v.number(),
    query: v.string(),
    sample: v.array(
      v.object({ id: v.string(), ...HEADLINE_OUTPUT, subject: v.optional(v.string()) }),
    ),
    more: v.optional(v.boolean()),
    note: v.optional(v.string()),
  }),
  async run(input, { mailbox, pager }) {
    const { headline, subjectText } = await import("../view/message-view.ts");
    const { slipsInQuery } = await import("../searching/slips.ts");
    const given = withLocalDates(input.query);
    // Pinned, so that mail which arrives after the count is not swept up by the change.
    const query = narrowSearch(given, `before:${Math.ceil(Date.now() / 1000)}`);
    const ids = await mailbox.findMessageIds(query, MAX_COUNT);
    // Spread over all the matches, since the newest few say little about the oldest.
    const step = Math.max(1, (ids.length - 1) / (SAMPLE_SIZE - 1));
    const chosen = Array.from(
      { length: SAMPLE_SIZE },
      (_, index) => ids[Math.round(index * step)] ?? [],
    );
    const sample = (await mailbox.peekMessages(chosen.flat())).map((message) => ({
      id: message.id,
      ...headline(message),
      subject: subjectText(message.subject, pager),
    }));
    const more = ids.length > MAX_COUNT || undefined;
    const notes = [
      more && "Over 10,000 match. Narrow the query, by date for one.",
      await slipsInQuery(given, { isEmpty: ids.length === 0 }, mailbox),
    ];
    const head = {
      count: Math.min(ids.length, MAX_COUNT),
      query,
      sample: [],
      more,
      note: joinNotes(notes),
    };
    return { ...head, sample: pager.fit(sample, head) };
  },
});
