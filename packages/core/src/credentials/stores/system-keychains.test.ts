import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { systemKeychain } from "./system-keychains.ts";

// These stand-ins follow each command's documentation. Neither system's own command has been run.

const SECRET = '{"refresh_token":"1//a b\'é"}';
const ENCODED = Buffer.from(SECRET).toString("base64");
const ended = (output, status = 0) => ({ status, output: Buffer.from(output) });

test("on macOS the secret goes to security on stdin, as one word", async () => {
  const items = new Map();
  const keychain = systemKeychain("darwin", async ({ args, input }) => {
    expect(args.join()).not.toContain(ENCODED);
    const words = args[0] === "-i" ? input.trimEnd().split(" ") : args;
    const after = (option) => words[words.indexOf(option) + 1];
    const key = `${after("-s")} ${after("-a")}`;
    if (words[0] === "add-generic-password") items.set(key, after("-w"));
    else if (!items.has(key)) return ended("", 44);
    else if (words[0] === "delete-generic-password") items.delete(key);
    return ended(words[0] === "find-generic-password" ? `${items.get(key)}\n` : "");
  });
  await keychain.write("item-1", SECRET);
  expect([...items]).toEqual([["triptych item-1", ENCODED]]);
  expect(await keychain.read("item-1")).toBe(SECRET);
  expect(await keychain.remove("item-1")).toBe(true);
  expect(await keychain.read("item-1")).toBeUndefined();
});

test("on Windows only what PowerShell has sealed is written to disk", async () => {
  const home = mkdtempSync(join(tmpdir(), "triptych-"));
  vi.stubEnv("XDG_CONFIG_HOME", home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const keychain = systemKeychain("win32", async ({ args, input }) => {
    expect(args.join()).not.toContain(ENCODED);
    const isSealing = args.at(-1).includes("::Protect(");
    expect(input).toBe(isSealing ? ENCODED : "sealed");
    return ended(`${isSealing ? "sealed" : ENCODED}\r\n`);
  });
  const folder = join(home, "triptych/keychain-items");
  await keychain.write("item-1", SECRET);
  expect(readFileSync(join(folder, "item-1"), "utf8")).toBe("sealed");
  expect(await keychain.read("item-1")).toBe(SECRET);
  await keychain.remove("item-1");
  expect([readdirSync(folder), await keychain.read("item-1")]).toEqual([[], undefined]);
});
