import type { Address } from "@triptych-mcp/core/mail";
import { EarlierText } from "./earlier-text.ts";
import { findQuotes } from "./find-quotes.ts";
import { splitLines } from "./lines.ts";
import { isForward } from "./phrases.ts";
import { QuoteCheck, type WordedLine } from "./quotes.ts";
import { type Marker, QUOTE_MARKER, REPEAT_MARKER, render } from "./render.ts";
import { RepeatCheck } from "./repeats.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** What folding knows of a message before it reads the body. */
export interface Headline {
  subject: string;
  snippet: string;
  sender?: Address;
}

/** Each reply repeats the history, so the latest few messages hold nearly all of it. */
const NEAR_MESSAGES = 10;
/** Older messages are compared only if their first words are in the quote. */
const FAR_MESSAGES = 3;
const OPENING_LENGTH = 30;
/** People sign differently from a phone and from a desk. */
const OWN_MESSAGES = 3;

function isPassedOn(subject: string, text: string): boolean {
  return isForward(subject.trim().slice(0, 1000), text);
}

/** Whether a body has the looks of a quote in it, so that its thread is worth fetching. */
export function mayQuote(subject: string, text: string): boolean {
  return !isPassedOn(subject, text) && findQuotes(splitLines(text), () => true).length > 0;
}

/**
 * Folds what the messages of a thread repeat of those before them. The result for a message depends
 * on a few others, which are read when needed, and not on which messages were folded first.
 */
export class Folding<Message extends Headline> {
  readonly #messages: readonly Message[];
  readonly #readText: (message: Message) => Promise<string>;
  readonly #earlier = new Map<Message, EarlierText>();
  /** A chain repeats each line in every later message. */
  readonly #wordings = new Map<string, Wording>();

  /** `messages` are oldest first. */
  constructor(messages: readonly Message[], readText: (message: Message) => Promise<string>) {
    this.#messages = messages;
    this.#readText = readText;
  }

  /** The text of a message without the quotes that earlier ones hold. */
  withoutQuotes(message: Message): Promise<string> {
    return this.#fold(message, undefined);
  }

  /** The same, and without the signature and notices that its sender has used before. */
  withoutRepeats(message: Message): Promise<string> {
    return this.#fold(message, message.sender);
  }

  async #fold(message: Message, sender: Address | undefined): Promise<string> {
    const text = await this.#readText(message);
    const before = this.#messages.slice(0, this.#messages.indexOf(message)).reverse();
    if (before.length === 0 || isPassedOn(message.subject, text)) return text;
    const lines = splitLines(text).map((line) => Object.assign(line, this.#wording(line.text)));
    const quoted = await this.#quotedLines(lines, before);
    const markers = lines.map((_, at): Marker | undefined =>
      quoted[at] ? QUOTE_MARKER : undefined,
    );
    if (sender)
      await this.#markRepeats(new RepeatCheck(lines, quoted, sender), sender, before, markers);
    return render(lines, markers) ?? text;
  }

  async #quotedLines(lines: WordedLine[], before: Message[]): Promise<boolean[]> {
    if (findQuotes(lines, () => true).length === 0) return [];
    const usual = new QuoteCheck(lines, await this.#textsOf(before.slice(0, 1)));
    const isSettled = usual.missing === "" && usual.folded.includes(true);
    if (isSettled || before.length === 1) return usual.folded;
    const far = before.slice(NEAR_MESSAGES).filter(({ snippet }) => {
      const opening = this.#wording(snippet).words.slice(0, OPENING_LENGTH);
      return opening !== "" && usual.missing.includes(opening);
    });
    const wider = [...before.slice(0, NEAR_MESSAGES), ...far.slice(0, FAR_MESSAGES)];
    return new QuoteCheck(lines, await this.#textsOf(wider)).folded;
  }

  async #markRepeats(
    check: RepeatCheck,
    { address }: Address,
    before: Message[],
    markers: (Marker | undefined)[],
  ): Promise<void> {
    if (!check.hasCandidates) return;
    const own: Message[] = [];
    for (const message of before) {
      const isOwn = message.sender?.address.toLowerCase() === address.toLowerCase();
      if (isOwn && own.push(message) === OWN_MESSAGES) break;
    }
    for (const source of await this.#textsOf(own)) {
      for (const stretch of check.find(source)) {
        markers.fill(REPEAT_MARKER, ...stretch);
      }
    }
  }

  async #textsOf(messages: Message[]): Promise<EarlierText[]> {
    const texts: EarlierText[] = [];
    for (const message of messages) {
      const text =
        this.#earlier.get(message) ??
        new EarlierText(await this.#readText(message), (line) => this.#wording(line));
      this.#earlier.set(message, text);
      texts.push(text);
    }
    return texts;
  }

  #wording(line: string): Wording {
    const wording = this.#wordings.get(line) ?? wordingOf(line);
    this.#wordings.set(line, wording);
    return wording;
  }
}
