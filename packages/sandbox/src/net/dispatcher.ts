import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "../clock.ts";
import type { Settings } from "../settings.ts";
import {
  type Breakage,
  type ErrorReply,
  type Fault,
  type Faults,
  strikesMidRequest,
} from "./faults.ts";
import { GoogleError } from "./google-error.ts";
import { type Arrival, type RecordedRequest, toRecord } from "./record.ts";
import { compressed } from "./respond.ts";
import { json, type Reply, type RunPart, type Service } from "./service.ts";

const GARBAGE: Reply = { ...json(null), body: "<html><body>Back in a moment.</body></html>" };

export type Outcome = Reply | Breakage;

/** One HTTP request in progress, with the parts found inside it. */
export type Exchange = { request: RecordedRequest; parts: RecordedRequest[]; breakage?: Breakage };

/** Records each request and decides its outcome: a service's answer, or a fault. */
export class Dispatcher {
  readonly requests: RecordedRequest[] = [];
  readonly #services: Map<string, Service>;
  readonly #faults: Faults;
  readonly #settings: Settings;
  readonly #clock: Clock;

  constructor(services: Map<string, Service>, faults: Faults, settings: Settings, clock: Clock) {
    this.#services = services;
    this.#faults = faults;
    this.#settings = settings;
    this.#clock = clock;
  }

  record(arrival: Arrival): RecordedRequest {
    const request = toRecord(arrival);
    this.#name(request);
    this.requests.push(request);
    return request;
  }

  /** Decides the outcome of a request whose body has arrived. */
  async run(exchange: Exchange): Promise<Outcome> {
    const { latencyMs } = this.#settings;
    // The work is done during the wait, so that the sandbox's own speed adds little to a timing.
    const latency = latencyMs > 0 ? pause(latencyMs) : undefined;
    this.#name(exchange.request);
    const outcome = await this.#decide(exchange.request, exchange, latency);
    if (exchange.breakage || typeof outcome === "string") return exchange.breakage ?? outcome;
    const date = new Date(this.#clock.now()).toUTCString();
    return { ...outcome, headers: { date, ...outcome.headers } };
  }

  #name(request: RecordedRequest): void {
    request.name = this.#services.get(request.host)?.name(request) ?? "unknown";
  }

  async #decide(
    request: RecordedRequest,
    exchange: Exchange,
    latency?: Promise<void>,
  ): Promise<Outcome> {
    const fault = this.#faults.take(request);
    const sent = (reply: Reply): Reply =>
      request.inBatch ? reply : compressed(reply, request.headers);
    const answer = async (): Promise<Reply> => sent(await this.#answer(request, exchange));
    const worksFirst = !fault || (fault.applied && !strikesMidRequest(fault));
    const reply = worksFirst ? await answer() : undefined;
    await latency;
    await fault?.onHit?.(request);
    const struck = fault && (await strike(fault));
    if (struck) return typeof struck === "string" ? struck : sent(struck);
    return reply ?? answer();
  }

  async #answer(request: RecordedRequest, exchange: Exchange): Promise<Reply> {
    try {
      const service = this.#services.get(request.host);
      if (!service) throw new GoogleError(404);
      return await service.answer(request, (part) => this.#runPart(part, exchange));
    } catch (error) {
      if (error instanceof GoogleError) return error.toReply();
      throw error;
    }
  }

  async #runPart(part: Parameters<RunPart>[0], exchange: Exchange): Promise<Reply> {
    const { host, connectionId, endedAt } = exchange.request;
    const request = this.record({ ...part, host, connectionId, inBatch: true });
    // A delayed batch can run after its client has left.
    if (endedAt !== undefined) request.endedAt = request.startedAt;
    exchange.parts.push(request);
    const outcome = await this.#decide(request, exchange);
    if (typeof outcome === "string") {
      exchange.breakage ??= outcome;
      return { status: 500 };
    }
    request.status = outcome.status;
    return outcome;
  }
}

/** What a fault puts in place of the answer. A delay puts nothing. */
export async function strike({ reply }: Fault): Promise<Outcome | undefined> {
  if (reply === "stall-mid-request") return "hang";
  if (typeof reply === "string") return reply === "garbage" ? GARBAGE : reply;
  if ("status" in reply) return toErrorReply(reply);
  await pause(reply.delayMs);
  return undefined;
}

function toErrorReply({ status, message, reason, details, headers, body }: ErrorReply): Reply {
  const usual = new GoogleError(status, message, reason, details).toReply();
  const given = Object.fromEntries(new Headers(headers));
  return { status, headers: { ...usual.headers, ...given }, body: body ?? usual.body };
}

/** A wait that does not keep the process alive once the sandbox has closed. */
function pause(milliseconds: number): Promise<void> {
  return sleep(milliseconds, undefined, { ref: false });
}
