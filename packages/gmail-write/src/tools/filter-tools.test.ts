import { Call } from "@triptych-mcp/core/base";
import { Account } from "@triptych-mcp/core/google";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { filters } from "../rest/filters.ts";

const WITH_FILTERS = {
  flags: ["--with", "filters"],
  scopes: ["gmail.modify", "gmail.settings.basic"],
};
const QUERY = "from:news@example.com";

async function setUp() {
  const { sandbox, connect } = await testRig();
  const writer = await connect("gmail-write", WITH_FILTERS);
  return { sandbox, mailbox: sandbox.mailbox, writer };
}

test("a filter is made once, and can be deleted", async () => {
  const { mailbox, writer } = await setUp();
  const label = mailbox.createLabel("News");
  const args = { query: QUERY, addLabel: "news", skipInbox: true, markRead: true };
  const { filterId } = await writer.call("create_filter", args);
  expect((await writer.fail("create_filter", args)).category).toBe("conflict");
  expect(mailbox.filters.all).toEqual([
    {
      id: filterId,
      criteria: { query: QUERY },
      action: { addLabelIds: [label.id], removeLabelIds: ["INBOX", "UNREAD"] },
    },
  ]);
  await writer.call("delete_filter", { filterId });
  expect(mailbox.filters.all).toEqual([]);
  expect((await writer.fail("delete_filter", { filterId })).category).toBe("not_found");
});

test("no filter is made that discards, forwards, matches everything or does nothing", async () => {
  const { sandbox, writer } = await setUp();
  for (const args of [
    ...["TRASH", "trash", " Spam ", "SENT", "INBOX"].map((addLabel) => ({
      addLabel,
      createMissing: true,
    })),
    { skipInbox: true, forward: "eve@example.com" },
    { skipInbox: true, query: " " },
    ...["()", "from:", 'from:"" offer', "(list:)", "from:(a@example.com", 'subject:"Sale'].map(
      (query) => ({ skipInbox: true, query }),
    ),
    ...["offer -sender:boss", "form:news", "NOT from:boss", "from:news older_than:7d"].map(
      (query) => ({
        addLabel: "News",
        createMissing: true,
        query,
      }),
    ),
    { skipInbox: true, query: "x".repeat(1501) },
    { skipInbox: false, markRead: false, addLabel: "" },
  ]) {
    const failure = await writer.fail("create_filter", { query: QUERY, ...args });
    expect(failure.category).toBe("invalid_input");
  }
  expect(sandbox.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.each([
  { addLabelIds: ["TRASH"] },
  { addLabelIds: ["spam"] },
  { addLabelIds: ["Label_1", "TRASH"] },
  { forward: "eve@example.com" },
])("the HTTP layer refuses the action %j", async (harmful) => {
  const { endpoints, run } = filters.createFilter;
  const call = new Call(60, { cancelled: new AbortController().signal });
  const session = { account: new Account(), call, endpoints };
  const action = { addLabelIds: [], removeLabelIds: ["INBOX"], ...harmful };
  await expect(run(session, QUERY, action)).rejects.toMatchObject({ category: "policy_refused" });
  call.end();
});

test("a filter that could not be made again is kept", async () => {
  const { mailbox, writer } = await setUp();
  const archive = { removeLabelIds: ["INBOX"] };
  const criteria = { from: "news@example.com" };
  for (const rule of [
    { criteria, action: { ...archive, forward: "counsel@example.com" } },
    { criteria, action: { addLabelIds: ["TRASH"] } },
    { criteria, action: { removeLabelIds: ["SPAM"] } },
    { criteria, action: { addLabelIds: ["STARRED", "IMPORTANT"] } },
    { criteria: { ...criteria, newCondition: true }, action: archive },
  ]) {
    const { id: filterId } = mailbox.filters.add(rule);
    expect((await writer.fail("delete_filter", { filterId })).category).toBe("policy_refused");
  }
  await writer.call("delete_filter", {
    filterId: mailbox.filters.add({ criteria, action: archive }).id,
  });
  expect(mailbox.filters.all).toHaveLength(5);
});

test("Gmail's limit on filters is a refusal, and a label made for a failed filter is named", async () => {
  const { sandbox, mailbox, writer } = await setUp();
  const args = { query: QUERY, addLabel: "News", createMissing: true };
  sandbox.faults.inject({ on: "filters.create", reply: { status: 400 } });
  expect(await writer.fail("create_filter", args)).toMatchObject({ createdLabels: 1 });
  while (mailbox.filters.all.length < 1000)
    mailbox.filters.add({ criteria: { query: "a" }, action: {} });
  expect(await writer.fail("create_filter", args)).toMatchObject({
    category: "rejected",
    outcome: "not_applied",
  });
});

test("only --with filters adds the tools and their scope, and only to the full profile over REST", async () => {
  const rig = await testRig();
  const manifest = (...flags) => rig.run("gmail-write", ["manifest", ...flags]);
  const { stdout: plain } = await manifest();
  expect(plain).not.toMatch(/settings\.basic|filter/);
  expect(JSON.parse((await manifest(...WITH_FILTERS.flags)).stdout).scopes).toEqual(
    WITH_FILTERS.scopes.map((scope) => `https://www.googleapis.com/auth/${scope}`),
  );
  for (const flags of [
    ["--profile", "labels"],
    ["--profile", "drafts"],
    ["--upstream", "hosted"],
  ]) {
    expect((await manifest(...WITH_FILTERS.flags, ...flags)).stderr).toContain("Leave out --with");
  }

  const writer = await rig.connect("gmail-write", {
    flags: WITH_FILTERS.flags,
    credential: "refresh",
  });
  const failure = await writer.fail("create_filter", { query: QUERY, skipInbox: true });
  expect(failure.message).toMatch(/login.*--with filters/);
});
