import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { builtCommand, FULL_SCOPES } from "@triptych-mcp/harness/commands";
import { approveAll } from "@triptych-mcp/harness/connection";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { CURRENT_REVISION } from "@triptych-mcp/harness/wire";
import { expect, onTestFinished, test } from "vitest";

const MODES = [
  ["legacy", "2025-11-25"],
  ["auto", CURRENT_REVISION],
  [{ pin: CURRENT_REVISION }, CURRENT_REVISION],
];

/** Each gives a function that makes a transport for one more client. */
const WAYS = {
  stdio(rig, server, flags) {
    const env = { ...rig.env, GMAIL_OAUTH_BEARER: rig.sandbox.oauth.bearer(FULL_SCOPES[server]) };
    const args = [builtCommand(server), ...flags];
    return () => new StdioClientTransport({ command: process.execPath, args, env });
  },
  async HTTP(rig, server, flags) {
    const env = { GMAIL_MCP_HTTP_TOKEN: "sesame" };
    const running = rig.start(server, { flags: ["--listen", "127.0.0.1:0", ...flags], env });
    const url = new URL(await running.waitFor(/http:\S+\/mcp/));
    const requestInit = { headers: { authorization: "Bearer sesame" } };
    return () => new StreamableHTTPClientTransport(url, { requestInit });
  },
};

async function connect(transport, mode, person = approveAll) {
  const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } };
  const client = new Client({ name: "test", version: "1" }, options);
  client.setRequestHandler("elicitation/create", ({ params }) => person(params));
  await client.connect(transport);
  onTestFinished(() => client.close());
  await client.listTools();
  const call = async (name, args, options) =>
    JSON.parse((await client.callTool({ name, arguments: args }, options)).content[0].text);
  return { client, call };
}

test.each(Object.keys(WAYS))(
  "over %s it searches, drafts and sends with --confirm, in each of its modes",
  async (way) => {
    const rig = await testRig({ movableClock: true });
    const { mailbox } = rig.sandbox;
    await mailbox.deliver({ subject: "Invoice", text: "Due Friday" });
    const transports = await Promise.all([
      WAYS[way](rig, "gmail-read", []),
      WAYS[way](rig, "gmail-write", []),
      WAYS[way](rig, "gmail-send", ["--confirm"]),
    ]);
    const shown = [];
    function slowPerson(form) {
      shown.push(form.message);
      rig.clock.advance(65_000);
      return approveAll(form);
    }
    for (const [index, [mode, revision]] of MODES.entries()) {
      const [reader, writer, sender] = await Promise.all(
        transports.map((transport) => connect(transport(), mode, slowPerson)),
      );
      expect(sender.client.getNegotiatedProtocolVersion()).toBe(revision);
      expect(sender.client.getServerVersion().name).toBe("gmail-send");
      const { threads } = await reader.call("search_threads", { query: "invoice" });
      expect(threads).toMatchObject([{ subject: "Invoice" }]);
      expect((await writer.call("create_draft", { body: "Hi" })).status).toBe("draft_saved");
      const body = `Letter ${index}`;
      expect(await sender.call("send_email", email({ body }))).toEqual({ status: "sent" });
      expect(shown[index]).toContain(body);
    }
    expect([shown.length, mailbox.sent().length, mailbox.store.drafts.size]).toEqual([3, 3, 3]);
  },
  120_000,
);

test.each(Object.keys(WAYS))(
  "over %s the current revision relays our question and then Google's, and a refusal of either",
  async (way) => {
    const rig = await testRig();
    const transport = await WAYS[way](rig, "gmail-send", ["--confirm", "--upstream", "hosted"]);
    const asked = [];
    let refused = "approval_choice";
    const sender = await connect(transport(), { pin: CURRENT_REVISION }, (form) => {
      asked.push(...form.requestedSchema.required);
      return asked.at(-1) === refused ? { action: "decline" } : approveAll(form);
    });
    expect((await sender.call("send_email", email())).category).toBe("declined");
    expect(rig.sandbox.mailbox.sent()).toEqual([]);
    refused = undefined;
    expect(await sender.call("send_email", email())).toEqual({ status: "sent" });
    expect(asked).toEqual(["confirm", "approval_choice", "confirm", "approval_choice"]);
    expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  },
);

test.each(Object.keys(WAYS))("over %s the current revision reports progress", async (way) => {
  const rig = await testRig();
  const threadIds = rig.sandbox.mailbox.fill(3).map(({ threadId }) => threadId);
  const transport = await WAYS[way](rig, "gmail-write", []);
  const writer = await connect(transport(), { pin: CURRENT_REVISION });
  const seen = [];
  const onprogress = ({ progress }) => seen.push(progress);
  await writer.call("modify_labels", { threadIds, addLabels: ["STARRED"] }, { onprogress });
  expect(seen[0]).toBeGreaterThan(0);
});
