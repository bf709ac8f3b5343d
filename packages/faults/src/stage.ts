import { setTimeout as sleep } from "node:timers/promises";
import type { Person } from "@triptych-mcp/harness/connection";
import type { Fault, RecordedRequest, Sandbox } from "@triptych-mcp/sandbox";
import type { Job } from "./job.ts";
import type { Random } from "./random.ts";
import type { Server } from "./server.ts";

/** Where in a call a fault strikes. Under hosted, a change may have a request before approval. */
export type Point = "connect" | "token" | "look-up" | "change" | "approved change";

const HOSTED_READ = /^hosted\.(get|list|search)_/;
const SETTLE_POLL_MS = 5;
const MAX_SETTLE_POLLS = 1000;

type Props = Pick<Stage, "sandbox" | "folder" | "job" | "random">;

/** All that a hazard may do to one call. */
export class Stage {
  readonly sandbox: Sandbox;
  /** Where files are saved. */
  readonly folder: string;
  readonly server: Server;
  readonly job: Job;
  readonly random: Random;
  readonly cancellation = new AbortController();
  /** Resolves once the client has stopped waiting for the call. */
  readonly over: Promise<void>;
  /** Whether the hazard met the call at all. A guard can refuse a call before it gets that far. */
  struck = false;
  /** Answers Google's prompts in place of a person who approves. */
  person: Person | undefined;
  #end = (): void => {};
  #broken: RecordedRequest | undefined;

  constructor({ sandbox, folder, job, random }: Props, server: Server) {
    this.sandbox = sandbox;
    this.folder = folder;
    this.server = server;
    this.job = job;
    this.random = random;
    this.over = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  inject(point: Point, fault: Omit<Fault, "on">): void {
    const { dispatches, housekeeping = 0 } = this.job;
    this.sandbox.faults.inject({
      on: point === "connect" || point === "token" ? point : (each) => isAt(point, each),
      skip: point === "change" ? this.random.below(dispatches + housekeeping) : 0,
      ...fault,
      onHit: (request) => {
        this.struck = true;
        if (typeof fault.reply === "string") this.#broken = request;
        return fault.onHit?.(request);
      },
    });
  }

  /** Does something at a moment that no request marks, unless the call has ended by then. */
  after(milliseconds: number, act: () => void): void {
    const timer = setTimeout(() => {
      this.struck = true;
      act();
    }, milliseconds);
    void this.over.then(() => clearTimeout(timer));
  }

  /** Ends the call's faults and takes its requests, once Google has finished with each. */
  async close(mayBeUnderway: boolean): Promise<RecordedRequest[]> {
    const { faults, requests } = this.sandbox;
    faults.clear();
    this.#end();
    const isUnderway = (request: RecordedRequest): boolean => {
      const neverArrived = request.endedAt !== undefined && request.body.length === 0;
      const isBroken = request === this.#broken || (this.#broken && request.name === "batch");
      return request.status === undefined && !neverArrived && !isBroken;
    };
    // A request can still be in a socket's buffer after its sender has given up or died.
    if (mayBeUnderway) for (let turn = 0; turn < 3; turn += 1) await sleep(SETTLE_POLL_MS);
    for (let polls = 0; polls < MAX_SETTLE_POLLS && requests.some(isUnderway); polls += 1) {
      await sleep(SETTLE_POLL_MS);
    }
    return requests.splice(0);
  }
}

function isAt(point: Point, { name, method, body }: RecordedRequest): boolean {
  if (name === "token") return false;
  const reads = name === "batch" ? body.includes("\nGET ") : HOSTED_READ.test(name);
  if (method === "GET" || reads) return point === "look-up";
  return point === "change" || (point === "approved change" && body.includes("inputResponses"));
}
