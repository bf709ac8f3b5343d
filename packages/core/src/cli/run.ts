import { debuglog } from "node:util";
import { errorCode, Failure, invalidInput } from "../base/failure.ts";
import type { FlagTable } from "../base/flags.ts";
import { locateCredential } from "../credentials/flags.ts";
import { buildRoster } from "../server/roster.ts";
import type { ServerDefinition } from "../server/server-definition.ts";
import { type Command, say } from "./command.ts";
import { readFlags, refuseRelativePaths, spellFlags, splitArguments } from "./command-line.ts";
import { COMMON_COMMANDS } from "./commands.ts";
import { COMMON_FLAGS } from "./flags.ts";

/** A server's whole command line. It ends the process. */
export async function runCommandLine<Flags extends FlagTable>(
  server: ServerDefinition<object, Flags>,
  ownCommands: Record<string, Command<NoInfer<Flags>>> = {},
): Promise<void> {
  const report = (error: unknown): void => {
    // Only our own messages are shown: a library's error can hold a token or mail.
    const message =
      error instanceof Failure
        ? error.message
        : `Unexpected error (${errorCode(error)}). Report this as a bug.`;
    process.stderr.write(`${server.name}: ${message}\n`);
  };
  containLibraries(report);
  try {
    await dispatch(server, new Map(Object.entries({ ...COMMON_COMMANDS, ...ownCommands })));
  } catch (error) {
    report(error);
    process.exitCode = 1;
  }
  // Writes to a pipe can still be queued, and exiting would cut them short.
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))),
  );
  process.exit();
}

async function dispatch(server: ServerDefinition, commands: Map<string, Command>): Promise<void> {
  const serverFlags = { ...COMMON_FLAGS, ...server.flags };
  const everyFlag = Object.assign(
    {},
    ...[...commands.values()].map(({ flags }) => flags),
    serverFlags,
  );
  const { given, positionals } = splitArguments(everyFlag, process.argv.slice(2));
  const [name = "serve", ...operands] = positionals;
  const command = commands.get(name);
  const flags = { ...serverFlags, ...command?.flags };
  const values = readFlags(flags, given);
  if (values.version) return say(server.version);
  if (values.help) return say((await import("./help.ts")).helpText(server, commands));

  refuseNodeDebug();
  const misplaced = [...given.keys()].find((field) => !(field in flags));
  if (!command || misplaced || (operands.length > 0 && !command.operands)) {
    throw (await import("./misuse.ts")).misuse(commands, name, given, misplaced);
  }
  if (command.actsAsServer) refuseRelativePaths(flags, given);
  const options = { ...values, ...locateCredential(server.name, values) };
  const [{ run }, roster] = await Promise.all([command.load(), buildRoster(server, options)]);
  await run({ ...roster, options, operands, serverArguments: spellFlags(serverFlags, given) });
}

/** Node reads NODE_DEBUG before any of our code runs, so its output cannot be turned off. */
function refuseNodeDebug(): void {
  const seeSecrets = ["http", "https", "tls", "net", "stream", "child_process", "worker"];
  if (seeSecrets.some((section) => debuglog(section).enabled)) {
    throw invalidInput("NODE_DEBUG would make Node print tokens or mail to stderr. Unset it.");
  }
}

/** Keeps whatever a library logs or throws off stdout and stderr. */
function containLibraries(report: (error: unknown) => void): void {
  for (const method of [
    "log",
    "info",
    "debug",
    "warn",
    "error",
    "trace",
    "dir",
    "table",
  ] as const) {
    console[method] = () => {};
  }
  // Neither has any effect on our requests, but one prints tokens and the other a false warning.
  delete process.env.GOOGLE_SDK_NODE_LOGGING;
  delete process.env.NODE_TLS_REJECT_UNAUTHORIZED;
  // Dying here would turn a send in flight into an unknown outcome. Each call has its own deadline.
  process.on("uncaughtException", report);
  process.stdout.on("error", () => {});
  process.stderr.on("error", () => {});
}
