import { type ChildProcess, spawn } from "node:child_process";
import { errorCode, Failure } from "../../base/failure.ts";

const MAX_OUTPUT_BYTES = 64 * 1024;
/** An agent that the program left running may hold its output open for good. */
const DRAIN_MS = 200;
const HAS_GROUPS = process.platform !== "win32";

export interface Program {
  /** What errors call it. */
  name: string;
  path: string;
  /** Other users can see these, so a secret goes in `input`. */
  args?: string[];
  input?: string;
  env?: Record<string, string>;
  seconds: number;
  /** The next step if it cannot be started. */
  ifAbsent?: string;
}

export interface Ended {
  /** Its exit code, or the signal that ended it. */
  status: number | NodeJS.Signals | null;
  output: Buffer;
}

/** Runs a program that handles secrets: with no shell, within limits, and with its stderr discarded. */
export async function runProgram(program: Program): Promise<Ended> {
  const { name, path, args = [], input, env, seconds } = program;
  const { ifAbsent = "It must be a binary, or a script whose #! line names one." } = program;
  let child: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => child && killWithChildren(child);
  process.on("exit", stop);
  try {
    return await new Promise<Ended>((resolve, reject) => {
      const started = spawn(path, args, {
        env: { ...process.env, ...env },
        stdio: ["pipe", "pipe", "ignore"],
        detached: HAS_GROUPS,
        windowsHide: true,
      });
      child = started.on("error", reject);
      const giveUp = (fault: string): void => {
        stop();
        const message = `${name} ${fault} The next call runs it again.`;
        reject(new Failure("unauthorized", message));
      };
      timer = setTimeout(
        giveUp,
        seconds * 1000,
        `did not finish within ${seconds} seconds and was stopped. It may be waiting to be unlocked.`,
      );

      let output = Buffer.alloc(0);
      started.stdout.on("data", (chunk: Buffer) => {
        output = Buffer.concat([output, chunk]);
        if (output.length <= MAX_OUTPUT_BYTES) return;
        giveUp("printed more than 64 KB and was stopped. It must print only the credential.");
      });
      const finish = (): void =>
        resolve({ status: started.exitCode ?? started.signalCode, output });
      started.on("close", finish).on("exit", () => {
        clearTimeout(timer);
        timer = setTimeout(() => setImmediate(finish), DRAIN_MS);
      });
      started.stdin.on("error", () => {}).end(input);
    });
  } catch (error) {
    if (error instanceof Failure) throw error;
    const message = `${name} could not be started (${errorCode(error)}). ${ifAbsent}`;
    throw new Failure("unauthorized", message);
  } finally {
    clearTimeout(timer);
    process.off("exit", stop);
    child?.stdout?.destroy();
  }
}

function killWithChildren(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // It has ended by itself.
  }
}
