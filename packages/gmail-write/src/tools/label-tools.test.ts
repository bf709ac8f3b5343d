import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

async function setUp(upstream) {
  const { sandbox, connect } = await testRig();
  sandbox.mailbox.createLabel("Bills");
  const writer = await connect("gmail-write", {
    upstream,
    flags: ["--profile", "labels"],
    scopes: ["gmail.labels"],
  });
  return {
    sandbox,
    writer,
    own: () => sandbox.mailbox.labels().filter(({ type }) => type === "user"),
  };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("a label is created, then changed one field at a time", async () => {
    const { writer, own } = await setUp(upstream);
    expect(
      await writer.call("create_label", { name: "Trips/2026", message_list_visibility: "hide" }),
    ).toEqual({
      status: "created",
      name: "Trips/2026",
      label_list_visibility: "labelShow",
      message_list_visibility: "hide",
    });
    await writer.call("update_label", {
      name: "Trips/2026",
      label_list_visibility: "labelShowIfUnread",
    });
    expect(await writer.call("update_label", { name: "Trips/2026", new_name: "Travel" })).toEqual({
      status: "updated",
      name: "Travel",
      label_list_visibility: "labelShowIfUnread",
      message_list_visibility: "hide",
    });
    expect(own()).toMatchObject([
      { name: "Bills" },
      { name: "Travel", labelListVisibility: "labelShowIfUnread", messageListVisibility: "hide" },
    ]);
  });

  test("a name that is taken, a system's, inexact or malformed changes nothing", async () => {
    const { sandbox, writer } = await setUp(upstream);
    for (const [tool, args, category] of [
      ["create_label", { name: "Bills" }, "conflict"],
      ["create_label", { name: "INBOX" }, "invalid_input"],
      ["update_label", { name: "INBOX", new_name: "Post" }, "invalid_input"],
      ["update_label", { name: "Bills", new_name: "SENT" }, "invalid_input"],
      ["update_label", { name: "bills", new_name: "Post" }, "not_found"],
      ["update_label", { name: "Bills" }, "invalid_input"],
      ...["", " a", "a\tb", "a\nb", "x".repeat(201)].map((name) => [
        "create_label",
        { name },
        "invalid_input",
      ]),
    ]) {
      expect(await writer.fail(tool, args)).toMatchObject({ category, outcome: "not_applied" });
    }
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });
});

test("deleting a label takes it off its mail and keeps the mail", async () => {
  const { sandbox, writer, own } = await setUp("rest");
  const { id } = await sandbox.mailbox.deliver({ text: "Pay" }, { labels: ["Bills", "INBOX"] });
  expect(await writer.call("delete_label", { name: "Bills" })).toEqual({
    status: "deleted",
    name: "Bills",
  });
  expect([own(), sandbox.mailbox.labelNames(id)]).toEqual([[], ["INBOX"]]);
});

test.each([
  [[{ id: "L1", name: "Bills", type: "USER" }], "invalid_response"],
  [[{ id: "L1", name: "Bills" }], "invalid_response"],
  [["L1", "L2"].map((id) => ({ id, name: "Bills", type: "user" })), "conflict"],
])("nothing is deleted when Gmail lists %j", async (labels, category) => {
  const { sandbox, writer } = await setUp("rest");
  sandbox.faults.inject({
    on: "labels.list",
    reply: { status: 200, body: JSON.stringify({ labels }) },
  });
  expect(await writer.fail("delete_label", { name: "Bills" })).toMatchObject({ category });
  expect(sandbox.requests).toHaveLength(1);
});

test("a name that Gmail reserves is given as the cause", async () => {
  const { writer } = await setUp("rest");
  for (const [tool, args] of [
    ["create_label", { name: "Inbox" }],
    ["update_label", { name: "Bills", new_name: "Inbox" }],
  ]) {
    expect((await writer.fail(tool, args)).message).toMatch(/reserves that name/);
  }
});
