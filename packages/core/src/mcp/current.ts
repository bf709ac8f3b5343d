import * as v from "valibot";
import { isRecord } from "../base/json.ts";
import type { ToolRunner } from "../server/runner.ts";
import {
  asRpcError,
  CODES,
  Fields,
  type Id,
  isHandshake,
  type Message,
  type Notify,
  type Request,
  type Response,
  RpcError,
  readParams,
  refusal,
} from "./messages.ts";
import { introduce, lookupFor, progressOf, showsForms } from "./methods.ts";
import { ResumableCalls } from "./resumable-calls.ts";

export const CURRENT_REVISION = "2026-07-28";
const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const SERVER_KEY = "io.modelcontextprotocol/serverInfo";
const ENVELOPE_RULE = `params._meta must hold ${VERSION_KEY} and ${CAPABILITIES_KEY}. In an earlier revision, send initialize first.`;

/** Private, since a list can hold the `--from` addresses. */
const CACHING = { ttlMs: 300_000, cacheScope: "private" };

/** Whether a message says that it needs no handshake, whichever revision it names. */
export function standsAlone(message: Message): boolean {
  if (!("method" in message)) return false;
  if (isHandshake(message) && message.params?.protocolVersion) return false;
  const meta = metaOf(message);
  return VERSION_KEY in meta || CAPABILITIES_KEY in meta || message.method === "server/discover";
}

export function revisionOf(request: Pick<Request, "params">): unknown {
  return metaOf(request)[VERSION_KEY];
}

function metaOf({ params }: Pick<Request, "params">): Record<string, unknown> {
  return isRecord(params?._meta) ? params._meta : {};
}

export function unknownRevision(requested: string): RpcError {
  return new RpcError(
    CODES.unknownRevision,
    `Use revision ${CURRENT_REVISION}, or send initialize for an earlier one. Nothing was run.`,
    { supported: [CURRENT_REVISION], requested: requested.slice(0, 40) },
  );
}

/** Serves the revision that has no handshake and no session, to any number of clients. */
export class CurrentRevision {
  readonly #runner: ToolRunner;
  readonly #calls: ResumableCalls;

  constructor(runner: ToolRunner) {
    this.#runner = runner;
    this.#calls = new ResumableCalls(runner);
  }

  async answer(request: Request, notify: Notify, cancelled?: AbortSignal): Promise<Response> {
    const { id } = request;
    try {
      const result = await this.#result(request, notify, cancelled);
      const _meta = { [SERVER_KEY]: introduce(this.#runner).serverInfo };
      return { jsonrpc: "2.0", id, result: { resultType: "complete", ...result, _meta } };
    } catch (error) {
      const { code, message, data } = asRpcError(error);
      return refusal(code, message, id, data);
    }
  }

  /** A cancellation can cross the question that answered its request, and still counts. */
  withdrawQuestion(id: Id): void {
    this.#calls.withdraw(id);
  }

  async #result(request: Request, notify: Notify, cancelled?: AbortSignal): Promise<object> {
    // The revision comes first, since another may well have another envelope.
    const revision = readParams(v.string(), revisionOf(request), ENVELOPE_RULE);
    if (revision !== CURRENT_REVISION) throw unknownRevision(revision);
    const client = readParams(Fields, metaOf(request)[CAPABILITIES_KEY], ENVELOPE_RULE);

    if (request.method === "server/discover") {
      const { capabilities, instructions } = introduce(this.#runner);
      return { supportedVersions: [CURRENT_REVISION], capabilities, instructions, ...CACHING };
    }
    if (request.method === "tools/call") {
      const progress = progressOf(request, notify);
      return this.#calls.answer(request, { canAsk: showsForms(client), progress, cancelled });
    }
    const { answer, cacheable } = lookupFor(request.method);
    return { ...(await answer(this.#runner, request.params)), ...(cacheable && CACHING) };
  }
}
