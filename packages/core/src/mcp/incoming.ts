import * as v from "valibot";
import { invalidInput } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { CODES, Id, type Response, refusal } from "./messages.ts";
import { toolResult } from "./result.ts";

const MAX_MESSAGE_MB = 12;
const EDGE_BYTES = 512;

/** Gathers one message's bytes. Past the limit it keeps only the two ends, to answer by id. */
export class IncomingMessage {
  #chunks: Buffer[] = [];
  #size = 0;
  #head: string | undefined;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    if (this.#size <= MAX_MESSAGE_MB * 2 ** 20) return;
    const held = Buffer.concat(this.#chunks);
    this.#head ??= held.toString("utf8", 0, EDGE_BYTES);
    this.#chunks = [held.subarray(-EDGE_BYTES)];
  }

  /** Undefined for a blank line. */
  finish(): { json: unknown } | { refusal: Response; tooLarge: boolean } | undefined {
    const text = Buffer.concat(this.#chunks).toString();
    if (this.#head !== undefined) return { refusal: tooLarge(this.#head, text), tooLarge: true };
    if (!text.trim()) return undefined;
    const json = parseJson(text);
    if (json !== undefined) return { json };
    return { refusal: refusal(CODES.notJson, "The message is not JSON."), tooLarge: false };
  }
}

function tooLarge(head: string, tail: string): Response {
  const message = `The request is over ${MAX_MESSAGE_MB} MB. Inline attachments hold 5 MB together; larger files go through --files-dir.`;
  // The envelope's keys stand before or after "params", the one that can be large.
  const envelope = `${head.split('"params"')[0]} ${tail.slice(tail.lastIndexOf("}", tail.lastIndexOf("}") - 1))}`;
  const found = parseJson(/"id"\s*:\s*(-?\d+|"[^"\\]*")/.exec(envelope)?.[1] ?? "");
  const id = v.is(Id, found) ? found : undefined;
  if (id === undefined || !/"tools\\?\/call"/.test(envelope)) {
    return refusal(CODES.invalidRequest, message, id);
  }
  // The revision cannot be read. The current one needs resultType, and the earlier ones allow it.
  const result = { resultType: "complete", ...toolResult(invalidInput(message)) };
  return { jsonrpc: "2.0", id, result };
}
