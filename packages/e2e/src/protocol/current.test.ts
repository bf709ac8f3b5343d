import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { CURRENT_REVISION, envelope, Wire } from "@triptych-mcp/harness/wire";
import { expect, test } from "vitest";

const YES = { confirm: { action: "accept", content: { confirm: true } } };
const textOf = ({ result }) => JSON.parse(result.content[0].text);

async function setUp(flags = ["--confirm"], options = {}) {
  const rig = await testRig(options);
  const start = () => new Wire(rig.start("gmail-send", { flags }));
  const wire = start();
  return {
    rig,
    wire,
    start,
    ask: async (args = email()) => (await wire.call("send_email", args)).result.requestState,
    answer: (requestState, inputResponses = YES, args = email()) =>
      wire.call("send_email", args, { requestState, inputResponses }),
  };
}

test("a call needs no handshake or probe, and a handshake may still follow a probe", async () => {
  const { rig, wire } = await setUp([]);
  const _meta = { "io.modelcontextprotocol/serverInfo": { name: "gmail-send" } };
  const kept = { resultType: "complete", ttlMs: expect.any(Number), cacheScope: "private", _meta };
  expect((await wire.call("send_email", email())).result).toMatchObject({
    resultType: "complete",
    structuredContent: { status: "sent" },
    _meta,
  });
  expect((await wire.request("server/discover", envelope())).result).toMatchObject({
    ...kept,
    supportedVersions: [CURRENT_REVISION],
    capabilities: { tools: {} },
    instructions: expect.any(String),
  });
  const { result } = await wire.request("tools/list", envelope());
  expect(result).toMatchObject(kept);
  expect((await wire.initialize()).result.protocolVersion).toBe("2025-11-25");
  expect((await wire.request("tools/list")).result).toEqual({ tools: result.tools });
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});

test("an unknown revision, a broken envelope and a call without an id run nothing", async () => {
  const { rig, wire } = await setUp([]);
  const call = { name: "send_email", arguments: email() };
  const errorOf = async (more) => (await wire.request("tools/call", { ...call, ...more })).error;
  expect(await errorOf(envelope("2027-01-01"))).toMatchObject({
    code: -32022,
    data: { supported: [CURRENT_REVISION], requested: "2027-01-01" },
  });
  for (const broken of [envelope(20260728), envelope(CURRENT_REVISION, null), {}]) {
    expect((await errorOf(broken)).code).toBe(-32602);
  }
  expect((await errorOf({ ...envelope(), name: "other" })).code).toBe(-32602);
  expect((await wire.request("ping", envelope())).error.code).toBe(-32601);
  wire.send({ method: "tools/call", params: { ...call, ...envelope() } });
  wire.server.child.stdin.end();
  await wire.server.exited;
  expect(rig.sandbox.requests).toEqual([]);
});

test("a client that cannot be asked is told which capability it lacks", async () => {
  const { rig, wire } = await setUp();
  for (const capabilities of [{}, { elicitation: { url: {} } }]) {
    const { error } = await wire.call("send_email", email(), envelope(undefined, capabilities));
    expect(error).toMatchObject({
      code: -32021,
      data: { requiredCapabilities: { elicitation: {} } },
    });
  }
  expect(rig.sandbox.requests).toEqual([]);
});

test("only the one answer to the one question about these very arguments sends", async () => {
  const { rig, wire, start, ask, answer } = await setUp();
  const refused = { error: { code: -32602 } };
  const askedAgain = { result: { resultType: "input_required" } };

  expect(await answer(undefined)).toMatchObject(askedAgain);
  expect(await answer(await ask(), {})).toMatchObject(askedAgain);
  expect(await answer(await ask(), { confirm: true })).toMatchObject(askedAgain);
  for (const state of ["invented", "", 7, {}, `${await ask()}A`, (await ask()).slice(1)]) {
    expect(await answer(state)).toMatchObject(refused);
  }
  for (const change of [{ body: "Noon!" }, { to: ["ann@example.com"] }, { threadId: "a" }]) {
    const state = await ask();
    expect(await answer(state, YES, email(change))).toMatchObject(refused);
    expect(await answer(state)).toMatchObject(refused);
  }
  const declined = await ask();
  const no = { confirm: { action: "decline", content: { confirm: true } } };
  expect(textOf(await answer(declined, no)).category).toBe("declined");
  expect(await answer(declined)).toMatchObject(refused);

  const retry = { requestState: await ask(), inputResponses: YES };
  expect(await start().call("send_email", email(), retry)).toMatchObject(refused);

  const { id, result } = await wire.call("send_email", email());
  wire.send({ method: "notifications/cancelled", params: { requestId: id } });
  expect(await answer(result.requestState)).toMatchObject(refused);
  expect(rig.sandbox.requests).toEqual([]);

  const state = await ask();
  const reordered = Object.fromEntries(Object.entries(email()).reverse());
  const [first, second] = await Promise.all([answer(state, YES, reordered), answer(state)]);
  expect([textOf(first), second]).toMatchObject([{ status: "sent" }, refused]);
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});

test("an open question is in no journal, and the guards run again after its answer", async () => {
  const { rig, ask, answer } = await setUp(["--confirm", "--max-sends-per-hour", "1"]);
  const other = email({ body: "Other" });
  const states = [await ask(), await ask(), await ask(other)];
  expect(textOf(await answer(states[0]))).toEqual({ status: "sent" });
  expect(textOf(await answer(states[1])).category).toBe("duplicate_send");
  expect(textOf(await answer(states[2], YES, other)).outcome).toBe("not_applied");
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});

test("each way of not confirming is named", async () => {
  const { rig, ask, answer } = await setUp(["--confirm"], { movableClock: true });
  for (const [confirm, afterMs, words] of [
    [{ action: "decline" }, 5000, "declined, so nothing was sent. Ask what to change"],
    [{ action: "decline" }, 0, "may be unable to ask"],
    [{ action: "cancel" }, 0, "was cancelled"],
    [{ action: "accept", content: { confirm: false } }, 0, "accepted with its box"],
    [{ action: "accept", content: { confirm: "true" } }, 0, "accepted with its box"],
    [{ action: "accept" }, 0, "accepted with its box"],
  ]) {
    const state = await ask();
    rig.clock.advance(afterMs);
    expect(textOf(await answer(state, { confirm }))).toMatchObject({
      category: "declined",
      message: expect.stringContaining(words),
    });
  }
  expect(rig.sandbox.requests).toEqual([]);
});

test("abandoned questions take no call's place, make way for new ones, and hold up no exit", async () => {
  const { rig, wire, ask, answer } = await setUp();
  const oldest = await ask();
  const waiting = await Promise.all(
    Array.from({ length: 300 }, (_, index) => ask(email({ body: `Small ${index}` }))),
  );
  expect(textOf(await answer(oldest))).toEqual({ status: "sent" });

  const large = (index) => email({ body: `${index} `.padEnd(100_000, "語") });
  let newest;
  for (let index = 0; index < 20; index++) newest = await ask(large(index));
  expect(textOf(await answer(waiting[0], YES, email({ body: "Small 0" })))).toMatchObject({
    category: "declined",
    message: expect.stringContaining("did not answer in time"),
  });
  expect(textOf(await answer(newest, YES, large(19)))).toEqual({ status: "sent" });
  wire.server.child.stdin.end();
  expect(await wire.server.exited).toMatchObject({ code: 0, stderr: "" });
  expect(rig.sandbox.mailbox.sent()).toHaveLength(2);
}, 60_000);

test("a question that was given up keeps none of its arguments in memory", async () => {
  const rig = await testRig();
  // 150 of these bodies are 30 MB.
  const env = { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --max-old-space-size=32` };
  const wire = new Wire(rig.start("gmail-send", { flags: ["--confirm"], env }));
  for (let index = 0; index < 150; index++) {
    const { result } = await wire.call(
      "send_email",
      email({ body: `${index}語`.padEnd(100_000, "a") }),
    );
    expect(result.resultType).toBe("input_required");
  }
});

test("a cancelled call stops, and is not answered", async () => {
  const rig = await testRig();
  const wire = new Wire(rig.start("gmail-read", { flags: ["--log", "--timeout", "3600"] }));
  const onHit = () => wire.send({ method: "notifications/cancelled", params: { requestId: 0 } });
  rig.sandbox.faults.inject({ on: "labels.list", reply: "hang", onHit });
  wire.send({ id: 0, method: "tools/call", params: { name: "list_labels", ...envelope() } });
  await wire.server.waitFor(/"category":"declined"/);
  await wire.request("tools/list", envelope());
  expect(wire.heard.map(({ id }) => id)).toEqual(["r1"]);
});

test("the SDK is loaded only once an earlier revision is spoken", async () => {
  const rig = await testRig();
  const sdkWasLoaded = async (speak) => {
    const folder = mkdtempSync(join(rig.home, "coverage-"));
    const wire = new Wire(rig.start("gmail-read", { env: { NODE_V8_COVERAGE: folder } }));
    await speak(wire);
    wire.server.child.stdin.end();
    await wire.server.exited;
    const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
    const files = result.map(({ url }) => url).filter((url) => url.startsWith("file:"));
    return files.some((url) => readFileSync(new URL(url), "utf8").includes("MCP error "));
  };
  expect(await sdkWasLoaded((wire) => wire.call("list_labels", {}))).toBe(false);
  expect(await sdkWasLoaded((wire) => wire.initialize())).toBe(true);
});
