import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  InitializeRequestSchema,
  type Notification,
  ResultSchema,
  type Request as SdkRequest,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/sdk/types.js";
import type { FormReply, Question } from "../base/call.ts";
import type { ToolRunner } from "../server/runner.ts";
import { standsAlone } from "./current.ts";
import {
  asRpcError,
  CODES,
  isHandshake,
  isMessage,
  type Message,
  type Notify,
  notJsonRpc,
  type Request,
  type Response,
  refusal,
  requestId,
} from "./messages.ts";
import {
  formOf,
  introduce,
  lookupFor,
  progressOf,
  readToolCall,
  replyTo,
  runTool,
  showsForms,
} from "./methods.ts";
import { toolResult } from "./result.ts";
import { SdkTransport } from "./sdk-transport.ts";

type Extra = RequestHandlerExtra<SdkRequest, Notification>;

const MAX_BATCH = 100;
/** The call keeps its own limit on waiting for a person; the SDK's would end it after a minute. */
const NO_SDK_TIMEOUT_MS = 2 ** 31 - 1;

/** One client of the revisions that open with `initialize`. The SDK serves those. */
export class EarlierSession {
  readonly #runner: ToolRunner;
  readonly #server: Server;
  readonly #transport = new SdkTransport();

  constructor(runner: ToolRunner) {
    const { serverInfo, ...options } = introduce(runner);
    this.#runner = runner;
    this.#server = new Server(serverInfo, options);
    this.#server.fallbackRequestHandler = (request, extra) =>
      this.#result(request, extra).catch((error: unknown) => Promise.reject(asRpcError(error)));
    void this.#server.connect(this.#transport);
  }

  speaks(revision: string): boolean {
    return SUPPORTED_PROTOCOL_VERSIONS.includes(revision);
  }

  /** Undefined for what needs no response, and for a request that was cancelled. */
  async answer(message: Message, notify: Notify): Promise<Response | undefined> {
    if (isHandshake(message) && !InitializeRequestSchema.safeParse(message).success) {
      const rule = "initialize takes protocolVersion, capabilities and clientInfo.";
      return refusal(CODES.invalidParams, rule, message.id);
    }
    return this.#transport.deliver(message, notify);
  }

  /** Revision 2025-03-26 lets a client send several messages as one list. */
  async answerBatch(batch: unknown[], notify: Notify): Promise<Response | Response[] | undefined> {
    if (batch.length === 0 || batch.length > MAX_BATCH) {
      return refusal(CODES.invalidRequest, `A batch holds from 1 to ${MAX_BATCH} messages.`);
    }
    const answers = batch.map(async (json) => {
      if (!isMessage(json)) return notJsonRpc(json);
      if (!isHandshake(json) && !standsAlone(json)) return this.answer(json, notify);
      return refusal(CODES.invalidRequest, "Send this outside a batch.", requestId(json));
    });
    const responses = (await Promise.all(answers)).filter((each) => each !== undefined);
    return responses.length > 0 ? responses : undefined;
  }

  close(): void {
    void this.#server.close();
  }

  async #result(request: Request, extra: Extra): Promise<Record<string, unknown>> {
    const { method, params } = request;
    if (method !== "tools/call")
      return { ...(await lookupFor(method).answer(this.#runner, params)) };
    const canAsk = showsForms(this.#server.getClientCapabilities());
    const outcome = await runTool(this.#runner, readToolCall(params), {
      cancelled: extra.signal,
      progress: progressOf(request, (message) => this.#transport.notify(request.id, message)),
      ask: canAsk ? (question, signal) => elicit(extra, question, signal) : undefined,
    });
    return toolResult(outcome);
  }
}

async function elicit(extra: Extra, question: Question, signal: AbortSignal): Promise<FormReply> {
  const options = { signal, timeout: NO_SDK_TIMEOUT_MS };
  const reply = replyTo(question, await extra.sendRequest(formOf(question), ResultSchema, options));
  if (!reply) throw new Error("No answer");
  return reply;
}
