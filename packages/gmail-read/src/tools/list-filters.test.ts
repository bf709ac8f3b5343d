import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test.each(UPSTREAMS)(
  "over %s, every filter is listed, and forwarding is shown or said to be unknown",
  async (upstream) => {
    const { sandbox, connect } = await testRig();
    const { mailbox } = sandbox;
    const reader = await connect("gmail-read", { upstream, flags: ["--max-result-chars", "4000"] });
    expect((await reader.call("list_filters")).filters).toEqual([]);

    const action = { addLabelIds: [mailbox.createLabel("Bills").id], removeLabelIds: ["INBOX"] };
    for (let n = 0; n < 60; n++) mailbox.filters.add({ criteria: { query: `shop${n}` }, action });
    const { id: filterId } = mailbox.filters.add({
      criteria: {
        from: "bank.example",
        query: "code OR pin",
        negatedQuery: "offer OR news",
        size: 9000,
        sizeComparison: "smaller",
      },
      action: { addLabelIds: ["TRASH"], forward: "else@example.net" },
    });
    const pages = await allPages(reader, "list_filters", {});
    const filters = pages.flatMap((page) => page.filters);

    expect(filters.map((each) => each.filterId).sort()).toEqual(
      mailbox.filters.all.map(({ id }) => id).sort(),
    );
    expect(filters.find(({ query }) => query === "shop7")).toMatchObject({
      addLabels: ["Bills"],
      removeLabels: ["INBOX"],
    });
    const query = "from:(bank.example) -(offer OR news) smaller:9000 (code OR pin)";
    const shown = { filterId, query, addLabels: ["TRASH"] };
    if (upstream === "rest") {
      expect(filters[0]).toEqual({ ...shown, forward: "else@example.net" });
      expect(pages[0].note).toBeUndefined();
    } else {
      expect(filters).toContainEqual(shown);
      for (const { note } of pages) expect(note).toMatch(/does not show forwarding/);
    }
  },
);
