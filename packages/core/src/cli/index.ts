export { chooseClient } from "./choose-client.ts";
export { type Invocation, say } from "./command.ts";
export type { GivenFlags } from "./command-line.ts";
export { COMMON_FLAGS } from "./flags.ts";
export { runCommandLine } from "./run.ts";
