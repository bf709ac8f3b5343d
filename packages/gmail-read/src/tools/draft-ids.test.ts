import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test("a draft whose id has a colon is listed and read, and one bad row fails no page", async () => {
  const { sandbox, connect } = await testRig();
  const save = (draftId) =>
    sandbox.mailbox.deliver({ subject: "Plan", text: "Noon" }, { labels: ["DRAFT"], draftId });
  for (const draftId of ["s:123", "../odd id", "r-45"]) await save(draftId);
  const reader = await connect("gmail-read");

  const page = await reader.call("list_drafts");
  expect(page.drafts.map(({ id }) => id).sort()).toEqual(["r-45", "s:123"]);
  expect(page.failed).toEqual([{ id: "row-2", category: "not_found" }]);
  expect(JSON.stringify(await reader.call("get_draft", { draftId: "s:123" }))).toContain("Noon");
});
