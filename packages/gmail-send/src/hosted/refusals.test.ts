import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

/** A sender that Google no longer asks about, as after "always allow". */
async function trustedSender() {
  const rig = await testRig();
  rig.sandbox.hosted.settings.askFor.send = false;
  rig.sandbox.hosted.settings.errorReasons = false;
  return { ...rig, sender: await rig.connect("gmail-send", { upstream: "hosted" }) };
}

test.each([
  ["Offer declined", 'Internal error on "Offer declined"'],
  ["New administrator policy", 'Internal error on "New administrator policy"'],
  ["Lunch", "A backend declined to confirm the request"],
])("an error that only sounds like a refusal frees no second send: %s", async (subject, text) => {
  const { sandbox, sender } = await trustedSender();
  const result = { isError: true, content: [{ type: "text", text }] };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, result });
  sandbox.faults.inject({ on: "hosted.send_message", applied: true, reply: { status: 200, body } });

  const send = () => sender.fail("send_email", email({ subject }));
  expect(await send()).toMatchObject({ category: "send_unknown_outcome" });
  expect(await send()).toMatchObject({ category: "duplicate_send" });
  expect(sandbox.mailbox.sent()).toHaveLength(1);
});

test("an administrator's block is still known by its words alone", async () => {
  const { sandbox, sender } = await trustedSender();
  sandbox.hosted.settings.adminBlocks = ["send_message"];
  expect(await sender.fail("send_email", email())).toMatchObject({
    category: "forbidden",
    outcome: "not_applied",
  });
});
