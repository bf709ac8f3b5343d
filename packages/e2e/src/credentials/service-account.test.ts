import { chmodSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { tokenRefusals } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";
import { asSaved, save } from "./accounts.ts";

const ALL = ["readonly", "modify", "compose", "labels", "send"].map((name) => `gmail.${name}`);

async function withKey(options) {
  const rig = await testRig(options);
  const { serviceAccounts, account: subject } = rig.sandbox.oauth;
  const robot = serviceAccounts.create([...ALL]);
  const saveKey = (changes, spoil) =>
    save(rig, "keys/robot.key", { ...robot.keyFile, ...changes }, spoil);
  const path = saveKey();
  const flagsFor = (user = subject) => ["--service-account", path, "--subject", user];
  const serve = (server, flags = flagsFor()) => rig.connect(server, { credential: "none", flags });
  return { rig, robot, path, subject, saveKey, flagsFor, serve, asked: serviceAccounts.asked };
}

test("each server asks for exactly its profile's scopes, for the subject", async () => {
  const { robot, subject, flagsFor, serve, asked } = await withKey();
  for (const [server, profile, scopes, tool, args] of [
    ["gmail-read", "full", ["readonly"], "list_labels", {}],
    ["gmail-write", "full", ["modify"], "create_label", { name: "A" }],
    ["gmail-write", "drafts", ["compose", "readonly"], "create_draft", email()],
    ["gmail-write", "labels", ["labels"], "create_label", { name: "B" }],
    ["gmail-send", "full", ["send"], "send_email", email()],
    ["gmail-send", "plain", ["send"], "send_email", email({ subject: "Tea" })],
  ]) {
    await (await serve(server, [...flagsFor(), "--profile", profile])).call(tool, args);
    expect(asked.splice(0)).toEqual([
      {
        issuer: robot.keyFile.client_email,
        subject,
        scopes: scopes.map((name) => `https://www.googleapis.com/auth/gmail.${name}`),
      },
    ]);
  }
});

test("the token comes from Google's own host, anew after its end, until the key is gone", async () => {
  const { rig, path, saveKey, serve } = await withKey({ movableClock: true });
  const elsewhere = { token_uri: "https://gmail.googleapis.com/token", universe_domain: "invalid" };
  saveKey(elsewhere, asSaved["a BOM, CRLF and outer space"]);
  const reader = await serve("gmail-read");
  await Promise.all([reader.call("list_labels"), reader.call("list_labels")]);
  rig.clock.advance(3_600_000);
  await reader.call("list_labels");
  const posts = rig.sandbox.requests.filter(({ url }) => url === "/token");
  expect(posts.map(({ host }) => host)).toEqual(Array(2).fill("oauth2.googleapis.com"));
  rmSync(path);
  expect(await reader.fail("list_labels")).toMatchObject({ category: "unauthorized" });
});

test("each of Google's refusals has its own remedy, and names no address", async () => {
  const { rig, robot, saveKey, flagsFor, serve } = await withKey({ movableClock: true });
  const sender = await serve("gmail-send");
  async function expectRemedy(remedy, server = sender) {
    const { outcome, message } = await server.fail("send_email", email());
    expect([outcome, message]).toEqual(["not_applied", expect.stringContaining(remedy)]);
    expect(message).not.toContain("@");
  }
  const invalidScope = { status: 400, body: '{"error":"invalid_scope"}' };
  for (const [reply, remedy] of [
    [tokenRefusals.accessDenied, "leaves out a scope"],
    [tokenRefusals.disabledClient, "is disabled"],
    [tokenRefusals.deletedClient, "no such service account"],
    [tokenRefusals.adminPolicyEnforced, "Workspace policy"],
    [invalidScope, "does not know a scope"],
  ]) {
    rig.sandbox.faults.inject({ on: "token", reply });
    await expectRemedy(remedy);
  }
  await expectRemedy("no user with", await serve("gmail-send", flagsFor("nobody@example.com")));

  robot.delegatedScopes = ["gmail.readonly"];
  await expectRemedy(`client id ${robot.keyFile.client_id} with exactly https://`);
  rig.clock.shiftWall(600_000);
  await expectRemedy("clock");
  robot.keyDeleted = true;
  await expectRemedy("key was deleted");
  saveKey({ client_email: "gone@example.com" });
  await expectRemedy("no such service account");
  expect(rig.sandbox.mailbox.sent()).toEqual([]);
});

test("doctor, config and manifest take it, and login and logout say why they do not", async () => {
  const { rig, flagsFor } = await withKey();
  const [doctor, config, manifest, login, logout] = await Promise.all(
    ["doctor", "config", "manifest", "login", "logout"].map((name) =>
      rig.run("gmail-read", [name, ...flagsFor()]),
    ),
  );
  expect([doctor.code, config.code, manifest.code]).toEqual([0, 0, 0]);
  expect(doctor.stdout).toContain("0 failed, 0 not checked");
  expect(JSON.parse(config.stdout).mcpServers).toMatchObject({
    "gmail-read-maya_harborlight_example": { args: expect.arrayContaining(flagsFor()) },
  });
  expect(login.stderr).toContain("need no login");
  expect(logout.stderr).toContain("Delete the key file");
});

test("a key or flags that cannot work are refused at start-up", async () => {
  const { rig, path, saveKey, flagsFor } = await withKey();
  const refusal = async (flags = flagsFor()) => (await rig.run("gmail-send", flags)).stderr;
  expect(await refusal(flagsFor().slice(0, 2))).toContain("together");
  expect(await refusal(flagsFor("Maya <m@example.com>"))).toContain("one user's address");
  expect(await refusal([...flagsFor(), "--account", "work"])).toContain("two credentials");
  expect(await refusal([...flagsFor(), "--files-dir", dirname(path)])).toContain(
    "holds credentials",
  );
  saveKey({ private_key: "no key" });
  expect(await refusal()).toContain("not an RSA key");
  saveKey({ type: "authorized_user" });
  expect(await refusal()).toContain("not a service account key");
  saveKey({}, (json) => `// The reader's key\n${json}`);
  expect(await refusal()).toContain("is not JSON");
  chmodSync(path, 0o644);
  expect(await refusal()).toContain("chmod 600");
});
