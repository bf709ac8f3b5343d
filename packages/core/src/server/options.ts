import {
  choiceFlag,
  type FlagTable,
  type FlagValues,
  listFlag,
  type NoFlags,
  numberFlag,
  switchFlag,
  textFlag,
  valueFlag,
  withDefault,
} from "../base/flags.ts";
import { CREDENTIAL_FLAGS, type CredentialPlace } from "../credentials/flags.ts";

/** The flags of every server. */
export const SERVER_FLAGS = {
  ...CREDENTIAL_FLAGS,
  profile: withDefault("full", textFlag("NAME", "Which scopes and tools to use.")),
  with: listFlag("NAME", "Add opt-in tools and their scope: filters, in gmail-write.", String),
  tools: valueFlag("A,B", "Offer only these tools.", (text) =>
    text.split(/[\s,]+/).filter(Boolean),
  ),
  upstream: withDefault(
    "rest",
    choiceFlag("rest for Gmail's API, or hosted for Google's MCP server (experimental).", [
      "rest",
      "hosted",
    ]),
  ),
  timeout: withDefault(
    45,
    numberFlag("SECONDS", "Answer every call within this time.", [0.1, 3600]),
  ),
  maxResultChars: withDefault(
    40_000,
    numberFlag(
      "N",
      "Keep every result under this size, which is at least 2000.",
      [2000, 100_000_000],
    ),
  ),
  log: switchFlag("Write one JSON line for each call to stderr, without content."),
};

/** The command line as typed fields: the flags of every server, and `Own`. */
export type Options<Own extends FlagTable = NoFlags> = FlagValues<typeof SERVER_FLAGS> &
  FlagValues<Own> &
  CredentialPlace;
