import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test.each([
    ["thread", [true, true]],
    ["message", [true, false]],
  ])(
    "a %s goes to Trash and comes back, with word that it is not in the inbox",
    async (kind, expected) => {
      const { sandbox, connect } = await testRig();
      const first = await sandbox.mailbox.deliver({ text: "One" });
      const second = await sandbox.mailbox.deliver({ text: "Two" }, { threadId: first.threadId });
      const inTrash = () =>
        [first, second].map(({ id }) => sandbox.mailbox.labelNames(id).includes("TRASH"));
      const writer = await connect("gmail-write", { upstream });
      const args = { [`${kind}Id`]: first.id };

      expect(await writer.call(`trash_${kind}`, args)).toEqual({ status: "trashed" });
      expect(inTrash()).toEqual(expected);
      expect(await writer.call(`untrash_${kind}`, args)).toEqual({
        status: "untrashed",
        inInbox: false,
        note: expect.stringContaining("add INBOX"),
      });
      expect(inTrash()).toEqual([false, false]);
    },
  );
});
