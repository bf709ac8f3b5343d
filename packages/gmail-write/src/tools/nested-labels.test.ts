import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

async function setUp(existing, launch) {
  const { sandbox, connect } = await testRig();
  for (const name of existing) sandbox.mailbox.createLabel(name);
  const names = () =>
    sandbox.mailbox
      .labels()
      .flatMap(({ type, name }) => (type === "user" ? name : []))
      .sort();
  return { sandbox, names, writer: await connect("gmail-write", launch) };
}

test.each(UPSTREAMS)("over %s, parents are made and children follow", async (upstream) => {
  const existing = ["Clients", "Clients/Acme", "Clients/Acme/2026", "Clientside"];
  const { writer, names } = await setUp(existing, { upstream });
  expect(await writer.call("create_label", { name: "Trips/Norway/Oslo" })).toMatchObject({
    status: "created",
    parentsCreated: 2,
  });
  expect(
    await writer.call("update_label", { name: "Clients", new_name: "Work/Customers" }),
  ).toMatchObject({ status: "updated", parentsCreated: 1, childrenRenamed: 2 });
  expect(names()).toEqual([
    "Clientside",
    ...["Trips", "Trips/Norway", "Trips/Norway/Oslo"],
    ...["Work", "Work/Customers", "Work/Customers/Acme", "Work/Customers/Acme/2026"],
  ]);
});

test("a name that cannot work is refused before anything changes", async () => {
  const { sandbox, writer } = await setUp(["A", `A/${"x".repeat(150)}`, "A/b", "C/B"]);
  for (const [tool, args, category] of [
    ["create_label", { name: "c/b" }, "conflict"],
    ["update_label", { name: "A", new_name: "C" }, "conflict"],
    ["update_label", { name: "A", new_name: "A/inner" }, "invalid_input"],
    ["update_label", { name: "A", new_name: "y".repeat(60) }, "invalid_input"],
  ]) {
    expect(await writer.fail(tool, args)).toMatchObject({ category, outcome: "not_applied" });
  }
  expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
});

test("only what can be a label's name is made a parent", async () => {
  const { writer, names } = await setUp(["trips"]);
  for (const name of ["Trips/Oslo", "In / out", "Inbox/Later"]) {
    await writer.call("create_label", { name });
  }
  expect(names()).toEqual(["In / out", "Inbox/Later", "Trips/Oslo", "trips"]);
});

test("a rename that stops half-way says so, and the same call finishes it", async () => {
  const { sandbox, writer, names } = await setUp(["A", "A/1", "A/2"]);
  const rename = { name: "A", new_name: "B" };
  sandbox.faults.inject({ on: "labels.patch", skip: 1, reply: { status: 403 } });
  expect(await writer.call("update_label", rename)).toMatchObject({
    status: "partial",
    name: "A",
    childrenRenamed: 1,
  });
  sandbox.faults.inject({ on: "labels.patch", skip: 1, reply: { status: 500 } });
  expect(await writer.fail("update_label", rename)).toMatchObject({
    outcome: "unknown",
    childrenRenamed: 1,
  });
  await writer.call("update_label", rename);
  expect(names()).toEqual(["B", "B/1", "B/2"]);
});

test("profile labels makes one change for each call, and its descriptions say so", async () => {
  const launch = { flags: ["--profile", "labels"], scopes: ["gmail.labels"] };
  const { writer, names } = await setUp(["A", "A/1"], launch);
  await writer.call("create_label", { name: "Trips/Oslo" });
  await writer.call("update_label", { name: "A", new_name: "B" });
  expect(names()).toEqual(["A/1", "B", "Trips/Oslo"]);
  const { tools } = await writer.client.listTools();
  expect(tools.slice(0, 2).map(({ description }) => /one label/.test(description))).toEqual([
    true,
    true,
  ]);
});
