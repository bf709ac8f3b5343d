import { Failure, GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { canBeMadeAgain } from "../filters/rules.ts";
import { defineTool } from "../mailbox.ts";

export const deleteFilter = defineTool({
  name: "delete_filter",
  title: "Delete a filter",
  description: "Delete a filter that create_filter could make again.",
  destructive: true,
  uses: ["listFilters", "deleteFilter"],
  input: v.strictObject({ filterId: GmailId }),
  output: v.object({ status: v.picklist(["deleted"]) }),
  async run({ filterId }, { mailbox }) {
    const filter = (await mailbox.listFilters()).find(({ id }) => id === filterId);
    if (!filter) {
      throw new Failure("not_found", "No filter has that id. See gmail-read's list_filters.");
    }
    if (!canBeMadeAgain(filter)) {
      throw new Failure(
        "policy_refused",
        "That filter does something that create_filter cannot, such as forwarding or trashing, so it was kept. The person can delete it in Gmail's settings.",
      );
    }
    await mailbox.deleteFilter(filterId);
    return { status: "deleted" } as const;
  },
});
