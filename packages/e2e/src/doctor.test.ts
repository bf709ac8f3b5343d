import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { FULL_SCOPES, SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

function saveCredential(rig, server, scopes = FULL_SCOPES[server]) {
  const folder = join(rig.home, ".config/triptych/work");
  const file = join(folder, `${server}.json`);
  const credential = { ...rig.sandbox.oauth.credential(scopes), email: rig.sandbox.oauth.account };
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(credential), { mode: 0o600 });
  return file;
}

/** Runs doctor, and holds every run to printing no token, secret or address. */
async function doctor(rig, server, launch = {}, flags = ["--account", "work"]) {
  const { code, stdout, stderr } = await rig.run(server, ["doctor", "--json", ...flags], launch);
  expect(stdout + stderr).not.toMatch(/ya29|1\/\/sandbox|sandbox-secret|hunter2/);
  expect(stdout + stderr).not.toContain(rig.sandbox.oauth.account);
  const { ok, checks } = JSON.parse(stdout);
  expect(code).toBe(ok ? 0 : 1);
  const having = (status) =>
    Object.fromEntries(
      checks.filter((each) => each.status === status).map((each) => [each.check, each.detail]),
    );
  return { ok, passed: having("ok"), failed: having("failed"), notChecked: having("not_checked") };
}

async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

describe.each(SERVER_NAMES)("%s doctor", (server) => {
  const reads = server !== "gmail-send";

  test.each(UPSTREAMS)("passes a sound set-up over %s, and changes nothing", async (upstream) => {
    const rig = await testRig();
    const file = saveCredential(rig, server);
    const { ok, passed, notChecked } = await doctor(rig, server, { upstream });

    expect(ok).toBe(true);
    expect(Object.keys(passed)).toEqual([
      ...["node", "credential", "file mode", "proxy", "tls", "refresh", "scopes"],
      reads ? "read" : "journal",
    ]);
    expect(passed.tls).toContain(upstream === "hosted" ? "gmailmcp." : "gmail.googleapis.com");
    expect(notChecked).toEqual(reads ? {} : { read: expect.stringContaining("API is enabled") });
    const toGmail = rig.sandbox.requests.filter(({ host }) => host.startsWith("gmail"));
    expect(toGmail).toHaveLength(reads ? 1 : 0);
    expect(toGmail.filter(({ applied }) => applied)).toEqual([]);
    expect(readdirSync(join(file, ".."))).toEqual([`${server}.json`]);
  });

  test("a revoked grant: log in again, and mind the seven days", async () => {
    const rig = await testRig();
    saveCredential(rig, server);
    rig.sandbox.oauth.revokeAll();
    const { failed, notChecked } = await doctor(rig, server);
    expect(failed).toEqual({
      refresh: expect.stringMatching(/revoked.*seven days.*Testing.* login --account work$/),
    });
    expect(Object.keys(notChecked)).toEqual(["scopes", "read"]);
  });

  test("a missing scope: names it, and the login", async () => {
    const rig = await testRig();
    saveCredential(rig, server, ["openid"]);
    const { passed, failed } = await doctor(rig, server);
    expect(passed).toHaveProperty("refresh");
    expect(failed).toEqual({ scopes: expect.stringMatching(/ticked.* login --account work$/) });
    expect(failed.scopes).toContain(`lacks the scope ${FULL_SCOPES[server]}`);
  });

  test("a readable credential file: chmod, and the file goes unused", async () => {
    const rig = await testRig();
    const file = saveCredential(rig, server);
    chmodSync(file, 0o644);
    const { passed, failed } = await doctor(rig, server);
    expect(failed).toEqual({ credential: expect.stringContaining(`chmod 600 ${file}`) });
    expect(passed).toHaveProperty("tls");
    expect(rig.sandbox.requests).toEqual([]);
  });

  test("an untrusted certificate: NODE_EXTRA_CA_CERTS, even with verification off", async () => {
    const rig = await testRig();
    const env = { NODE_EXTRA_CA_CERTS: undefined, NODE_TLS_REJECT_UNAUTHORIZED: "0" };
    const { passed, failed } = await doctor(rig, server, { env, credential: "bearer" }, []);
    expect(passed).toHaveProperty("proxy");
    expect(failed).toEqual({ tls: expect.stringMatching(/not trusted.*NODE_EXTRA_CA_CERTS/) });
  });

  test("an unreachable proxy: HTTPS_PROXY, without its password", async () => {
    const rig = await testRig();
    const env = { HTTPS_PROXY: `http://maya:hunter2@127.0.0.1:${await closedPort()}` };
    const { failed, notChecked } = await doctor(rig, server, { env, credential: "bearer" }, []);
    expect(failed).toEqual({ proxy: expect.stringMatching(/ECONNREFUSED.*check HTTPS_PROXY/) });
    expect(Object.keys(notChecked)).toEqual(["tls", "refresh", "scopes", "read"]);
  });
});

test.each(["gmail-read", "gmail-write"])("%s: a disabled API says to enable it", async (server) => {
  const rig = await testRig();
  saveCredential(rig, server);
  rig.sandbox.settings.apiEnabled = false;
  expect((await doctor(rig, server)).failed).toEqual({
    read: expect.stringContaining("enable gmail.googleapis.com"),
  });
});

test("a bearer is not inspected, so the read finds its missing scope", async () => {
  const rig = await testRig();
  const launch = { credential: "bearer", scopes: ["gmail.send"] };
  const { passed, failed, notChecked } = await doctor(rig, "gmail-read", launch, []);
  expect(passed.tls).toBe("Verified gmail.googleapis.com.");
  expect(Object.keys(notChecked)).toEqual(["refresh", "scopes"]);
  expect(failed).toEqual({ read: expect.stringContaining("lacks a scope") });
});

test("a proxy that is malformed, wants a login or never answers fails the proxy check", async () => {
  const rig = await testRig();
  const proxyFailure = async (env, flags = []) =>
    (await doctor(rig, "gmail-send", { env, credential: "bearer" }, flags)).failed.proxy;
  const socks = rig.sandbox.env.HTTPS_PROXY.replace("http://", "socks5://maya:hunter2@");
  expect(await proxyFailure({ HTTPS_PROXY: socks })).toContain("not an http://");
  rig.sandbox.faults.inject({ on: "connect", reply: { status: 407 } });
  expect(await proxyFailure({})).toContain("407");
  rig.sandbox.faults.inject({ on: "connect", reply: "hang" });
  expect(await proxyFailure({}, ["--timeout", "0.5"])).toContain("ETIMEDOUT");
});

test("a rotated refresh token is saved, so a second run passes too", async () => {
  const rig = await testRig();
  saveCredential(rig, "gmail-read");
  rig.sandbox.oauth.settings.rotateRefreshTokens = true;
  expect((await doctor(rig, "gmail-read")).ok).toBe(true);
  expect((await doctor(rig, "gmail-read")).ok).toBe(true);
});

test("a damaged journal says how to recover", async () => {
  const rig = await testRig();
  const journal = join(saveCredential(rig, "gmail-send"), "../journal");
  mkdirSync(journal);
  writeFileSync(join(journal, "journal-1.json"), "{");
  expect((await doctor(rig, "gmail-send")).failed).toEqual({
    journal: expect.stringContaining(`moves ${journal} aside`),
  });
});

test.each(["20.9.0", "21.7.3", "22.11.0"])("Node %s says which to install", async (version) => {
  const rig = await testRig();
  const preload = join(rig.home, "old-node.cjs");
  writeFileSync(
    preload,
    `Object.defineProperty(process.versions, "node", { value: "${version}" });`,
  );
  const env = { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(preload)}` };
  expect((await doctor(rig, "gmail-read", { env })).failed).toEqual({
    node: `This is Node ${version}. Install 22.12.0 or later, or 20.19.0 or a later 20.`,
  });
});

test("--listen without its token fails, as the server would", async () => {
  const flags = ["--listen", "127.0.0.1:0"];
  const { failed } = await doctor(await testRig(), "gmail-read", { credential: "bearer" }, flags);
  expect(failed).toEqual({ listen: expect.stringContaining("Set GMAIL_MCP_HTTP_TOKEN") });
});

test("without --json it prints a line for each check, and totals", async () => {
  const rig = await testRig();
  const { code, stdout } = await rig.run("gmail-read", ["doctor"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^ {2}FAILED +credential +No credential.* login --account default$/m);
  expect(stdout).toMatch(/^ {2}not checked +read +It needs a usable credential\.$/m);
  expect(stdout).toMatch(/\n3 ok, 1 failed, 3 not checked\.\n$/);
});

test("a forgotten or mistyped --account gets the saved names", async () => {
  const rig = await testRig();
  saveCredential(rig, "gmail-read");
  const remedy = async (server, flags) => (await doctor(rig, server, {}, flags)).failed.credential;
  expect(await remedy("gmail-read", [])).toContain("Pass a saved --account (work)");
  expect(await remedy("gmail-read", ["--account", "wrok"])).toMatch(
    /saved --account \(work\), or run: .* login --account wrok$/,
  );
  expect(await remedy("gmail-send", [])).not.toContain("saved --account");
});

test("the OAuth client's file is not taken for a credential", async () => {
  const rig = await testRig();
  const file = join(rig.home, "client.json");
  writeFileSync(file, JSON.stringify({ installed: rig.sandbox.oauth.client }));
  expect((await doctor(rig, "gmail-read", {}, ["--credential-file", file])).failed).toEqual({
    credential: expect.stringMatching(/is an OAuth client, not a credential.*--client-file/),
  });
});

test("a forgotten --profile is named before a login for wider scopes", async () => {
  const rig = await testRig();
  saveCredential(rig, "gmail-write", ["gmail.labels"]);
  expect((await doctor(rig, "gmail-write")).failed).toEqual({
    scopes: expect.stringMatching(
      /^The credential was saved for --profile labels\. Pass that flag/,
    ),
  });
});
