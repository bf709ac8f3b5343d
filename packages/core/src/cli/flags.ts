/** A command-line flag. Parsing, `--help` and the reference page all come from these. */
export interface Flag {
  name: string;
  /** What its value is called in help; PATH and DIR mark a path. A flag without one is a switch. */
  value?: string;
  repeatable?: boolean;
  description: string;
  /** The one command that takes it. The others are flags of the server, which every command takes. */
  command?: string;
}

export const COMMON_FLAGS: Flag[] = [
  {
    name: "account",
    value: "NAME",
    description: "Use the credential that login saved under this name.",
  },
  { name: "credential-file", value: "PATH", description: "Use the credential in this file." },
  {
    name: "allow-broader-scope",
    description: "Accept a grant with more scopes than the profile needs.",
  },
  { name: "profile", value: "NAME", description: "Which scopes and tools to use. Default: full." },
  { name: "tools", value: "A,B", description: "Offer only these tools." },
  {
    name: "upstream",
    value: "NAME",
    description: "rest (default), or hosted for Google's MCP server (experimental).",
  },
  {
    name: "timeout",
    value: "SECONDS",
    description: "Answer every call within this time. Default: 45.",
  },
  {
    name: "max-result-chars",
    value: "N",
    description: "Keep every result under this size. Default: 40000; at least 2000.",
  },
  {
    name: "listen",
    value: "ADDRESS:PORT",
    description: "Serve HTTP at /mcp on a loopback address instead of stdio.",
  },
  { name: "log", description: "Write one JSON line for each call to stderr, without content." },
  { name: "help", description: "Show help." },
  { name: "version", description: "Show the version." },
  {
    name: "client-file",
    value: "PATH",
    command: "login",
    description: "The OAuth client, as Google's console saves it.",
  },
  {
    name: "email",
    value: "ADDRESS",
    command: "login",
    description: "The Google account to suggest on the consent page.",
  },
  {
    name: "no-browser",
    command: "login",
    description: "Print the consent URL without opening it.",
  },
  {
    name: "paste",
    command: "login",
    description: "Read the redirected URL from stdin, for a host with no browser.",
  },
  {
    name: "wait",
    value: "SECONDS",
    command: "login",
    description: "How long to wait for consent. Default: 300.",
  },
  { name: "json", command: "doctor", description: "Print the findings as JSON." },
  {
    name: "client",
    value: "NAME",
    command: "config",
    description: "claude-code, claude-desktop, cursor, vscode, codex, gemini or generic (default).",
  },
];

export const VARIABLES: Record<string, string> = {
  GMAIL_OAUTH_BEARER:
    "A credential: an access token from the host's broker. It is never refreshed.",
  GMAIL_MCP_CREDENTIAL: "A credential: JSON with client_id, client_secret and refresh_token.",
  GMAIL_OAUTH_CLIENT_ID: "The OAuth client's id, for login without --client-file.",
  GMAIL_OAUTH_CLIENT_SECRET: "The OAuth client's secret, for login without --client-file.",
  GMAIL_MCP_HTTP_TOKEN:
    "The bearer token that --listen demands. gmail-send cannot listen without it.",
  HTTPS_PROXY: "A proxy to reach Google through, as a CONNECT tunnel.",
  NO_PROXY: "Domains to reach without the proxy, or * for all.",
  NODE_EXTRA_CA_CERTS: "A file of further certificate authorities to trust.",
  XDG_CONFIG_HOME:
    "Where the triptych folder of --account lives. Default: ~/.config (APPDATA on Windows).",
};
