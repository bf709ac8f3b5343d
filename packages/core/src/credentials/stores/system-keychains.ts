// Each system's own command for its keychain. A secret reaches it on stdin, never as an argument.
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, win32 } from "node:path";
import { writeDurably } from "../../base/durable.ts";
import { configFolder } from "../config-folder.ts";
import type { Ended, Program } from "./run-program.ts";

const SERVICE = "triptych";

export type Run = (program: Omit<Program, "name" | "seconds">) => Promise<Ended>;

/** An item's name is only letters, digits and hyphens. */
export interface SystemKeychain {
  /** Not every command tells of a failed write, so the caller reads it back. */
  write(item: string, secret: string): Promise<void>;
  /** Undefined if the item is missing or the keychain locked, which look the same. */
  read(item: string): Promise<string | undefined>;
  /** Whether it was removed. */
  remove(item: string): Promise<boolean>;
}

export function systemKeychain(platform: NodeJS.Platform, run: Run): SystemKeychain {
  if (platform === "darwin") return macKeychain(run);
  return platform === "win32" ? windowsProtectedData(run) : secretService(run);
}

function secretService(run: Run): SystemKeychain {
  const secretTool = (command: string[], item: string, input?: string): Promise<Ended> =>
    run({
      path: "secret-tool",
      args: [...command, "service", SERVICE, "account", item],
      input,
      ifAbsent: "Install secret-tool, which Debian and Ubuntu have in libsecret-tools.",
    });
  return {
    async write(item, secret) {
      await secretTool(["store", `--label=Triptych ${item}`], item, secret);
    },
    read: async (item) => printedBy(await secretTool(["lookup"], item)),
    remove: async (item) => (await secretTool(["clear"], item)).status === 0,
  };
}

function macKeychain(run: Run): SystemKeychain {
  const path = "/usr/bin/security";
  const names = (item: string): string[] => ["-s", SERVICE, "-a", item];
  return {
    async write(item, secret) {
      // With -i the command line itself comes from stdin. Base64 needs no quoting there.
      const line = ["add-generic-password", "-U", ...names(item), "-w", toBase64(secret)];
      await run({ path, args: ["-i"], input: `${line.join(" ")}\n` });
    },
    async read(item) {
      const args = ["find-generic-password", ...names(item), "-w"];
      return fromBase64(printedBy(await run({ path, args })));
    },
    remove: async (item) =>
      (await run({ path, args: ["delete-generic-password", ...names(item)] })).status === 0,
  };
}

/** Windows has no command that reads a stored password, so it encrypts for this user and we keep the result. */
function windowsProtectedData(run: Run): SystemKeychain {
  const system = process.env.SystemRoot ?? "C:\\Windows";
  const path = win32.join(system, "System32/WindowsPowerShell/v1.0/powershell.exe");
  // No account has a hyphen in its name.
  const fileOf = (item: string): string => join(configFolder(), "keychain-items", item);
  async function convert(way: "Protect" | "Unprotect", input: string): Promise<string | undefined> {
    const script = [
      "$ErrorActionPreference = 'Stop'",
      "Add-Type -AssemblyName System.Security",
      "$bytes = [Convert]::FromBase64String([Console]::In.ReadToEnd())",
      `[Convert]::ToBase64String([Security.Cryptography.ProtectedData]::${way}($bytes, $null, 'CurrentUser'))`,
    ].join("; ");
    const args = ["-NoProfile", "-NonInteractive", "-Command", script];
    return printedBy(await run({ path, args, input }));
  }
  return {
    async write(item, secret) {
      const sealed = await convert("Protect", toBase64(secret));
      if (sealed) writeDurably(fileOf(item), sealed, renameSync);
    },
    async read(item) {
      if (!existsSync(fileOf(item))) return undefined;
      return fromBase64(await convert("Unprotect", readFileSync(fileOf(item), "utf8")));
    },
    async remove(item) {
      rmSync(fileOf(item), { force: true });
      return true;
    },
  };
}

function printedBy({ status, output }: Ended): string | undefined {
  return (status === 0 && output.toString().trim()) || undefined;
}

function toBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}

function fromBase64(text: string | undefined): string | undefined {
  return text && Buffer.from(text, "base64").toString();
}
