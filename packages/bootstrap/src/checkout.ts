import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/** In the order of their consents. The reader's comes first, since it reveals the address. */
export const SERVER_NAMES = ["gmail-read", "gmail-write", "gmail-send"] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

export function builtCommand(server: ServerName): string {
  return join(ROOT, "packages", server, "dist", `${server}.js`);
}
