import { type Call, Failure, orFailure } from "@triptych-mcp/core/base";
import { CLOSE_CONTEXT, findPassages, PASSAGE_GAP } from "../find/passages.ts";
import { Folding, mayQuote } from "../folding/fold.ts";
import { QUOTE_MARKER } from "../folding/render.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Content, Message } from "../model.ts";

/** Each costs 120 quota units. With a full page of messages, this many stay within a minute's. */
const MOST_THREADS = 20;

type Operations = Pick<Mailbox, "readBody" | "getQuotable">;

/** Reads one page of a search's messages: the words of each, or just its passages for `find`. */
export class MatchReader {
  readonly #mailbox: Operations;
  readonly #call: Call;
  readonly #find: string | undefined;
  readonly #threads = new Map<string, { messages: Message[]; folding: Folding<Message> }>();
  readonly #bodies = new Map<string, Content>();
  #mayFetchThreads = true;

  constructor(mailbox: Operations, call: Call, find: string | undefined) {
    this.#mailbox = mailbox;
    this.#call = call;
    this.#find = find;
  }

  async read(message: Message): Promise<Content> {
    const body = await this.#bodyOf(message);
    const unfolded = this.#wantedOf(body.text);
    // Gmail gives a thread the id of its first message.
    const isReply = message.id !== message.threadId;
    const mayFold = unfolded !== "" && isReply && mayQuote(message.subject, body.text);
    const folded = mayFold ? await this.#withoutQuotes(message) : undefined;
    return { ...body, text: folded === undefined ? unfolded : this.#wantedOf(folded) };
  }

  #wantedOf(text: string): string {
    if (this.#find === undefined) return text;
    const ownWords = text.replaceAll(QUOTE_MARKER, "");
    return findPassages(ownWords, this.#find, CLOSE_CONTEXT).join(PASSAGE_GAP);
  }

  async #bodyOf(message: Message): Promise<Content> {
    await this.#call.yieldToOthers();
    const body =
      this.#bodies.get(message.id) ?? (await this.#mailbox.readBody(message, { fullLinks: false }));
    this.#bodies.set(message.id, body);
    return body;
  }

  /** Folding only saves room, so a message whose thread is not at hand keeps its quotes. */
  async #withoutQuotes({ id, threadId }: Message): Promise<string | undefined> {
    if (!this.#threads.has(threadId) && this.#mayFetchThreads) await this.#fetchThread(threadId);
    const thread = this.#threads.get(threadId);
    const message = thread?.messages.find((each) => each.id === id);
    return message && thread?.folding.withoutQuotes(message);
  }

  async #fetchThread(threadId: string): Promise<void> {
    const messages = await orFailure(this.#mailbox.getQuotable(threadId));
    if (messages instanceof Failure) {
      this.#mayFetchThreads = false;
      return;
    }
    const folding = new Folding(messages, async (each) => (await this.#bodyOf(each)).text);
    this.#threads.set(threadId, { messages, folding });
    this.#mayFetchThreads = this.#threads.size < MOST_THREADS;
  }
}
