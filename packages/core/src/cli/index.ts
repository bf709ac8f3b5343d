export { defineCommand, type Invocation, say } from "./command.ts";
export {
  flagName,
  type GivenFlags,
  readFlags,
  spellFlags,
  splitArguments,
} from "./command-line.ts";
export { chooseClient } from "./consent/choose-client.ts";
export { COMMON_FLAGS, CONFIG_FLAGS, LOGIN_FLAGS } from "./flags.ts";
export { flagRows } from "./help.ts";
export { runCommandLine } from "./run.ts";
export { GRANT, SELFTEST, SELFTEST_FLAGS } from "./selftest/declarations.ts";
