import {
  type Credential,
  isPointer,
  keychainItemOf,
  readCredentialFile,
  writeCredentialFile,
} from "../credential-file.ts";
import { refreshIssuer, type Store } from "../kinds/refresh.ts";
import { RenewedTokens } from "../kinds/renewed-tokens.ts";
import { type CredentialSource, digest, type TokenSettings } from "../tokens.ts";
import type { Keychain } from "./keychain.ts";

/** A credential file holds the secret, or points to the keychain. A login can change which. */
export function fileSource(path: string, settings: TokenSettings): CredentialSource {
  const saved = readCredentialFile(path, `Run: ${settings.loginCommand}`);
  return {
    origin: isPointer(saved) ? `the keychain, through ${path}` : path,
    inPrivateFile: true,
    savedScope: saved.scope,
    tokens: new RenewedTokens(refreshIssuer(fileStore(path, settings), settings)),
  };
}

export function fileStore(path: string, { loginCommand, programSeconds }: TokenSettings): Store {
  const remedy = `The operator must run: ${loginCommand}`;
  const keychain = async (): Promise<Keychain> =>
    (await import("./keychain.ts")).openKeychain(programSeconds);
  /** This process's own rotation is the same login, under another token. */
  let ownRotation: { refreshToken: string; grant: string } | undefined;

  function currentGrant(): string {
    const saved = readCredentialFile(path, remedy);
    if (isPointer(saved)) return saved.item;
    const { refresh_token } = saved;
    return refresh_token === ownRotation?.refreshToken ? ownRotation.grant : digest(refresh_token);
  }

  async function read(): Promise<{ credential: Credential }> {
    const saved = readCredentialFile(path, remedy);
    if (!isPointer(saved)) return { credential: saved };
    return { credential: await (await keychain()).read(saved.item, remedy) };
  }

  async function saveRotated(refreshToken: string): Promise<void> {
    const saved = readCredentialFile(path, remedy);
    if (isPointer(saved)) return rotateInKeychain(saved.item, refreshToken);
    ownRotation = { refreshToken, grant: currentGrant() };
    writeCredentialFile(path, { ...saved, refresh_token: refreshToken });
  }

  async function rotateInKeychain(item: string, refresh_token: string): Promise<void> {
    const items = await keychain();
    await items.write(item, { ...(await items.read(item, remedy)), refresh_token });
    // A logout or login meanwhile removed this item, and the write has brought it back.
    if (keychainItemOf(path) !== item) await items.remove(item);
  }
  return { remedy, currentGrant, read, saveRotated };
}
