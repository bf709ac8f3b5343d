import { randomBytes } from "node:crypto";
import { Failure, orFailure } from "../../base/failure.ts";
import { type Credential, parseCredential } from "../credential-file.ts";
import { runProgram } from "./run-program.ts";
import { type SystemKeychain, systemKeychain } from "./system-keychains.ts";

/** Credentials in the system's keychain, each under the name of an item. */
export class Keychain {
  readonly #system: SystemKeychain;

  constructor(system: SystemKeychain) {
    this.#system = system;
  }

  async read(item: string, remedy: string): Promise<Credential> {
    const secret = await this.#system.read(item);
    if (secret) return parseCredential(secret, `The keychain item ${item}`, remedy);
    throw new Failure(
      "unauthorized",
      `The keychain did not give the credential. Unlock it, and have the client pass the variables that the config command prints. If the item ${item} is gone: ${remedy}`,
    );
  }

  write(item: string, credential: Credential): Promise<void> {
    return this.#put(item, JSON.stringify(credential));
  }

  async remove(item: string): Promise<void> {
    if ((await orFailure(this.#system.remove(item))) === true) return;
    throw new Failure(
      "unavailable",
      `The keychain did not remove the item ${item}, which is no longer used. If it is still there, unlock the keychain and delete it yourself.`,
    );
  }

  /** Finds a locked or absent keychain before a person goes through a consent page for nothing. */
  async check(): Promise<void> {
    const item = newItemName("check");
    await this.#put(item, "check");
    await this.remove(item);
  }

  async #put(item: string, secret: string): Promise<void> {
    await this.#system.write(item, secret);
    if ((await this.#system.read(item)) === secret) return;
    throw new Failure(
      "unavailable",
      "The keychain would not store a secret, so nothing was saved. Unlock it, from a desktop session, or log in with --store file.",
    );
  }
}

export function openKeychain(seconds: number): Keychain {
  return new Keychain(
    systemKeychain(process.platform, (program) =>
      runProgram({ ...program, name: "The keychain's command", seconds }),
    ),
  );
}

/** Each login has an item of its own, so a running server sees a new one in the file alone. */
export function newItemName(prefix: string): string {
  return `${prefix}-${randomBytes(8).toString("hex")}`;
}
