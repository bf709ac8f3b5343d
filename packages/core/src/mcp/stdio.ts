import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ToolRunner } from "../server/runner.ts";
import { CurrentRevision, standsAlone } from "./current.ts";
import type { EarlierSession } from "./earlier.ts";
import { IncomingMessage } from "./incoming.ts";
import {
  cancelledId,
  type Id,
  isHandshake,
  isMessage,
  isRequest,
  type Message,
  notJsonRpc,
  type Request,
} from "./messages.ts";

const NEWLINE = 0x0a;

/** Serves one client, and resolves when it has gone. */
export async function serveStdio(runner: ToolRunner): Promise<void> {
  const client = new StdioClient(runner);
  const reading = async (): Promise<void> => {
    for await (const line of lines(process.stdin)) {
      // A client that has stopped reading would never learn what became of new work.
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      const content = line.finish();
      if (content && "refusal" in content) write(content.refusal);
      else if (content) await client.receive(content.json);
      await nextTurn();
    }
  };
  // An error on either stream means that the client has gone.
  await Promise.race([reading().catch(() => {}), once(process.stdout, "error")]);
}

async function* lines(input: AsyncIterable<Buffer>): AsyncGenerator<IncomingMessage> {
  let line = new IncomingMessage();
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      line.add(chunk.subarray(start, end));
      yield line;
      line = new IncomingMessage();
      start = end + 1;
    }
    line.add(chunk.subarray(start));
  }
  yield line;
}

function write(message: object | undefined): void {
  if (message) process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** Chooses the revision for each message: some clients probe for the current one, then shake hands. */
class StdioClient {
  readonly #runner: ToolRunner;
  readonly #current: CurrentRevision;
  readonly #unanswered = new Map<AbortController, Id>();
  #earlier: EarlierSession | undefined;
  #spokeCurrent = false;

  constructor(runner: ToolRunner) {
    this.#runner = runner;
    this.#current = new CurrentRevision(runner);
  }

  /** Resolves once the work has begun, so that messages take effect in their order. */
  async receive(json: unknown): Promise<void> {
    if (Array.isArray(json) && this.#earlier) {
      return void this.#earlier.answerBatch(json, write).then(write);
    }
    if (!isMessage(json)) return write(notJsonRpc(json));
    if (!isRequest(json)) {
      this.#cancel(cancelledId(json));
      return void this.#earlier?.answer(json, write);
    }
    if (this.#isCurrent(json)) return void this.#answerCurrent(json);
    this.#earlier ??= new (await import("./earlier.ts")).EarlierSession(this.#runner);
    void this.#earlier.answer(json, write).then(write);
  }

  #isCurrent(request: Message): boolean {
    if (standsAlone(request)) return true;
    // A client that knows only the current revision would reject an earlier one's result.
    return this.#spokeCurrent && !this.#earlier && !isHandshake(request);
  }

  async #answerCurrent(request: Request): Promise<void> {
    this.#spokeCurrent = true;
    const cancel = new AbortController();
    this.#unanswered.set(cancel, request.id);
    const response = await this.#current.answer(request, write, cancel.signal);
    this.#unanswered.delete(cancel);
    if (!cancel.signal.aborted) write(response);
  }

  #cancel(cancelled: Id | undefined): void {
    if (cancelled === undefined) return;
    for (const [cancel, id] of this.#unanswered) if (id === cancelled) cancel.abort();
    this.#current.withdrawQuestion(cancelled);
  }
}
