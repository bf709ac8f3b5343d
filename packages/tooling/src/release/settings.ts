// What a person fills in when they install a bundle or the plugin, and the flags that it becomes.
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { ServerName } from "@triptych-mcp/harness/commands";

export const LAUNCHER = "launch.js";

/** Both formats describe a setting in these words. */
interface Form {
  type: "string" | "boolean" | "file" | "directory";
  title: string;
  description: string;
  required?: boolean;
  default?: string | boolean;
}

interface Setting extends Form {
  flags: Partial<Record<ServerName, string[]>>;
}

const inAll = (flag: string): Record<ServerName, string[]> => ({
  "gmail-read": [flag],
  "gmail-write": [flag],
  "gmail-send": [flag],
});

const SETTINGS: Record<string, Setting> = {
  client_file: {
    type: "file",
    title: "OAuth client file",
    description: "The JSON of a Desktop app client, downloaded from Google's Cloud console.",
    required: true,
    flags: inAll("--client-file"),
  },
  account: {
    type: "string",
    title: "Account name",
    description: "A short lowercase name, such as work, under which the login is saved.",
    default: "default",
    flags: inAll("--account"),
  },
  files_folder: {
    type: "directory",
    title: "Folder for attachments",
    description:
      "Files are saved to and attached from here, so keep nothing else in it. Give all three servers the same one.",
    default: "",
    flags: { ...inAll("--files-dir"), "gmail-write": ["--files-dir", "--save-dir"] },
  },
  sender: {
    type: "string",
    title: "Your name and address",
    description: "How your mail shows its sender, such as: Maya Lindqvist <maya@example.com>",
    default: "",
    flags: { "gmail-send": ["--default-from"] },
  },
  confirm: {
    type: "boolean",
    title: "Show each message before it is sent",
    description: "Leave this off in Claude Desktop, which cannot show the server's question.",
    default: false,
    flags: { "gmail-send": ["--confirm"] },
  },
};

export function formsFor(servers: readonly ServerName[]): Record<string, Form> {
  return Object.fromEntries(
    Object.entries(SETTINGS).flatMap(([key, { flags, ...form }]) =>
      servers.some((server) => flags[server]) ? [[key, form]] : [],
    ),
  );
}

/** `folder` is the client's variable for where it has put the server. */
export function launchCommand(
  server: ServerName,
  folder: string,
): { command: string; args: string[] } {
  const settings = Object.entries(SETTINGS).flatMap(([key, { type, flags }]) =>
    (flags[server] ?? []).map(
      (flag) => `${flag}${type === "boolean" ? "?" : ""}=\${user_config.${key}}`,
    ),
  );
  return { command: "node", args: [`${folder}/${LAUNCHER}`, "--login-on-demand", ...settings] };
}

export function addLauncher(folder: string): void {
  cpSync(new URL(LAUNCHER, import.meta.url), join(folder, LAUNCHER));
}
