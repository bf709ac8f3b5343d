import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readClientFile } from "./client-file.ts";
import { readCredentialFile } from "./credential-file.ts";

const CLIENT = { client_id: "id", client_secret: "sécret" };

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const save = (name, bytes) => {
    writeFileSync(join(folder, name), bytes, { mode: 0o600 });
    return join(folder, name);
  };
  return { folder, save };
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("a client and a credential are read from %s with a byte order mark", (_, encode) => {
  const saved = (json) => scratch().save("a.json", encode(`\ufeff${JSON.stringify(json)}\r\n`));
  const credential = { ...CLIENT, refresh_token: "token" };
  expect(readClientFile(saved({ installed: CLIENT }))).toEqual(CLIENT);
  expect(readCredentialFile(saved(credential), "")).toEqual(credential);
});

test("a * that no shell expanded finds one client file, and names several", () => {
  const { folder, save } = scratch();
  const read = () => readClientFile(join(folder, "client_secret_*.json"));
  save("client_secret_1.txt", "");
  expect(read).toThrow(/There is no file .*client_secret_\*\.json/);
  save("client_secret_1.json", JSON.stringify({ installed: CLIENT }));
  expect(read()).toEqual(CLIENT);
  expect(readClientFile(join(folder, "*secret*.json"))).toEqual(CLIENT);
  save("client_secret_1 (1).json", "");
  expect(read).toThrow(/2 files match .*: client_secret_1 \(1\)\.json, client_secret_1\.json/);
});
