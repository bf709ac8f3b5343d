import {
  type FlagTable,
  type FlagValues,
  invalidInput,
  listFlag,
  pathFlag,
  switchFlag,
  textFlag,
  valueFlag,
  withDefault,
} from "@triptych-mcp/core/base";
import { COMMON_FLAGS, CONFIG_FLAGS, LOGIN_FLAGS } from "@triptych-mcp/core/cli";
import { FLAGS as READERS_OWN } from "@triptych-mcp/gmail-read/src/settings.ts";
import { FLAGS as SENDERS_OWN } from "@triptych-mcp/gmail-send/src/settings.ts";
import { FLAGS as WRITERS_OWN } from "@triptych-mcp/gmail-write/src/settings.ts";
import { SERVER_NAMES, type ServerName } from "./checkout.ts";

const { account, upstream, allowBroaderScope, timeout, maxResultChars, log, help } = COMMON_FLAGS;
const { email, store, ...forLogin } = LOGIN_FLAGS;
const shared = { upstream, allowBroaderScope, timeout, maxResultChars, log };
const { filesDir: _reads, ...forReader } = { ...shared, ...READERS_OWN };
const { filesDir: _writes, ...forWriter } = { ...shared, with: COMMON_FLAGS.with, ...WRITERS_OWN };
const { filesDir: _sends, ...forSender } = { ...shared, ...SENDERS_OWN };

export const FOR_LOGIN: FlagTable = forLogin;

/** The flags that go on to each server as they were given. The files folder is chosen later. */
export const PASSED_ON: Record<ServerName, FlagTable> = {
  "gmail-read": forReader,
  "gmail-write": forWriter,
  "gmail-send": forSender,
};

export const OWN_FLAGS = {
  account: withDefault("default", { ...account, description: "Save under this name." }),
  ...forLogin,
  store,
  email,
  ...CONFIG_FLAGS,
  write: switchFlag("Put the entries into the client's own file, and keep a copy of the old one."),
  skip: listFlag("SERVER", "Leave out read, write or send.", serverNamed),
  writeProfile: textFlag("NAME", "full (default), drafts or labels."),
  sendProfile: textFlag("NAME", "full (default) or plain."),
  name: textFlag("NAME", "The sender's name, for each address that has none in Gmail."),
  filesDir: pathFlag("DIR", "The folder for attachments. Default: ~/triptych-files/ACCOUNT."),
  resume: valueFlag(
    "SERVER",
    "Ask again for this server's consent and those after it.",
    serverNamed,
  ),
  help,
};
export const SERVERS_FLAGS = { ...forReader, ...forWriter, ...forSender };
export const FLAGS = { ...SERVERS_FLAGS, ...OWN_FLAGS };
export type Settings = FlagValues<typeof FLAGS>;

function serverNamed(name: string, flag: string): ServerName {
  const server = SERVER_NAMES.find((each) => name === each || name === shortName(each));
  if (server) return server;
  throw invalidInput(`${flag} takes read, write or send.`);
}

export function shortName(server: ServerName): string {
  return server.replace("gmail-", "");
}
