import { chmodSync, existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";
import { accountFile, asSaved, login, save, saveReleasedAccount } from "./accounts.ts";

describe("login", () => {
  test.each([[[]], [["--paste"]]])(
    "with %j saves a private file that serves across an expiry",
    async (flags) => {
      const rig = await testRig();
      const { code, query } = await login(rig, {
        flags,
        spoil: asSaved["a BOM, CRLF and outer space"],
      });
      expect(code).toBe(0);
      expect(query).toMatchObject({
        scope: "https://www.googleapis.com/auth/gmail.readonly",
        code_challenge_method: "S256",
        access_type: "offline",
        prompt: "consent",
      });
      const file = accountFile(rig);
      expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([
        0o600, 0o700,
      ]);

      const reader = await rig.connect("gmail-read", {
        credential: "none",
        flags: ["--account", "work"],
      });
      await reader.call("list_labels");
      rig.sandbox.oauth.expireAccessTokens();
      expect(await reader.call("get_profile")).toMatchObject({
        address: rig.sandbox.mailbox.address,
      });
    },
  );

  test("twice at once takes two ports and asks for each profile's scopes", async () => {
    const rig = await testRig();
    const [write, send] = await Promise.all([
      login(rig, { server: "gmail-write", flags: ["--profile", "labels"] }),
      login(rig, { server: "gmail-send" }),
    ]);
    expect([write.code, send.code]).toEqual([0, 0]);
    expect(write.query.redirect_uri).not.toBe(send.query.redirect_uri);
    expect([write, send].map(({ query }) => query.scope.split("/").at(-1))).toEqual([
      "gmail.labels",
      "gmail.send",
    ]);
    expect(send.page).toContain("gmail-send is connected");
  });

  test.each([
    ["a wrong state", { alter: (url) => url.replace("state=", "state=x") }, "state does not match"],
    ["a denial", { choice: { deny: true } }, "Consent was denied"],
    [
      "an unticked scope",
      { choice: { untick: ["gmail.readonly"] } },
      "lacks the scope gmail.readonly",
    ],
    ["no refresh token", { omitRefreshToken: true }, "WARNING: GOOGLE SENT NO REFRESH TOKEN"],
    [
      "a paste of something else",
      { flags: ["--paste"], alter: () => "hello" },
      "not the redirected URL",
    ],
  ])(
    "after %s says so and leaves the working file alone",
    async (_, { flags = [], ...trouble }, message) => {
      const rig = await testRig();
      const drafts = { server: "gmail-write", flags: ["--profile", "drafts", ...flags] };
      await login(rig, drafts);
      const before = readFileSync(accountFile(rig, "gmail-write"), "utf8");

      rig.sandbox.oauth.settings.omitRefreshToken = trouble.omitRefreshToken ?? false;
      const { code, stderr, page = message } = await login(rig, { ...drafts, ...trouble });
      expect(code).toBe(1);
      expect(stderr).toContain(message);
      expect(page).toContain(message);
      expect(readFileSync(accountFile(rig, "gmail-write"), "utf8")).toBe(before);
    },
  );

  test.each([
    [{ web: { client_id: "a", client_secret: "b" } }, "Web application client"],
    [{ type: "service_account", private_key: "k" }, "service account key"],
    [{ installed: { client_id: "a" } }, "installed.client_secret"],
  ])("names what is wrong with the client file %j", async (content, cause) => {
    const rig = await testRig();
    const flags = [
      "login",
      "--account",
      "work",
      "--no-browser",
      "--client-file",
      save(rig, "c.json", content),
    ];
    expect(await rig.run("gmail-read", flags)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  test("takes the client from variables, and waits only so long", async () => {
    const rig = await testRig();
    const env = { GMAIL_OAUTH_CLIENT_ID: "from-env", GMAIL_OAUTH_CLIENT_SECRET: "b" };
    const flags = ["login", "--account", "work", "--no-browser", "--wait", "1"];
    const { code, stdout, stderr } = await rig.run("gmail-read", flags, { env });
    expect(code).toBe(1);
    expect(stdout).toContain("client_id=from-env");
    expect(stderr).toContain("No consent came");
  });

  test("never overwrites a file that is not a credential", async () => {
    const rig = await testRig();
    const client = save(rig, "client.json", { installed: rig.sandbox.oauth.client });
    const flags = ["login", "--no-browser", "--client-file", client, "--credential-file", client];
    expect((await rig.run("gmail-read", flags)).stderr).toContain("is not a credential");
  });

  test("replaces an account's damaged file, as the server advises", async () => {
    const rig = await testRig();
    save(rig, ".config/triptych/work/gmail-read.json", {}, () => '{ "client_id": "1');
    expect((await rig.run("gmail-read", ["--account", "work"])).stderr).toContain(
      "login --account",
    );
    expect(await login(rig)).toMatchObject({ code: 0 });
  });

  test("says so when a shell's * has given it several client files", async () => {
    const flags = ["login", "--account", "work", "--client-file", "a.json", "a (1).json"];
    expect((await (await testRig()).run("gmail-read", flags)).stderr).toContain("matched several");
  });

  test("under hosted makes no REST request, and says what the client must be", async () => {
    const rig = await testRig();
    const { code, stdout } = await login(rig, { flags: ["--upstream", "hosted"] });
    expect([code, stdout]).toEqual([0, expect.stringContaining("AI agent")]);
    expect(rig.sandbox.requests.map(({ host }) => host)).not.toContain("gmail.googleapis.com");
  });

  test("through a link is undone with the file that is left behind named", async () => {
    const rig = await testRig();
    const target = save(rig, "store/secret.json", rig.sandbox.oauth.credential(["gmail.readonly"]));
    const link = `${target}.link`;
    symlinkSync(target, link);
    const { stdout } = await rig.run("gmail-read", ["logout", "--credential-file", link]);
    expect(stdout).toContain(`a link to ${target}, which is left`);
  });

  test("is undone by logout, which says how to revoke", async () => {
    const rig = await testRig();
    await login(rig);
    const { stdout } = await rig.run("gmail-read", ["logout", "--account", "work"]);
    expect(stdout).toMatch(/myaccount\.google\.com.*all three servers/s);
    expect(existsSync(accountFile(rig))).toBe(false);
  });
});

describe("a credential file", () => {
  const readerOn = (rig, path) =>
    rig.connect("gmail-read", { credential: "none", flags: ["--credential-file", path] });
  const credential = (rig) => ({
    ...rig.sandbox.oauth.credential(["gmail.readonly"]),
    type: "authorized_user",
  });

  test.each(Object.keys(asSaved))(
    "serves when saved with %s, and is kept as it is",
    async (way) => {
      const rig = await testRig();
      const path = save(rig, "c.json", credential(rig), asSaved[way]);
      const before = readFileSync(path);
      await (await readerOn(rig, path)).call("list_labels");
      expect(readFileSync(path)).toEqual(before);
    },
  );

  test("keeps a rotated token across a restart, with the keys that are not ours", async () => {
    const rig = await testRig();
    rig.sandbox.oauth.settings.rotateRefreshTokens = true;
    const first = credential(rig);
    const path = save(rig, "c.json", first);
    await (await readerOn(rig, path)).call("list_labels");
    const saved = JSON.parse(readFileSync(path, "utf8"));
    expect(saved).toEqual({
      ...first,
      refresh_token: expect.not.stringContaining(first.refresh_token),
    });
    await (await readerOn(rig, path)).call("list_labels");
  });

  test("of version 0.1.0 serves, and loses nothing to a rotation", async () => {
    const rig = await testRig();
    rig.sandbox.oauth.settings.rotateRefreshTokens = true;
    const released = saveReleasedAccount(rig);
    const reader = await readerOn(rig, accountFile(rig));
    expect(await reader.call("get_profile")).toMatchObject({ address: released.email });
    expect(JSON.parse(readFileSync(accountFile(rig), "utf8"))).toEqual({
      ...released,
      refresh_token: expect.not.stringContaining(released.refresh_token),
    });
  });

  test("is read again after a new login, with no restart", async () => {
    const rig = await testRig();
    const path = save(rig, "c.json", credential(rig));
    const reader = await readerOn(rig, path);
    rig.sandbox.oauth.revokeAll();
    expect((await reader.fail("list_labels")).message).toContain(`login --credential-file ${path}`);
    save(rig, "c.json", credential(rig));
    await reader.call("list_labels");
  });

  test("is refused if others can read it", async () => {
    const rig = await testRig();
    const path = save(rig, "c.json", credential(rig));
    chmodSync(path, 0o644);
    expect((await rig.run("gmail-read", ["--credential-file", path])).stderr).toContain(
      `chmod 600 ${path}`,
    );
  });
});

describe("a refresh", () => {
  test("happens at first use, once for twenty calls", async () => {
    const { sandbox, connect } = await testRig({ latencyMs: 20 });
    const reader = await connect("gmail-read", { credential: "refresh" });
    expect(sandbox.requests).toEqual([]);
    await Promise.all(Array.from({ length: 20 }, () => reader.call("list_labels")));
    expect(sandbox.requests.filter(({ name }) => name === "token")).toHaveLength(1);
  });

  test("that an administrator blocks says so, since a new login would not help", async () => {
    const { sandbox, connect } = await testRig();
    const reply = { status: 400, body: '{"error":"admin_policy_enforced"}' };
    sandbox.faults.inject({ on: "token", reply });
    const reader = await connect("gmail-read", { credential: "refresh" });
    expect(await reader.fail("list_labels")).toMatchObject({
      category: "forbidden",
      message: expect.stringContaining("administrator"),
    });
  });

  test.each([
    [["gmail.readonly"], [], "lacks the scope gmail.send"],
    [["gmail.readonly"], ["--allow-broader-scope"], "lacks the scope gmail.send"],
    [["gmail.send", "gmail.readonly"], [], "--allow-broader-scope"],
    [["gmail.modify"], [], "--allow-broader-scope"],
    [["gmail.send", "gmail.readonly"], ["--allow-broader-scope"], undefined],
    [["gmail.modify"], ["--allow-broader-scope"], undefined],
    [["gmail.send", "openid", "email", "userinfo.email"], [], undefined],
  ])("that grants %j, under %j, is refused with %j", async (scopes, flags, refusal) => {
    const rig = await testRig();
    const sender = await rig.connect("gmail-send", { credential: "refresh", scopes, flags });
    const { json } = await sender.answer("send_email", email());
    const refused = { category: "unauthorized", message: expect.stringContaining(refusal ?? "") };
    expect(json).toMatchObject(refusal ? refused : { status: "sent" });
    expect(rig.sandbox.mailbox.sent()).toHaveLength(refusal ? 0 : 1);
  });
});
