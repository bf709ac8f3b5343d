import { errorCode, Failure, invalidInput } from "../base/failure.ts";
import { buildRoster } from "../server/roster.ts";
import type { ServerDefinition } from "../server/server-definition.ts";
import { say } from "./command.ts";
import { COMMON_COMMANDS } from "./commands.ts";
import { COMMON_FLAGS } from "./flags.ts";
import { parseOptions } from "./options.ts";

/** A server's whole command line. It ends the process. */
export async function runCommandLine(server: ServerDefinition): Promise<void> {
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
    await dispatch(server);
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

async function dispatch(server: ServerDefinition): Promise<void> {
  const flags = [...COMMON_FLAGS, ...(server.flags ?? [])];
  const commands = new Map(Object.entries({ ...COMMON_COMMANDS, ...server.commands }));
  const options = parseOptions(server.name, flags, process.argv.slice(2));
  if (options.flags.has("version")) return say(server.version);
  if (options.flags.has("help")) {
    const { helpText } = await import("./help.ts");
    return say(helpText(server, commands, flags));
  }

  const command = commands.get(options.command);
  if (!command) {
    throw invalidInput(`Unknown command. The commands are ${[...commands.keys()].join(", ")}.`);
  }
  if (options.operands.length > 0 && !command.operands) {
    throw invalidInput(`${options.command} takes only flags. See --help.`);
  }
  const { run } = await command.load();
  await run(await buildRoster(server, options));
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
