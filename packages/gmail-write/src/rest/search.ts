import type { Session } from "@triptych-mcp/core/google";
import { findMessages, MESSAGES_LIST } from "@triptych-mcp/core/google/rest";

const MOST_LISTED = 10_000;

export const search = {
  findMessages: { endpoints: [MESSAGES_LIST], run: findMessages },

  /** In Spam and Trash too. Undefined if there are too many to list. */
  findThreadIds: {
    endpoints: [MESSAGES_LIST],
    async run(session: Session, q: string): Promise<string[] | undefined> {
      const found = await findMessages(session, { q, includeSpamTrash: true }, MOST_LISTED);
      return found.length > MOST_LISTED ? undefined : found.map(({ threadId }) => threadId);
    },
  },
};
