import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import type { Running } from "@triptych-mcp/harness/commands";
import type { Json, Person } from "@triptych-mcp/harness/connection";
import { CURRENT_REVISION } from "@triptych-mcp/harness/wire";
import { answered, type Ending, unanswered } from "./ending.ts";
import { Pipes } from "./pipes.ts";

/** One of each era: with a handshake and a session, and with neither. */
export const REVISIONS = ["2025-11-25", CURRENT_REVISION] as const;
export type Revision = (typeof REVISIONS)[number];

/** A call that has not ended after this long never will. */
const HANG_MS = 60_000;
const POLL_MS = 10;
/** The client would give up after ten, and Google asks about each of a call's threads. */
const MOST_QUESTIONS = 100;

interface Launch {
  start(): Running;
  revision: Revision;
  person: Person;
}

interface Process {
  pipes: Pipes;
  client: Client;
  calls: number;
  isSignalled: boolean;
}

/** One built server as a host keeps it: started when it is needed, and again whenever it has ended. */
export class Server {
  readonly #launch: Launch;
  readonly #processes: Process[] = [];

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  async ready(): Promise<void> {
    const last = this.#processes.at(-1);
    if (last?.isSignalled) {
      await Promise.race([last.pipes.running.exited, sleep(HANG_MS, undefined, { ref: false })]);
      if (!last.pipes.hasEnded) throw new Error("A server that was told to stop did not");
    }
    if (last && !last.pipes.hasEnded) return;

    const { start, revision, person } = this.#launch;
    const client = new Client(
      { name: "triptych-faults", version: "1" },
      {
        capabilities: { elicitation: { form: {} } },
        versionNegotiation: { mode: revision === CURRENT_REVISION ? { pin: revision } : "legacy" },
        inputRequired: { maxRounds: MOST_QUESTIONS },
      },
    );
    client.setRequestHandler("elicitation/create", ({ params }) =>
      "requestedSchema" in params ? person(params) : { action: "decline" },
    );
    const pipes = new Pipes(start());
    this.#processes.push({ pipes, client, calls: 0, isSignalled: false });
    await client.connect(pipes);
    const spoken = client.getNegotiatedProtocolVersion();
    if (spoken !== revision) throw new Error(`The client speaks ${spoken}, not ${revision}`);
  }

  signal(name: "SIGKILL" | "SIGTERM"): void {
    const current = this.#current;
    if (current.isSignalled) return;
    current.isSignalled = true;
    current.pipes.running.child.kill(name);
  }

  get wasSignalled(): boolean {
    return this.#current.isSignalled;
  }

  async call(name: string, args: Json, signal: AbortSignal): Promise<Ending> {
    const current = this.#current;
    const { pipes, client } = current;
    current.calls += 1;
    const startedAt = performance.now();
    const elapsed = (): number => performance.now() - startedAt;
    // The client notices neither a cancellation nor a death while its person has a form open.
    const interrupted = new Promise<never>((_, reject) => {
      client.onclose = () => reject(new Error("The server has ended"));
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    try {
      const options = { signal, timeout: HANG_MS };
      const call = client.callTool({ name, arguments: args }, options);
      const [first] = (await Promise.race([call, interrupted])).content;
      return answered(first?.type === "text" ? first.text : "", elapsed());
    } catch (error) {
      const ms = elapsed();
      if (pipes.hasEnded) return unanswered("died", ms);
      if (!signal.aborted && ms < HANG_MS) throw error;
      await pipes.cancelLastRequest();
      // A cancelled call has no answer, but `--log` prints a line when the server has let go of it.
      while (pipes.log.length < current.calls && elapsed() < HANG_MS) await sleep(POLL_MS);
      if (elapsed() >= HANG_MS) {
        this.signal("SIGKILL");
        return unanswered("hung", ms);
      }
      const neverLeft = pipes.log.at(-1)?.includes('"not_applied"');
      return unanswered(neverLeft ? "not_applied" : "cancelled", ms);
    }
  }

  /** All that every process of this server has printed, besides JSON-RPC. */
  printed(): { stderr: string; strayLines: string[] } {
    return {
      stderr: this.#processes.map(({ pipes }) => pipes.running.stderr()).join(""),
      strayLines: this.#processes.flatMap(({ pipes }) => pipes.strayLines),
    };
  }

  get #current(): Process {
    const last = this.#processes.at(-1);
    if (!last) throw new Error("The server has not been started");
    return last;
  }
}
