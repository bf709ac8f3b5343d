import { randomUUID } from "node:crypto";
import { access, constants, link, lstat, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  filesDirCheck,
  isSecret,
  numberedName,
  safeFileName,
} from "@triptych-mcp/core/attachments";
import { errorCode, Failure, invalidInput, type LocalCheck } from "@triptych-mcp/core/base";

/** A file that is still being written, with its writer's process id. No saved name has a dot first. */
const UNFINISHED = /^\.saving-(\d+)-[\da-f-]{36}$/;
const LONGEST_WRITE_MS = 3_600_000;
const MOST_OF_ONE_NAME = 10_000;

export function saveDirCheck(folder: string, kept: (string | undefined)[]): LocalCheck {
  async function run(): Promise<string> {
    const finding = await filesDirCheck(folder, kept, "--save-dir").run();
    await access(folder, constants.W_OK).catch((error: unknown) => {
      throw invalidInput(`--save-dir is not a folder that can be written (${errorCode(error)}).`);
    });
    await removeUnfinished(folder);
    return finding;
  }
  return { name: "save folder", atStartUp: true, run };
}

/** Saves a new file, whole or not at all, and gives the name that it got. */
export async function saveInFolder(
  folder: string,
  wantedName: string,
  bytes: Uint8Array,
): Promise<string> {
  if (isSecret(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))) {
    throw new Failure(
      "policy_refused",
      "The file is a credential or a journal, and no server starts on a folder that holds one. The person can download it in Gmail.",
    );
  }
  const unfinished = join(folder, `.saving-${process.pid}-${randomUUID()}`);
  try {
    await writeFile(unfinished, bytes, { mode: 0o600, flag: "wx", flush: true });
    return await linkToFreeName(unfinished, folder, safeFileName(wantedName));
  } catch (error) {
    throw error instanceof Failure ? error : diskFailure(errorCode(error));
  } finally {
    await rm(unfinished, { force: true }).catch(() => {});
  }
}

/** Unlike a rename, a link fails if anything has the name, even a symbolic link that leads nowhere. */
async function linkToFreeName(path: string, folder: string, name: string): Promise<string> {
  for (let number = 1; number <= MOST_OF_ONE_NAME; number++) {
    const candidate = number === 1 ? name : numberedName(name, number);
    try {
      await link(path, join(folder, candidate));
      return candidate;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
  throw new Failure("conflict", `${MOST_OF_ONE_NAME} files have that name already. Give saveAs.`);
}

function diskFailure(code: string): Failure {
  const cause = ["ENOSPC", "EDQUOT", "EFBIG"].includes(code)
    ? "Its disk is full: the person must make room."
    : "It must exist, be writable, and be on a disk that has hard links, which FAT lacks.";
  return new Failure("unavailable", `The file was not saved in --save-dir (${code}). ${cause}`);
}

/** Clears away what a server left behind when it was killed. A failure here harms no save. */
export async function removeUnfinished(folder: string): Promise<void> {
  const names = await readdir(folder).catch((): string[] => []);
  const removals = names.map(async (name) => {
    const writer = UNFINISHED.exec(name)?.[1];
    if (!writer) return;
    const path = join(folder, name);
    const age = Date.now() - (await lstat(path)).mtimeMs;
    if (age > LONGEST_WRITE_MS || !isRunning(Number(writer))) await rm(path);
  });
  await Promise.allSettled(removals);
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
