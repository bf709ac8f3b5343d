import {
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { JSON_WITH_COMMENTS, STRICT_JSON, TOML } from "./formats.ts";
import { SettingsFile } from "./settings-file.ts";

function saved(content) {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "settings"), content, { mode: 0o640 });
  return join(folder, "settings");
}

function edit(path, format) {
  const file = new SettingsFile(path, format);
  file.set(["servers", "ours"], { a: 1 });
  file.save();
  return readFileSync(path, "utf8");
}

test.each([
  [
    "an empty file",
    STRICT_JSON,
    " \n",
    '{\n  "servers": {\n    "ours": {\n      "a": 1\n    }\n  }\n}\n',
  ],
  [
    "a BOM, CRLF, tabs, a comment and a long number",
    JSON_WITH_COMMENTS,
    '\ufeff{\r\n\t// Mine\r\n\t"n": 12345678901234567890,\r\n\t"servers": {},\r\n}\r\n',
    '\ufeff{\r\n\t// Mine\r\n\t"n": 12345678901234567890,\r\n\t"servers": {\r\n\t\t"ours": {\r\n\t\t\t"a": 1\r\n\t\t}\r\n\t},\r\n}\r\n',
  ],
  [
    "TOML with an earlier entry, and a neighbour of a like name",
    TOML,
    '\ufeff[servers."ours"]\r\nb = 2\r\n[servers.ours.env]\r\nc = 3\r\n# Next\r\n[servers.ours-2]\r\nd = 4 # Mine\r\n',
    "\ufeff# Next\r\n[servers.ours-2]\r\nd = 4 # Mine\r\n\r\n[servers.ours]\r\na = 1\r\n",
  ],
])("%s gains the entry and keeps the rest", (_, format, before, after) => {
  expect(edit(saved(before), format)).toBe(after);
});

test.each([
  [STRICT_JSON, '{\n// Mine\n"a": 1}', "is not valid JSON at line 2"],
  [STRICT_JSON, "[]", "has no object at its top"],
  [STRICT_JSON, '{ "servers": [] }', "has no object at servers"],
  [STRICT_JSON, '{ "servers": {}, "servers": {} }', "holds servers twice"],
  [STRICT_JSON, Buffer.from("\ufeff{}", "utf16le"), "is not UTF-8"],
  [TOML, "a = 1\nb =", "is not valid TOML at line 2"],
  [TOML, "servers = { theirs = {} }", "cannot be changed safely"],
  [TOML, 'text = """\n[servers.ours]\nwords\n[x]\n"""', "cannot be changed safely"],
])("file %# is refused, and stays as it was", (format, content, fault) => {
  const path = saved(content);
  expect(() => edit(path, format)).toThrow(fault);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test.skipIf(process.platform === "win32")(
  "a link stays a link, and its file keeps its mode",
  () => {
    const path = saved("{}");
    symlinkSync(path, `${path}.link`);
    edit(`${path}.link`, STRICT_JSON);
    expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
    expect([statSync(path).mode & 0o777, readFileSync(path, "utf8")]).toEqual([
      0o640,
      expect.stringContaining("ours"),
    ]);
  },
);
