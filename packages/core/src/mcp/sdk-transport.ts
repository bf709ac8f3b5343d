import type {
  Transport,
  TransportSendOptions,
} from "@modelcontextprotocol/sdk/shared/transport.js";
import { type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import {
  CODES,
  cancelledId,
  type Id,
  isRequest,
  type Message,
  type Notify,
  type Request,
  type Response,
  refusal,
} from "./messages.ts";

interface Unanswered {
  /** As the client gave it. */
  id: Id;
  notify: Notify;
  respond(response?: Response): void;
}

/**
 * Hands the SDK one message at a time, and gives back its response, whatever carried the request.
 * The SDK ignores the cancellation of id 0, on either side. So it is given the client's requests
 * under ids of ours, and its own ids, which count from 0, are one higher on the wire.
 */
export class SdkTransport implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  readonly #unanswered = new Map<Id | undefined, Unanswered>();
  #lastId = 0;

  async start(): Promise<void> {}

  async close(): Promise<void> {
    this.onclose?.();
    for (const id of this.#unanswered.keys()) this.#settle(id);
  }

  async deliver(message: Message, notify: Notify): Promise<Response | undefined> {
    if (isRequest(message)) return this.#request(message, notify);
    const cancelled = cancelledId(message);
    if (cancelled !== undefined) this.#cancel(cancelled);
    else this.#pass(typeof message.id === "number" ? { ...message, id: message.id - 1 } : message);
    return undefined;
  }

  notify(id: Id | undefined, message: object): void {
    this.#unanswered.get(id)?.notify(message);
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!("method" in message)) return this.#settle(message.id, message);
    const id = "id" in message ? Number(message.id) + 1 : undefined;
    const withdrawn = cancelledId(message);
    const params = withdrawn === undefined ? message.params : { requestId: Number(withdrawn) + 1 };
    this.notify(options?.relatedRequestId, { ...message, id, params });
  }

  #request({ id, method, params }: Request, notify: Notify): Promise<Response | undefined> {
    // A server that offers no tasks must run such a request as any other. The SDK would refuse it.
    const { task: _, ...plain } = params ?? {};
    const ownId = ++this.#lastId;
    const response = new Promise<Response | undefined>((respond) => {
      this.#unanswered.set(ownId, { id, notify, respond });
    });
    if (!this.#pass({ jsonrpc: "2.0", id: ownId, method, params: plain })) {
      this.#settle(ownId, refusal(CODES.invalidParams, "params._meta is not as MCP defines it."));
    }
    return response;
  }

  #cancel(clientId: Id): void {
    for (const [requestId, { id }] of this.#unanswered) {
      if (id !== clientId) continue;
      this.#pass({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
      // It is never answered, but has a turn in which to withdraw its question.
      setImmediate(() => this.#settle(requestId));
    }
  }

  #pass(message: object): boolean {
    const { success, data } = JSONRPCMessageSchema.safeParse(message);
    if (success) this.onmessage?.(data);
    return success;
  }

  #settle(ownId: Id | undefined, response?: Response): void {
    const request = this.#unanswered.get(ownId);
    this.#unanswered.delete(ownId);
    request?.respond(response && { ...response, id: request.id });
  }
}
