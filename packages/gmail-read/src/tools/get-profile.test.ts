import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

test("the profile has the address, its aliases and the totals", async () => {
  const { sandbox, connect } = await testRig();
  const { threadId } = await sandbox.mailbox.deliver({ text: "One" });
  await sandbox.mailbox.deliver({ text: "Two" }, { threadId });
  expect(await (await connect("gmail-read")).call("get_profile")).toEqual({
    address: OWNER.address,
    aliases: OWNER.aliases,
    sendAs: expect.any(Array),
    messagesTotal: 2,
    threadsTotal: 1,
  });
});

test("an alias that awaits verification is not offered", async () => {
  const { sandbox, connect } = await testRig();
  const sendAs = [
    { sendAsEmail: OWNER.address },
    { sendAsEmail: "new@example.com", verificationStatus: "pending" },
  ];
  sandbox.faults.inject({
    on: "sendAs.list",
    reply: { status: 200, body: JSON.stringify({ sendAs }) },
  });
  expect(await (await connect("gmail-read")).call("get_profile")).not.toHaveProperty("aliases");
});
