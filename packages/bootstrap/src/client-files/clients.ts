// Where each client keeps a user's own servers, and how it is told which of them may run unasked.
import { homedir } from "node:os";
import { join } from "node:path";
import { type Format, JSON_WITH_COMMENTS, STRICT_JSON, TOML } from "./formats.ts";
import { SettingsFile } from "./settings-file.ts";

export interface NamedServer {
  name: string;
  readsOnly: boolean;
}

export interface ClientFile {
  path: string;
  format: Format;
  /** The key that holds the servers. */
  key: string;
  /** For a client whose own entry is a command: the client whose entry has the file's shape. */
  shapedLike?: string;
  /** The keys of an entry that allow its tools, or make the client ask. */
  approval?(server: NamedServer): object;
  /** For a client that keeps its permission rules in another file. */
  rules?(servers: NamedServer[]): SettingsFile;
}

export function clientFiles(): Map<string, ClientFile> {
  const home = homedir();
  const { CLAUDE_CONFIG_DIR, CODEX_HOME } = process.env;
  const json = (format: Format, ...path: string[]): ClientFile => ({
    path: join(...path),
    format,
    key: "mcpServers",
  });
  return new Map(
    Object.entries<ClientFile>({
      "claude-code": {
        ...json(STRICT_JSON, CLAUDE_CONFIG_DIR || home, ".claude.json"),
        shapedLike: "cursor",
        rules: (servers) => claudeRules(CLAUDE_CONFIG_DIR || join(home, ".claude"), servers),
      },
      "claude-desktop": json(STRICT_JSON, applicationData(), "Claude/claude_desktop_config.json"),
      cursor: { ...json(JSON_WITH_COMMENTS, home, ".cursor/mcp.json"), rules: cursorRules },
      vscode: {
        ...json(JSON_WITH_COMMENTS, applicationData(), "Code/User/mcp.json"),
        key: "servers",
      },
      codex: {
        path: join(CODEX_HOME || join(home, ".codex"), "config.toml"),
        format: TOML,
        key: "mcp_servers",
        approval: ({ readsOnly }) => ({
          default_tools_approval_mode: readsOnly ? "approve" : "prompt",
        }),
      },
      gemini: {
        ...json(JSON_WITH_COMMENTS, home, ".gemini/settings.json"),
        approval: ({ readsOnly }) => ({ trust: readsOnly }),
      },
      antigravity: json(STRICT_JSON, home, ".gemini/config/mcp_config.json"),
    }),
  );
}

function applicationData(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support");
  if (process.platform === "win32") return APPDATA || join(homedir(), "AppData/Roaming");
  return XDG_CONFIG_HOME || join(homedir(), ".config");
}

/** In Claude Code a rule to ask outranks any rule that allows. */
function claudeRules(folder: string, servers: NamedServer[]): SettingsFile {
  const file = new SettingsFile(join(folder, "settings.json"), STRICT_JSON);
  for (const { name, readsOnly } of servers) {
    file.addToList(["permissions", readsOnly ? "allow" : "ask"], `mcp__${name}`);
  }
  return file;
}

/** Starting this list would switch off the one in Cursor's own settings, so it is only added to. */
function cursorRules(servers: NamedServer[]): SettingsFile {
  const file = new SettingsFile(join(homedir(), ".cursor/permissions.json"), JSON_WITH_COMMENTS);
  for (const { name, readsOnly } of servers) {
    if (readsOnly && file.get(["mcpAllowlist"])) file.addToList(["mcpAllowlist"], `${name}:*`);
  }
  return file;
}
