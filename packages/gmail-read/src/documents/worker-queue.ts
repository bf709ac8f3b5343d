import { Worker } from "node:worker_threads";
import { type DocumentContent, type Job, unreadable } from "./content.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

const IDLE_MS = 30_000;
const WATCH_MS = 20;

type Budget = { seconds: number; growthBytes: number };
type Turn = { job: Job; signal: AbortSignal; resolve(content: DocumentContent): void };
type Outcome = { content: DocumentContent; isReusable: boolean };

/**
 * Reads files in one worker thread, one at a time, so that growth in memory has a single suspect.
 * The worker stays warm between files and is replaced after it breaks a limit.
 */
export class WorkerQueue {
  readonly #script: URL;
  readonly #budget: Budget;
  readonly #waiting = new Set<Turn>();
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #isDraining = false;

  constructor(script: URL, budget: Budget = LIMITS) {
    this.#script = script;
    this.#budget = budget;
  }

  async read(job: Job, signal: AbortSignal): Promise<DocumentContent> {
    signal.throwIfAborted();
    if (this.#waiting.size >= LIMITS.waitingFiles) return unreadable(REASONS.busy);
    return new Promise((resolve, reject) => {
      const turn: Turn = {
        job,
        signal,
        resolve(content) {
          signal.removeEventListener("abort", leave);
          resolve(content);
        },
      };
      const leave = (): void => {
        this.#waiting.delete(turn);
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.add(turn);
      if (!this.#isDraining) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isDraining = true;
    clearTimeout(this.#idleTimer);
    // Iterating a Set also visits what is added along the way.
    for (const turn of this.#waiting) {
      this.#waiting.delete(turn);
      const { content, isReusable } = await this.#run(turn).catch(() =>
        stopped(REASONS.readerFailed),
      );
      turn.resolve(content);
      if (!isReusable) await this.#stop();
    }
    this.#idleTimer = setTimeout(() => void this.#stop(), IDLE_MS).unref();
    this.#isDraining = false;
  }

  #run({ job, signal }: Turn): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#worker ??= this.#start();
      const worker = this.#worker;
      const bytes = new Uint8Array(job.bytes);
      worker.postMessage({ ...job, bytes }, [bytes.buffer]);

      const finish = (outcome: Outcome): void => {
        clearTimeout(deadline);
        clearInterval(watch);
        signal.removeEventListener("abort", onEnd);
        worker.off("message", onMessage).off("error", onError).off("exit", onEnd).unref();
        resolve(outcome);
      };
      const onMessage = (content: DocumentContent): void => finish({ content, isReusable: true });
      const onEnd = (): void => finish(stopped(REASONS.readerFailed));
      const onError = (error: NodeJS.ErrnoException): void => {
        if (error.code === "ERR_WORKER_OUT_OF_MEMORY") finish(stopped(REASONS.outOfMemory));
        else onEnd();
      };
      const deadline = setTimeout(
        () => finish(stopped(REASONS.tooSlow)),
        this.#budget.seconds * 1000,
      );
      // resourceLimits leaves out ArrayBuffers, which is where a PDF's streams unpack.
      const ceiling = process.memoryUsage.rss() + this.#budget.growthBytes;
      const watch = setInterval(() => {
        if (process.memoryUsage.rss() > ceiling) finish(stopped(REASONS.outOfMemory));
      }, WATCH_MS);
      signal.addEventListener("abort", onEnd);
      worker.on("message", onMessage).on("error", onError).on("exit", onEnd);
    });
  }

  #start(): Worker {
    const worker = new Worker(this.#script, {
      env: {},
      // Cuts both streams off from the server's own, where a stray line would break JSON-RPC.
      stdout: true,
      stderr: true,
      resourceLimits: {
        maxOldGenerationSizeMb: LIMITS.heapMegabytes,
        maxYoungGenerationSizeMb: 16,
      },
    });
    // An open stream that has received a line keeps the process alive, unref or not.
    worker.stdout.destroy();
    worker.stderr.destroy();
    const forget = (): void => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on("error", forget).on("exit", forget);
  }

  async #stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

function stopped(reason: string): Outcome {
  return { content: unreadable(reason), isReusable: false };
}
