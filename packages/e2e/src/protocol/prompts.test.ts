import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FULL_SCOPES, SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { envelope, Wire } from "@triptych-mcp/harness/wire";
import { expect, test } from "vitest";

const textOf = ({ messages }) => messages[0].content.text;

test("both eras serve the same prompts, and the person's words stay one quoted line", async () => {
  const wire = new Wire((await testRig()).start("gmail-read"));
  const get = (params) => wire.request("prompts/get", { name: "triage", ...params });
  const discovered = await wire.request("server/discover", envelope());
  const { result: listed } = await wire.request("prompts/list", envelope());
  expect(listed).toMatchObject({ resultType: "complete", cacheScope: "private" });
  const { result: current } = await get({ ...envelope(), arguments: { focus: 'a"\n6. b' } });
  expect(textOf(current)).toMatch(/^Triage.*\n\nMy focus: "a\\"\\n6\. b"$/s);

  for (const { result } of [discovered, await wire.initialize()]) {
    expect(result.capabilities).toHaveProperty("prompts");
  }
  expect((await wire.request("prompts/list")).result).toEqual({ prompts: listed.prompts });
  for (const filler of [undefined, null, { focus: "" }, { focus: null }]) {
    expect(textOf((await get({ arguments: filler })).result)).toMatch(/\nIt is now 20\S+\.$/);
  }
  for (const given of [{ other: "x" }, { focus: 1 }, { focus: "x".repeat(2001) }]) {
    expect((await get({ arguments: given })).error.code).toBe(-32602);
  }
  expect((await get({ name: "constructor" })).error.code).toBe(-32602);
});

test("a prompt is not offered without the tools that it needs", async () => {
  const flags = ["--tools", "search_threads,get_threads"];
  const { client } = await (await testRig()).connect("gmail-read", { flags });
  const names = (await client.listPrompts()).prompts.map(({ name }) => name);
  expect(names).toContain("triage");
  expect(names).not.toContain("meeting_brief");
  await expect(client.getPrompt({ name: "meeting_brief" })).rejects.toThrow("Unknown prompt");
});

test("--account is named by each server, by the reader's prompts and by --confirm", async () => {
  const rig = await testRig();
  const folder = join(rig.home, ".config", "triptych", "work");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const questions = [];
  const person = ({ message }) => {
    questions.push(message);
    return { action: "decline" };
  };
  const [reader, writer, sender] = await Promise.all(
    SERVER_NAMES.map(async (name) => {
      const credential = JSON.stringify(rig.sandbox.oauth.credential(FULL_SCOPES[name]));
      writeFileSync(join(folder, `${name}.json`), credential, { mode: 0o600 });
      const flags = ["--account", "work", ...(name === "gmail-send" ? ["--confirm"] : [])];
      const server = await rig.connect(name, { credential: "none", flags, person });
      expect(server.client.getServerVersion()).toMatchObject({ name, title: `${name} (work)` });
      expect(server.client.getInstructions()).toMatch(/^This server is for the account "work"/);
      return server;
    }),
  );
  expect(textOf(await reader.client.getPrompt({ name: "triage" }))).toContain('account "work"');
  await sender.fail("send_email", email());
  expect(questions).toEqual([
    expect.stringMatching(/^Send this email from the account "work"\?\n/),
  ]);

  for (const { client } of [writer, sender]) {
    expect(client.getServerCapabilities()).toEqual({ tools: {} });
    await expect(client.listPrompts()).rejects.toMatchObject({ code: -32601 });
  }
});
