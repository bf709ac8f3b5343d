import { readdirSync } from "node:fs";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { testRig } from "@triptych-mcp/harness/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { callsOn } from "./calls.ts";

const PROFILES = [
  ["gmail-read", "full", ["gmail.readonly"]],
  ["gmail-write", "full", ["gmail.modify"]],
  ["gmail-write", "drafts", ["gmail.compose", "gmail.readonly"]],
  ["gmail-write", "labels", ["gmail.labels"]],
  ["gmail-send", "full", ["gmail.send"]],
  ["gmail-send", "plain", ["gmail.send"]],
];
const ADDITIVE = /^(send_email|create_label|create_drafts?|untrash_\w+)$/;

function* nodesOf(schema) {
  yield schema;
  for (const child of [schema.items ?? [], Object.values(schema.properties ?? {})].flat())
    yield* nodesOf(child);
}

describe.each(["rest", "hosted"])("over %s", (upstream) => {
  test.each(PROFILES)(
    "%s --profile %s is what it claims, and works on just %j",
    async (server, profile, scopes) => {
      const rig = await testRig();
      const flags = ["--profile", profile];
      const connection = await rig.connect(server, { flags, scopes, upstream });
      const { tools } = await connection.client.listTools();
      await expect(`${JSON.stringify(tools, null, 2)}\n`).toMatchFileSnapshot(
        `snapshots/${server}.${profile}.${upstream}.json`,
      );

      for (const { name, annotations, inputSchema, outputSchema, _meta } of tools) {
        const isRead = server === "gmail-read";
        expect(annotations).toEqual({
          readOnlyHint: isRead,
          idempotentHint: isRead,
          destructiveHint: !isRead && !ADDITIVE.test(name),
          openWorldHint: true,
        });
        expect(_meta).toEqual(
          name === "send_email" ? { "anthropic/requiresUserInteraction": true } : undefined,
        );
        for (const schema of [inputSchema, outputSchema ?? []].flat()) {
          new Ajv2020({ strict: true }).compile(schema);
          for (const node of nodesOf(schema)) {
            expect(node.type).toBeTypeOf("string");
            expect(
              Object.keys(node).filter((key) => /^(anyOf|oneOf|allOf|\$ref|const)$/.test(key)),
            ).toEqual([]);
            expect(node.pattern ?? "").not.toMatch(/\(\?<?[=!]/);
            expect(node.items !== undefined).toBe(node.type === "array");
          }
        }
      }

      const calls = await callsOn(rig.sandbox);
      for (const { name } of tools) await connection.call(name, calls[name]);
      const keepsJournal = server === "gmail-send" && profile === "full";
      expect(readdirSync(rig.home)).toEqual(keepsJournal ? [".config"] : []);

      const manifest = JSON.parse(
        (await rig.run(server, ["manifest", ...flags], { upstream })).stdout,
      );
      expect(manifest).toMatchObject({
        name: server,
        profile,
        scopes: scopes.map((scope) => `https://www.googleapis.com/auth/${scope}`),
        hosts: [
          `${upstream === "rest" ? "gmail" : "gmailmcp"}.googleapis.com`,
          "oauth2.googleapis.com",
        ],
        tools: tools.map(({ name, annotations }) => ({ name, annotations })),
      });
      const declared = manifest.endpoints.map(({ name }) => name);
      for (const { name, applied } of rig.sandbox.requests) {
        expect(declared).toContain(name.replace("hosted.", ""));
        if (server === "gmail-read") expect(applied).toBe(false);
      }
      expect(rig.sandbox.mailbox.sent()).toHaveLength(server === "gmail-send" ? 1 : 0);
    },
  );
});

test("each server states its effect, risk and idempotency", async () => {
  const rig = await testRig();
  const manifests = await Promise.all(
    SERVER_NAMES.map(async (name) => JSON.parse((await rig.run(name, ["manifest"])).stdout)),
  );
  expect(manifests.map(({ effect, risk, idempotency }) => [effect, risk, idempotency])).toEqual([
    ["NETWORK_READ", "LOW", "READ_ONLY"],
    ["EXTERNAL_WRITE", "MEDIUM", "NON_IDEMPOTENT"],
    ["EXTERNAL_MESSAGE", "HIGH", "NON_IDEMPOTENT"],
  ]);
});

test("the set-up without restricted scopes has four tools, and a send of five fields", async () => {
  const rig = await testRig();
  const list = async (server, profile) =>
    (await (await rig.connect(server, { flags: ["--profile", profile] })).client.listTools()).tools;
  const tools = [...(await list("gmail-send", "plain")), ...(await list("gmail-write", "labels"))];
  expect(tools.map(({ name }) => name)).toEqual([
    "send_email",
    "create_label",
    "update_label",
    "delete_label",
  ]);
  expect(Object.keys(tools[0].inputSchema.properties)).toEqual([
    "to",
    "cc",
    "bcc",
    "subject",
    "body",
  ]);
});

test("a tool that --tools leaves out is not listed, callable or in the manifest", async () => {
  const rig = await testRig();
  const flags = ["--tools", "trash_thread"];
  const writer = await rig.connect("gmail-write", { flags });
  expect((await writer.client.listTools()).tools.map(({ name }) => name)).toEqual(["trash_thread"]);
  await expect(writer.call("delete_label", { name: "Bills" })).rejects.toThrow("Unknown tool");
  const { endpoints } = JSON.parse((await rig.run("gmail-write", ["manifest", ...flags])).stdout);
  expect(endpoints.map(({ name }) => name)).toEqual(["threads.trash"]);
});
