// What login and logout do to an account's file, and to the keychain item that it may point to.
import { unlinkSync } from "node:fs";
import { errorCode, invalidInput, orFailure } from "../base/failure.ts";
import { type Credential, keychainItemOf, writeCredentialFile } from "./credential-file.ts";
import { newItemName, openKeychain } from "./stores/keychain.ts";

export type StoreName = "file" | "keychain";

/** A person is there, who may have to type the keychain's password. */
export const keychainWithPerson = openKeychain(120);

/** A login stays where the one before it was, unless it is told otherwise. */
export function storeOf(file: string): StoreName {
  return keychainItemOf(file) ? "keychain" : "file";
}

/**
 * The earlier login works until the file is replaced, which is one step. It gives a warning if the
 * earlier keychain item had to be left behind.
 */
export async function saveLogin(
  { file, store, server }: { file: string; store: StoreName; server: string },
  { email, ...credential }: Credential,
): Promise<string | undefined> {
  const earlier = keychainItemOf(file);
  if (store === "file") writeCredentialFile(file, { version: 1, ...credential, email });
  else {
    const item = newItemName(server);
    try {
      await keychainWithPerson.write(item, credential);
      const { client_id, scope } = credential;
      writeCredentialFile(file, { version: 2, store, item, client_id, scope, email });
    } catch (error) {
      await orFailure(keychainWithPerson.remove(item));
      throw error;
    }
  }
  return earlier && (await orFailure(keychainWithPerson.remove(earlier)))?.message;
}

/** The file goes first, since that ends a running server's access even if the keychain is locked. */
export async function removeLogin(file: string, report: (removed: string) => void): Promise<void> {
  const item = keychainItemOf(file);
  try {
    unlinkSync(file);
  } catch (error) {
    throw invalidInput(`Cannot remove ${file} (${errorCode(error)}). Delete it yourself.`);
  }
  report(file);
  if (!item) return;
  await keychainWithPerson.remove(item);
  report(`the keychain item ${item}`);
}
