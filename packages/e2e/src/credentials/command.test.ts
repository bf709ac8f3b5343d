import { chmodSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { standIn } from "@triptych-mcp/harness/stand-ins";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test, vi } from "vitest";
import { asSaved, save } from "./accounts.ts";

async function withCommand(options) {
  const rig = await testRig(options);
  const command = standIn(rig, "vault; read");
  const flags = ["--credential-command", command.path];
  return {
    rig,
    oauth: rig.sandbox.oauth,
    command,
    flags,
    prints(json, spoil) {
      save(rig, "printed", json, spoil);
      command.does('cat "$HOME/printed"');
    },
    serve: (server, more = []) =>
      rig.connect(server, { credential: "none", env: command.env, flags: [...flags, ...more] }),
  };
}

const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

describe.skipIf(process.platform === "win32")("--credential-command", () => {
  test.each([
    ["a credential", (oauth) => oauth.credential(["gmail.readonly"])],
    ["a token", (oauth) => ({ access_token: oauth.bearer(["gmail.readonly"]), expires_in: 600 })],
  ])("that prints %s runs once for 24 calls, and again when it must", async (_, make) => {
    const { rig, oauth, command, prints, serve } = await withCommand({ movableClock: true });
    prints(make(oauth), asSaved["a BOM, CRLF and outer space"]);
    const reader = await serve("gmail-read");
    expect(command.runs()).toEqual([]);
    const burst = () => Promise.all(Array.from({ length: 24 }, () => reader.call("list_labels")));
    await burst();
    expect(command.runs()).toEqual([""]);

    rig.clock.advance(3_600_000);
    await burst();
    expect(command.runs()).toHaveLength(2);

    oauth.revokeAll();
    prints(make(oauth));
    await burst();
    expect(command.runs()).toHaveLength(3);
  });

  test("is told the server and its scopes, and a broader token is refused", async () => {
    const { rig, oauth, command, serve } = await withCommand();
    const token = oauth.bearer(["gmail.modify"]);
    save(rig, "printed", {
      access_token: token,
      scope: "https://www.googleapis.com/auth/gmail.modify",
    });
    command.does('echo "$GMAIL_MCP_SERVER $GMAIL_MCP_SCOPES" >"$HOME/told"; cat "$HOME/printed"');
    const failure = await (await serve("gmail-send")).fail("send_email", email());
    expect(failure.message).toContain("broader than");
    expect(readFileSync(join(rig.home, "told"), "utf8")).toBe(
      "gmail-send https://www.googleapis.com/auth/gmail.send\n",
    );
  });

  test("a rotated token lasts as long as the process", async () => {
    const { rig, oauth, prints, serve } = await withCommand();
    oauth.settings.rotateRefreshTokens = true;
    prints(oauth.credential(["gmail.readonly"]));
    const reader = await serve("gmail-read");
    for (const _ of [1, 2, 3]) {
      await reader.call("list_labels");
      oauth.expireAccessTokens();
    }
    expect(rig.sandbox.requests.filter(({ name }) => name === "token")).toHaveLength(3);
  });

  test("that fails stops a send, shows nothing that it printed, and runs again", async () => {
    const { rig, oauth, command, prints, serve } = await withCommand();
    const sender = await serve("gmail-send");
    for (const [script, cause] of [
      ["echo leaked; echo leaked >&2; exit 3", "exit code 3"],
      ["kill -9 $$", "SIGKILL"],
      ["yes leaked", "more than 64 KB"],
      ["echo leaked", "must print one JSON object"],
      ["", "must print one JSON object"],
      [`printf '%s' '{"access_token":"leaked\\r\\nx: y"}'`, "must print one JSON object"],
      [`echo '{"access_token":"leaked","expires_in":0}'`, "above 0"],
    ]) {
      command.does(script);
      const failure = await sender.fail("send_email", email());
      expect(failure).toMatchObject({
        category: "unauthorized",
        outcome: "not_applied",
        message: expect.stringContaining(cause),
      });
      expect(JSON.stringify(failure) + sender.stderr()).not.toContain("leaked");
    }
    expect(rig.sandbox.requests).toEqual([]);
    prints(oauth.credential(["gmail.send"]));
    await sender.call("send_email", email());
    expect(sender.protocolErrors).toEqual([]);
  });

  test("that hangs is stopped, with its children, before the call's time is up", async () => {
    const { rig, command, serve } = await withCommand();
    command.does('sleep 600 & echo $! >"$HOME/child"; wait');
    const sender = await serve("gmail-send", ["--timeout", "4"]);
    expect(await sender.fail("send_email", email())).toMatchObject({
      outcome: "not_applied",
      message: expect.stringContaining("did not finish within 2 seconds"),
    });
    const child = Number(readFileSync(join(rig.home, "child"), "utf8"));
    await vi.waitFor(() => expect(isRunning(child)).toBe(false), 10_000);
    command.does("exit 5");
    expect((await sender.fail("send_email", email())).message).toContain("exit code 5");
  });

  test("works with doctor, config and manifest, of which only doctor runs it", async () => {
    const { rig, oauth, command, flags, prints } = await withCommand();
    prints({ access_token: oauth.bearer(["gmail.readonly"]), expires_in: "600" });
    const [doctor, config, manifest, logout] = await Promise.all(
      ["doctor", "config", "manifest", "logout"].map((name) =>
        rig.run("gmail-read", [name, ...flags], { env: command.env }),
      ),
    );
    expect([doctor.code, config.code, manifest.code]).toEqual([0, 0, 0]);
    expect(doctor.stdout).toMatch(/not checked +scopes/);
    expect(JSON.parse(config.stdout).mcpServers["gmail-read"].args.slice(1)).toEqual(flags);
    expect(logout.stderr).toContain("Nothing is saved for --credential-command");
    expect(command.runs()).toHaveLength(1);
  });

  test("is refused at start-up if it cannot run, has company, or could be attached", async () => {
    const { rig, command, flags } = await withCommand();
    const refusal = async (args, launch) => (await rig.run("gmail-send", args, launch)).stderr;
    expect(await refusal([...flags, "--account", "work"])).toContain("two credentials");
    expect(await refusal(flags, { credential: "bearer" })).toContain("More than one credential");
    expect(await refusal([...flags, "--files-dir", dirname(command.path)])).toContain(
      "holds credentials",
    );
    const wholeLine = await refusal(["--credential-command", `${command.path} --token leaked`]);
    expect(wholeLine).toContain("with no arguments");
    expect(wholeLine).not.toContain("leaked");
    chmodSync(command.path, 0o600);
    expect(await refusal(flags)).toContain("chmod +x");
  });
});
