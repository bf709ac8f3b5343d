import { existsSync, rmSync } from "node:fs";
import { standInBrowser } from "@triptych-mcp/harness/stand-ins";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test, vi } from "vitest";
import { accountFile, save } from "./accounts.ts";

async function onDemand() {
  const rig = await testRig();
  const browser = standInBrowser(rig);
  const clientFile = save(rig, "client.json", { installed: rig.sandbox.oauth.client });
  const flags = ["--account", "work", "--login-on-demand", "--client-file", clientFile];
  const serve = (server) => rig.connect(server, { credential: "none", env: browser.env, flags });
  return { rig, browser, clientFile, flags, serve };
}

describe.skipIf(process.platform === "win32")("--login-on-demand", () => {
  test("opens one page for many calls, and sends nothing until it is called again", async () => {
    const { rig, browser, serve } = await onDemand();
    const sender = await serve("gmail-send");
    expect(browser.pages()).toEqual([]);
    const failures = await Promise.all([1, 2, 3].map(() => sender.fail("send_email", email())));
    for (const failure of failures) {
      expect(failure).toMatchObject({
        category: "unauthorized",
        outcome: "not_applied",
        message: expect.stringContaining("consent page"),
      });
    }
    expect(await browser.answer()).toContain("gmail-send is connected");
    expect(rig.sandbox.mailbox.sent()).toEqual([]);
    await sender.call("send_email", email());
    expect(browser.pages()).toHaveLength(1);
    expect([sender.stderr(), sender.protocolErrors]).toEqual(["", []]);
  });

  test("asks again after a denial, and after Google has ended the grant", async () => {
    const { rig, browser, serve } = await onDemand();
    const reader = await serve("gmail-read");
    const expectMessage = (text) =>
      vi.waitFor(async () => expect((await reader.fail("list_labels")).message).toContain(text));
    await expectMessage("has just been opened");
    await browser.answer({ deny: true });
    expect(existsSync(accountFile(rig))).toBe(false);
    await expectMessage("Consent was denied");
    await browser.answer();
    await reader.call("list_labels");

    rig.sandbox.oauth.revokeAll();
    await expectMessage("has just been opened");
    await browser.answer();
    await reader.call("list_labels");
    expect(browser.pages()).toHaveLength(3);
  });

  test("opens no page for an outage, and starts without the client file once connected", async () => {
    const { rig, browser, clientFile, serve } = await onDemand();
    const credential = rig.sandbox.oauth.credential(["gmail.readonly"]);
    save(rig, ".config/triptych/work/gmail-read.json", credential);
    rmSync(clientFile);
    const reader = await serve("gmail-read");
    rig.sandbox.faults.inject({ on: "token", reply: { status: 503 }, times: Infinity });
    expect(await reader.fail("list_labels")).toMatchObject({ category: "unavailable" });
    rig.sandbox.faults.clear();
    await reader.call("list_labels");
    expect(browser.pages()).toEqual([]);
  });

  test("doctor and config say that consent is to come, and open nothing", async () => {
    const { rig, browser, flags } = await onDemand();
    const env = { ...browser.env, WAYLAND_DISPLAY: "stand-in" };
    const run = (command) => rig.run("gmail-read", [command, ...flags], { env });
    const [doctor, config] = await Promise.all([run("doctor"), run("config")]);
    expect(doctor).toMatchObject({ code: 0, stdout: expect.stringContaining("There is none yet") });
    expect(config.stdout).toContain('"WAYLAND_DISPLAY": "stand-in"');
    expect(config.stderr).toContain("first call will open the consent page");
    expect(browser.pages()).toEqual([]);
  });

  test("is refused at start-up where it could never connect", async () => {
    const { rig, flags } = await onDemand();
    const refusal = async (args, launch) => (await rig.run("gmail-read", args, launch)).stderr;
    expect(await refusal(flags.slice(0, 3))).toContain("needs --account NAME and --client-file");
    expect(await refusal(flags.toSpliced(2, 1))).toContain("goes with --login-on-demand");
    expect(await refusal(flags, { credential: "bearer" })).toContain("More than one credential");
    save(rig, "client.json", { web: {} });
    expect(await refusal(flags)).toContain("Web application client");
  });
});
