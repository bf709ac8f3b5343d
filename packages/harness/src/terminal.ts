import { fileURLToPath } from "node:url";
import type { Running, ServerName } from "./commands.ts";
import type { Rig } from "./rig.ts";

const AS_TERMINAL = fileURLToPath(new URL("./as-terminal.cjs", import.meta.url));

/** Gives the line that a person types, having read all that was shown since their last. */
export type Typist = (shown: string) => string;

/** Runs a command to its end as if in a terminal. A question is a line that is left open. */
export function runInTerminal(
  rig: Rig,
  server: ServerName,
  launch: Parameters<Rig["start"]>[1],
  type: Typist,
): Running["exited"] {
  const NODE_OPTIONS = `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(AS_TERMINAL)}`;
  const { child, stderr, exited } = rig.start(server, {
    ...launch,
    env: { NODE_OPTIONS, ...launch?.env },
  });
  let answeredUpTo = 0;
  child.on("printed", () => {
    const shown = stderr().slice(answeredUpTo);
    if (!shown.endsWith(": ")) return;
    answeredUpTo += shown.length;
    child.stdin.write(`${type(shown)}\n`);
  });
  return exited;
}
