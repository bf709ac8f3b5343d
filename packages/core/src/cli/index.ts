export { chooseClient } from "./choose-client.ts";
export { say } from "./command.ts";
export { COMMON_FLAGS, type Flag } from "./flags.ts";
export { GivenFlags, type Options, parseOptions } from "./options.ts";
export { runCommandLine } from "./run.ts";
