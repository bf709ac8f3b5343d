import { setTimeout as sleep } from "node:timers/promises";
import type { Connection, Json } from "@triptych-mcp/harness/connection";
import * as v from "valibot";

/** A call that has not ended after this long never will. */
const HANG_MS = 60_000;

/** What the client learned of a call. It learns nothing of one that it cancelled, or that died. */
export interface Ending {
  claim: "success" | "partial" | "not_applied" | "unknown" | "cancelled" | "died" | "hung";
  category?: string;
  retryable?: boolean;
  /** For a change to many that ended part-way. */
  account?: { changed: number; notAppliedIds: string[] };
  text: string;
  ms: number;
}

const Result = v.object({
  status: v.optional(v.string()),
  category: v.optional(v.string()),
  outcome: v.optional(v.picklist(["not_applied", "unknown"])),
  retryable: v.optional(v.boolean()),
  applied: v.optional(v.number()),
  submitted: v.optional(v.number(), 0),
  notAppliedIds: v.optional(v.array(v.string()), []),
});

/** One built server as a host keeps it: started again whenever it has ended. */
export class Server {
  readonly #connect: () => Promise<Connection>;
  readonly #all: Connection[] = [];
  #current: { connection: Connection; calls: number; ended: Promise<void> } | undefined;
  #signalled = false;

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect;
  }

  async ready(): Promise<void> {
    if (this.#signalled) {
      await Promise.race([this.#current?.ended, sleep(HANG_MS, undefined, { ref: false })]);
      if (this.#current) throw new Error("A server that was told to stop did not");
    }
    this.#signalled = false;
    if (this.#current) return;
    const connection = await this.#connect();
    const ended = new Promise<void>((resolve) => {
      connection.client.onclose = () => {
        this.#current = undefined;
        resolve();
      };
    });
    this.#current = { connection, calls: 0, ended };
    this.#all.push(connection);
  }

  signal(name: "SIGKILL" | "SIGTERM"): void {
    if (!this.#current || this.#signalled) return;
    this.#signalled = true;
    process.kill(this.#current.connection.pid, name);
  }

  get wasSignalled(): boolean {
    return this.#signalled;
  }

  async call(tool: string, args: Json, signal: AbortSignal): Promise<Ending> {
    const current = this.#current;
    if (!current) return { claim: "died", text: "", ms: 0 };
    current.calls += 1;
    const startedAt = performance.now();
    const elapsed = (): number => performance.now() - startedAt;
    try {
      const { json, text } = await current.connection.answer(tool, args, {
        signal,
        timeout: HANG_MS,
      });
      return { ...claimIn(v.parse(Result, json)), text, ms: elapsed() };
    } catch (error) {
      const ending = { text: String(error), ms: elapsed() };
      if (!this.#current) return { claim: "died", ...ending };
      if (!signal.aborted && ending.ms < HANG_MS) throw error;
      // A cancelled call has no answer, but `--log` prints a line when the server has let go of it.
      const ends = (): string[] => current.connection.stderr().match(/^\{"tool".*/gm) ?? [];
      while (ends().length < current.calls && elapsed() < HANG_MS) await sleep(5);
      if (elapsed() >= HANG_MS) {
        this.signal("SIGKILL");
        return { claim: "hung", ...ending };
      }
      const neverLeft = ends().at(-1)?.includes('"not_applied"');
      return { ...ending, claim: neverLeft ? "not_applied" : "cancelled", category: "cancelled" };
    }
  }

  /** All that every process of this server has printed, besides JSON-RPC. */
  printed(): { stderr: string; strayLines: string[] } {
    return {
      stderr: this.#all.map((connection) => connection.stderr()).join(""),
      // The client also reports an answer that crossed its cancellation, which is sound JSON-RPC.
      strayLines: this.#all
        .flatMap(({ protocolErrors }) => protocolErrors)
        .filter(({ name }) => /SyntaxError|ZodError/.test(name))
        .map(({ message }) => message),
    };
  }
}

function claimIn(result: v.InferOutput<typeof Result>): Omit<Ending, "text" | "ms"> {
  const { status, category, outcome, retryable, applied, submitted, notAppliedIds } = result;
  return {
    claim: outcome ?? (status === "partial" ? "partial" : "success"),
    category,
    retryable,
    account: applied === undefined ? undefined : { changed: applied + submitted, notAppliedIds },
  };
}
