import { shellWord } from "../../base/shell-word.ts";

/** How a client starts one server over stdio. No format adds a key that would approve a call. */
interface Entry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** What some clients must be told about a server, beside how to start it. */
interface Needs {
  approval: boolean;
  timeoutSeconds: number;
}

export interface Client {
  format(name: string, entry: Entry, needs: Needs): string;
  whereItGoes: string;
  /** What the client would replace with a variable's value. */
  expands?: RegExp;
  /** For a client that is not known to show the person a server's questions. */
  asking?: "cannot" | "may be unable to";
}

const IN_BRACES = /\$\{/;
/** A client that gave up just as the server answered would lose the outcome of a send. */
const SPARE_SECONDS = 15;

export const CLIENTS = new Map<string, Client>(
  Object.entries({
    "claude-code": {
      format: claudeCommand,
      whereItGoes: "Run this in a terminal. It applies to all your Claude Code projects.",
      expands: IN_BRACES,
    },
    "claude-desktop": {
      format: mcpServers,
      whereItGoes:
        "Merge this into claude_desktop_config.json (Settings > Developer > Edit Config), then restart Claude Desktop.",
      asking: "cannot",
    },
    cursor: {
      format: cursorServers,
      whereItGoes: "Merge this into ~/.cursor/mcp.json, or a project's .cursor/mcp.json.",
      expands: IN_BRACES,
    },
    vscode: {
      format: vsCodeServers,
      whereItGoes:
        "Merge this into your VS Code profile's mcp.json, or a project's .vscode/mcp.json.",
      expands: IN_BRACES,
    },
    codex: { format: codexTable, whereItGoes: "Add this to ~/.codex/config.toml." },
    gemini: {
      format: mcpServers,
      whereItGoes: "Merge this into ~/.gemini/settings.json, or a project's .gemini/settings.json.",
      expands: process.platform === "win32" ? /\$[{\w]|%\w+%/ : /\$[{\w]/,
      asking: "cannot",
    },
    antigravity: {
      format: mcpServers,
      whereItGoes: "Merge this into ~/.gemini/config/mcp_config.json.",
      asking: "may be unable to",
    },
    generic: { format: mcpServers, whereItGoes: "Merge this into your client's MCP settings." },
  }),
);

function mcpServers(name: string, entry: Entry): string {
  return JSON.stringify({ mcpServers: { [name]: entry } }, null, 2);
}

function cursorServers(name: string, entry: Entry): string {
  return JSON.stringify({ mcpServers: { [name]: { type: "stdio", ...entry } } }, null, 2);
}

function vsCodeServers(name: string, entry: Entry): string {
  return JSON.stringify({ servers: { [name]: { type: "stdio", ...entry } } }, null, 2);
}

function claudeCommand(name: string, { command, args, env = {} }: Entry): string {
  const variables = Object.entries(env).flatMap(([key, value]) => ["--env", `${key}=${value}`]);
  // --env takes several values, so another option has to stand between it and the name.
  const options = [...variables, "--scope", "user", "--transport", "stdio"];
  return ["claude", "mcp", "add", ...options, name, "--", command, ...args]
    .map(shellWord)
    .join(" ");
}

function codexTable(name: string, { command, args, env }: Entry, needs: Needs): string {
  const variables = Object.entries(env ?? {}).map(([key, value]) => `${key} = ${tomlText(value)}`);
  return [
    `[mcp_servers.${name}]`,
    `command = ${tomlText(command)}`,
    `args = [${args.map(tomlText).join(", ")}]`,
    ...(env ? [`env = { ${variables.join(", ")} }`] : []),
    `tool_timeout_sec = ${Math.ceil(needs.timeoutSeconds) + SPARE_SECONDS}`,
    // In any other mode Codex may remember an approval.
    ...(needs.approval ? ['default_tools_approval_mode = "prompt"'] : []),
  ].join("\n");
}

/** A JSON string is a TOML basic string, except that TOML wants DEL escaped too. */
function tomlText(text: string): string {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}
