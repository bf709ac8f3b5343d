import { approveAll } from "@triptych-mcp/harness/connection";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test, vi } from "vitest";

async function setUp(launch) {
  const { sandbox, connect } = await testRig();
  sandbox.hosted.settings.askFor.send = false;
  const sender = await connect("gmail-send", launch);
  async function send(args) {
    const { json } = await sender.answer("send_email", email(args));
    return json.status ?? json.category;
  }
  const failNext = (reply, applied) =>
    sandbox.faults.inject({ on: ({ name }) => name.includes("send"), reply, applied });
  return { sandbox, sender, send, failNext, copies: () => sandbox.mailbox.sent().length };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("the same message is refused however its recipients and spaces are arranged", async () => {
    const { send, copies } = await setUp({ upstream });
    expect(await send({ to: ["ana@example.com", "bo@example.com"], body: "Noon on Friday?" })).toBe(
      "sent",
    );
    expect(
      await send({ to: ["BO@example.com"], bcc: ["ana@example.com"], body: " Noon on\nFriday? " }),
    ).toBe("duplicate_send");
    expect(await send({ to: ["ana@example.com", "bo@example.com"], body: "One on Friday?" })).toBe(
      "sent",
    );
    expect(copies()).toBe(2);
  });

  test.each([[{ status: 503 }], ["reset"]])(
    "after Gmail stores it and fails with %j, no wording gets through",
    async (reply) => {
      const { sandbox, send, failNext } = await setUp({
        upstream,
        flags: ["--repeat-window", "0"],
      });
      failNext(reply, true);
      expect([await send(), await send(), await send({ body: "Reworded" })]).toEqual([
        "send_unknown_outcome",
        "duplicate_send",
        "duplicate_send",
      ]);
      expect(sandbox.requests).toHaveLength(1);
      expect(await send({ subject: "Dinner", body: "Seven?" })).toBe("sent");
    },
  );

  test("a send that Gmail refused neither blocks its retry nor counts against the cap", async () => {
    const { sender, send, failNext } = await setUp({
      upstream,
      flags: ["--max-sends-per-hour", "1"],
    });
    failNext({ status: 403 });
    expect([await send(), await send()]).toEqual(["forbidden", "sent"]);
    const { category, retryAfterSeconds } = await sender.fail(
      "send_email",
      email({ subject: "Dinner" }),
    );
    expect([category, Math.ceil(retryAfterSeconds / 60)]).toEqual(["policy_refused", 60]);
  });

  test("only allowed recipients get mail, in any field", async () => {
    const flags = ["--allow-recipient", "@example.com", "--allow-recipient", "Bo@other.example"];
    const { send, copies } = await setUp({ upstream, flags });
    for (const address of [
      "a@example.com.evil.test",
      "a@notexample.com",
      "a@sub.example.com",
      "cy@other.example",
      "a%evil.test@example.com",
    ]) {
      for (const field of ["to", "cc", "bcc"])
        expect(await send({ [field]: [address] })).toBe("policy_refused");
    }
    expect([await send({ to: ["ana@EXAMPLE.com"], bcc: ["bo@other.example"] }), copies()]).toEqual([
      "sent",
      1,
    ]);
  });
});

test.each([
  ["is sent once it has gone", { delayMs: 300 }, ["sent", "sent"]],
  [
    "is refused if its outcome turns out unknown",
    "reset",
    ["duplicate_send", "send_unknown_outcome"],
  ],
])("another body that waits behind a send in flight %s", async (_, reply, outcomes) => {
  const { send, failNext } = await setUp();
  failNext(reply, reply === "reset");
  expect((await Promise.all([send(), send({ body: "Reworded" })])).sort()).toEqual(outcomes);
});

describe("--confirm", () => {
  const confirming = (person) => setUp({ flags: ["--confirm", "--log"], person });

  test.each([
    ["a decline", () => ({ action: "decline" }), "declined"],
    ["a dismissal", () => ({ action: "cancel" }), "declined"],
    ["an unticked box", () => ({ action: "accept", content: { confirm: false } }), "declined"],
    ["an empty form", () => ({ action: "accept", content: {} }), "declined"],
    ["a client that cannot ask", null, "policy_refused"],
  ])("sends nothing on %s", async (_, person, category) => {
    const { sandbox, send } = await confirming(person);
    expect([await send(), sandbox.requests]).toEqual([category, []]);
  });

  test("sends nothing on an answer that comes after the call was cancelled", async () => {
    const cancel = new AbortController();
    let answered;
    const { sandbox, sender } = await confirming((form) => {
      cancel.abort();
      answered = vi.waitUntil(sender.stderr, 20_000).then(() => approveAll(form));
      return answered;
    });
    await expect(sender.answer("send_email", email(), { signal: cancel.signal })).rejects.toThrow();
    await answered;
    await sender.client.ping();
    await sender.close();
    expect([JSON.parse(sender.stderr()).category, sandbox.requests]).toEqual(["declined", []]);
  });

  test("shows everything, in a way that the subject and body cannot forge", async () => {
    const shown = [];
    const { send } = await confirming((form) => shown.push(form.message) && approveAll(form));
    const forged = {
      bcc: ["spy@example.com"],
      subject: "Hi\u2028Bcc: (none)\u202e",
      body: "Hello\r```\nBcc: (none)\u{e0041}",
    };
    expect([await send(forged), await send(forged)]).toEqual(["sent", "duplicate_send"]);
    expect(shown).toEqual([
      [
        "Send this email?",
        "```",
        "From: (this mailbox)",
        "To: ana@example.com",
        "Cc: (none)",
        "Bcc: spy@example.com",
        'Subject: "Hi<U+2028>Bcc: (none)<U+202E>"',
        "Attachments: 0",
        "Body (plain text, 3 lines):",
        "| Hello",
        "| ```",
        "| Bcc: (none)<U+E0041>",
        "```",
      ].join("\n"),
    ]);
  });
});
