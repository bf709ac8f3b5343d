import { unlessAborted } from "@triptych-mcp/core/base";
import { read, type Session } from "@triptych-mcp/core/google";
import {
  FILTERS_LIST,
  listSendAs,
  PROFILE_GET,
  readFilters,
  SEND_AS_LIST,
} from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import type { FilterList, Profile } from "../model.ts";
import { HistoryId } from "./history.ts";

const GmailProfile = v.object({
  emailAddress: v.string(),
  messagesTotal: v.optional(v.number(), 0),
  threadsTotal: v.optional(v.number(), 0),
  historyId: HistoryId,
});

export const settings = {
  getProfile: { endpoints: [PROFILE_GET], run: getProfile },

  probe: {
    endpoints: [PROFILE_GET],
    run: async (session: Session): Promise<string | undefined> =>
      (await getProfile(session)).address,
  },

  listFilters: {
    endpoints: [FILTERS_LIST],
    run: async (session: Session): Promise<FilterList> => ({
      filters: await readFilters(session),
      showsForwarding: true,
    }),
  },

  listSendAs: { endpoints: [SEND_AS_LIST], run: listSendAs },

  /** The account's address, and then its aliases. Every search needs them, so a token asks once. */
  ownAddresses: {
    endpoints: [SEND_AS_LIST],
    async run(session: Session): Promise<string[]> {
      const { account, call } = session;
      const token = await unlessAborted(account.tokens.get(), call.signal);
      if (account.ownAddresses?.token === token) return account.ownAddresses.addresses;
      const addresses = (await listSendAs(session))
        .toSorted((a, b) => Number(b.isPrimary) - Number(a.isPrimary))
        .map(({ address }) => address);
      account.ownAddresses = { token, addresses };
      return addresses;
    },
  },
};

async function getProfile(session: Session): Promise<Profile> {
  const { emailAddress, historyId, ...totals } = await read(session, {
    endpoint: PROFILE_GET,
    reply: GmailProfile,
  });
  return { address: emailAddress, position: historyId, ...totals };
}
