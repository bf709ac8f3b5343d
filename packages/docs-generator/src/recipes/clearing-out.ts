import assert from "node:assert/strict";
import type { Mailbox } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Recipe } from "./recipe.ts";
import { Arguments, Prepared, status } from "./results.ts";
import { lastSent } from "./sample.ts";

const SHOP = "news@warpandweft.example";

function labelsOfShopMail(mailbox: Mailbox): string[][] {
  const fromShop = mailbox.messages().filter(({ parsed }) => parsed.from?.text.includes(SHOP));
  return fromShop.map(({ labelIds }) => labelIds.toSorted());
}

export const leaveList: Recipe = {
  title: "Leave a mailing list",
  request: "Who sends me the most offers? Take me off their list.",
  async run({ say, call, pass, mailbox }) {
    const Sender = v.object({ address: v.literal(SHOP), unsubscribeMessageId: v.string() });
    const { senders } = await call(
      "list_senders",
      { query: "category:promotions", top: 1 },
      v.object({ senders: v.strictTuple([Sender]) }),
    );
    say(
      "This list can be [left by mail](sending.md#leaving-a-list), so the reader builds that mail.",
    );
    const { unsubscribeMessageId } = senders[0];
    const prepared = await call("prepare_send", { unsubscribeMessageId }, Prepared);
    await pass("send_email", "arguments", prepared.arguments, status("sent"));
    assert.equal(lastSent(mailbox).parsed.subject, "leave-5521");
  },
};

export const archiveAll: Recipe = {
  title: "Archive in bulk and undo it",
  request: "Archive everything from Warp and Weft, and mark it as read. No, put it back.",
  async run({ say, call, pass, mailbox }) {
    const before = labelsOfShopMail(mailbox);
    assert.equal(before.length, 5);
    const Counted = v.object({ count: v.literal(5), query: v.string() });
    const { count, query } = await call("count_messages", { query: `from:${SHOP}` }, Counted);

    say(
      "The same call works for up to 10,000 messages. If more than `maxCount` match, nothing changes.",
    );
    const change = { query, maxCount: count, removeLabels: ["INBOX", "UNREAD"] };
    const { undo } = await call("modify_labels", change, v.object({ undo: v.array(Arguments) }));
    assert(labelsOfShopMail(mailbox).every((labels) => !labels.includes("INBOX")));

    say("Each item of `undo` is the arguments of a call that reverses the change.");
    for (const [index, step] of undo.entries()) {
      await pass("modify_labels", `undo[${index}]`, step, status("applied"));
    }
    assert.deepEqual(labelsOfShopMail(mailbox), before);
  },
};
