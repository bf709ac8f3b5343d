import { existsSync, readFileSync, realpathSync, renameSync, statSync } from "node:fs";
import * as v from "valibot";
import { writeDurably } from "../base/durable.ts";
import { errorCode, invalidInput } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { shellWord } from "../base/shell-word.ts";

const MAX_FILE_BYTES = 64 * 1024;
const ENCODING_BY_MARK = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

export const Filled = v.pipe(v.string(), v.trim(), v.nonEmpty());

// Loose, so that keys another program keeps in the file survive a rotation.
export const Credential = v.looseObject({
  client_id: Filled,
  client_secret: Filled,
  refresh_token: Filled,
  scope: v.nullish(v.string()),
});
export type Credential = v.InferOutput<typeof Credential>;

/** Version 2 of the file: it holds no secret, and names the keychain item that does. */
const Pointer = v.looseObject({
  version: v.literal(2),
  store: v.literal("keychain"),
  // The name goes into a command's arguments, and on Windows into a path.
  item: v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{0,63}$/)),
  scope: v.nullish(v.string()),
});
type Pointer = v.InferOutput<typeof Pointer>;

export function isPointer(saved: unknown): saved is Pointer {
  return v.is(Pointer, saved);
}

/** `origin` names the variable or file in an error. */
export function parseCredential(text: string, origin: string, remedy: string): Credential {
  const parsed = v.safeParse(Credential, parseJson(text));
  if (parsed.success) return parsed.output;
  const key = v.getDotPath(parsed.issues[0]);
  const fault = key ? `has no usable ${key}` : "is not a JSON object";
  throw invalidInput(
    `${origin} ${fault}; a credential holds client_id, client_secret and refresh_token. ${remedy}`,
  );
}

export function readCredentialFile(path: string, remedy: string): Credential | Pointer {
  const text = readPrivateFile(path, remedy);
  const json = parseJson(text);
  return isPointer(json) ? json : parseCredential(text, path, remedy);
}

/** The keychain item that a file points to, if it can be read and does. */
export function keychainItemOf(path: string): string | undefined {
  try {
    const json = parseJson(readSmallFile(path, ""));
    return isPointer(json) ? json.item : undefined;
  } catch {
    return undefined;
  }
}

export function writeCredentialFile(path: string, credential: Credential | Pointer): void {
  try {
    // Renaming over a symbolic link would replace the link and leave its target stale.
    const target = existsSync(path) ? realpathSync(path) : path;
    writeDurably(target, `${JSON.stringify(credential, null, 2)}\n`, renameSync);
  } catch (error) {
    throw invalidInput(`Cannot write ${path} (${errorCode(error)}). Make its folder writable.`);
  }
}

/** Before a `--credential-file` is replaced or removed: a mistyped path must not cost another file. */
export function refuseOtherFile(path: string): void {
  const remedy = "Check the path, or delete the file yourself.";
  const text = existsSync(path) ? readSmallFile(path, remedy) : "";
  if (text.trim() && !text.includes("refresh_token") && !isPointer(parseJson(text))) {
    throw invalidInput(`${path} is not a credential, so it was left alone. ${remedy}`);
  }
}

export function readPrivateFile(path: string, remedy: string): string {
  const text = readSmallFile(path, remedy);
  if (process.platform !== "win32" && statSync(path).mode & 0o077) {
    throw invalidInput(`Other users can read or change ${path}. Run: chmod 600 ${shellWord(path)}`);
  }
  return text;
}

export function readSmallFile(path: string, remedy: string): string {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) return textOf(readFileSync(path));
  } catch (error) {
    const code = errorCode(error);
    const fault = code === "ENOENT" ? `There is no file ${path}` : `Cannot read ${path} (${code})`;
    throw invalidInput(`${fault}. ${remedy}`);
  }
  throw invalidInput(`${path} is not a regular file of at most 64 KB. ${remedy}`);
}

/** Windows PowerShell's `>` writes UTF-16, with a byte order mark. */
export function textOf(bytes: Buffer): string {
  const encoding = ENCODING_BY_MARK.get(bytes.toString("hex", 0, 2));
  return new TextDecoder(encoding).decode(bytes);
}
