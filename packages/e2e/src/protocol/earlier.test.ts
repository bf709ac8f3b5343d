import { email, testRig } from "@triptych-mcp/harness/testing";
import { Wire } from "@triptych-mcp/harness/wire";
import { expect, test } from "vitest";

test.each([0, ""])("a send with id %j that is cancelled, then confirmed, stays", async (id) => {
  const rig = await testRig();
  const wire = new Wire(rig.start("gmail-send", { flags: ["--confirm"] }));
  await wire.initialize();
  wire.send({ id, method: "tools/call", params: { name: "send_email", arguments: email() } });
  const question = await wire.waitFor(({ method }) => method === "elicitation/create");
  expect(question.id).toBeTruthy();
  wire.send({ method: "notifications/cancelled", params: { requestId: id } });
  wire.send({ id: question.id, result: { action: "accept", content: { confirm: true } } });
  const withdrawal = await wire.waitFor(({ method }) => method === "notifications/cancelled");
  expect(withdrawal.params.requestId).toBe(question.id);
  wire.server.child.stdin.end();
  await wire.server.exited;
  expect(rig.sandbox.requests).toEqual([]);
  expect(wire.heard.filter((message) => message.id === id)).toEqual([]);
});

test("a client that answers a question with an error is not taken for a slow person", async () => {
  const wire = new Wire((await testRig()).start("gmail-send", { flags: ["--confirm"] }));
  await wire.initialize();
  const call = wire.request("tools/call", { name: "send_email", arguments: email() });
  const { id } = await wire.waitFor(({ method }) => method === "elicitation/create");
  wire.send({ id, error: { code: -32601, message: "Method not found" } });
  expect(JSON.parse((await call).result.content[0].text)).toMatchObject({
    category: "declined",
    message: expect.stringContaining("may be unable to ask"),
  });
});

test("a batch is answered as one list, without its notifications", async () => {
  const wire = new Wire((await testRig()).start("gmail-read"));
  await wire.initialize("2025-03-26");
  wire.send([{ method: "notifications/initialized" }]);
  wire.send([
    { id: 1, method: "tools/call", params: { name: "list_labels" } },
    { method: "notifications/roots/list_changed" },
    { id: 2, method: "ping" },
    { id: 3, method: 3 },
  ]);
  expect(await wire.waitFor(Array.isArray)).toMatchObject([
    { id: 1, result: { structuredContent: { labels: expect.any(Array) } } },
    { id: 2, result: {} },
    { id: 3, error: { code: -32600 } },
  ]);
  wire.send([]);
  expect((await wire.waitFor(({ error }) => error)).error.code).toBe(-32600);
});

test("odd requests get what the specification says, in a few words", async () => {
  const wire = new Wire((await testRig()).start("gmail-read"));
  expect((await wire.request("initialize", {})).error.code).toBe(-32602);
  await wire.initialize();
  const call = (params) => wire.request("tools/call", { name: "list_labels", ...params });
  for (const params of [{ arguments: null }, { task: { ttl: 1000 } }]) {
    expect((await call(params)).result.structuredContent).toHaveProperty("labels");
  }
  for (const params of [{ arguments: [] }, { arguments: "{}" }, { name: 1 }, { _meta: 1 }]) {
    const { error } = await call(params);
    expect(error).toEqual({ code: -32602, message: expect.stringMatching(/^.{20,90}$/) });
  }
  expect((await wire.request("resources/list")).error.code).toBe(-32601);
  wire.send({ id: null, method: "ping" });
  expect(await wire.waitFor(({ error }) => error?.code === -32600)).not.toHaveProperty("id");
});
