import { unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const getProfile = defineTool({
  name: "get_profile",
  title: "Show the account",
  description: "The mailbox's address, send-as aliases and totals.",
  uses: ["getProfile", "ownAddresses"],
  input: v.strictObject({}),
  output: v.object({
    address: v.string(),
    aliases: v.optional(v.array(v.string())),
    messagesTotal: v.number(),
    threadsTotal: v.number(),
  }),
  async run(_, { mailbox }) {
    const [{ address, messagesTotal, threadsTotal }, own] = await Promise.all([
      mailbox.getProfile(),
      mailbox.ownAddresses(),
    ]);
    const aliases = unlessEmpty(own.filter((each) => each.toLowerCase() !== address.toLowerCase()));
    return { address, aliases, messagesTotal, threadsTotal };
  },
});
