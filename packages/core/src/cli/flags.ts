import {
  choiceFlag,
  numberFlag,
  pathFlag,
  switchFlag,
  textFlag,
  withDefault,
} from "../base/flags.ts";
import { LISTEN_FLAGS } from "../mcp/listen-address.ts";
import { SERVER_FLAGS } from "../server/options.ts";

/** The flags that every command of every server takes. */
export const COMMON_FLAGS = {
  ...SERVER_FLAGS,
  ...LISTEN_FLAGS,
  help: switchFlag("Show help."),
  version: switchFlag("Show the version."),
};

export const LOGIN_FLAGS = {
  clientFile: pathFlag("PATH", "The OAuth client, as Google's console saves it."),
  store: choiceFlag("file or keychain. Default: where the account is now, or file.", [
    "file",
    "keychain",
  ]),
  email: textFlag("ADDRESS", "The Google account to suggest on the consent page."),
  noBrowser: switchFlag("Print the consent URL without opening it."),
  paste: switchFlag("Read the redirected URL from stdin, for a host with no browser."),
  wait: withDefault(300, numberFlag("SECONDS", "How long to wait for consent.", [1, 3600])),
};

export const DOCTOR_FLAGS = { json: switchFlag("Print the findings as JSON.") };

export const CONFIG_FLAGS = {
  client: withDefault(
    "generic",
    textFlag(
      "NAME",
      "claude-code, claude-desktop, cursor, vscode, codex, gemini, antigravity or generic.",
    ),
  ),
};
