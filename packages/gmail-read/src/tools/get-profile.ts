import { unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const getProfile = defineTool({
  name: "get_profile",
  title: "Show the account",
  description: "The mailbox's address, totals, and send-as addresses with names and signatures.",
  uses: ["getProfile", "listSendAs"],
  input: v.strictObject({}),
  output: v.object({
    address: v.string(),
    aliases: v.optional(v.array(v.string())),
    sendAs: v.array(
      v.object({
        address: v.string(),
        name: v.optional(v.string()),
        signature: v.optional(v.string()),
        isDefault: v.boolean(),
      }),
    ),
    messagesTotal: v.number(),
    threadsTotal: v.number(),
  }),
  async run(_, { mailbox, pager }) {
    const [{ address, messagesTotal, threadsTotal }, own, { viewSendAs }] = await Promise.all([
      mailbox.getProfile(),
      mailbox.listSendAs(),
      import("../view/send-as.ts"),
    ]);
    const aliases = own
      .map((each) => each.address)
      .filter((each) => each.toLowerCase() !== address.toLowerCase());
    const profile = { address, aliases: unlessEmpty(aliases), messagesTotal, threadsTotal };
    return { ...profile, sendAs: await viewSendAs(own, profile, pager) };
  },
});
