import { decodeHTML } from "entities";
import { type AddressObject, type ParsedMail, simpleParser } from "mailparser";
import {
  flatten,
  headerValue,
  MAX_PARTS,
  type Part,
  type PartOptions,
  parseParts,
} from "./parts.ts";
import { toWords } from "./words.ts";

const SNIPPET_LENGTH = 200;
const MARKUP = /<(style|script|title)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)|<[^<>]*>/gi;

/** All that is worked out from a message's bytes, once, when it arrives. */
export type Content = {
  /** The message as stored. */
  raw: Buffer;
  parsed: ParsedMail;
  root: Part;
  /** The first words of the body, as plain text. */
  snippet: string;
  /** What a search looks in, each in the form that `toWords` gives. */
  words: Record<"from" | "to" | "cc" | "bcc" | "subject" | "list" | "filename" | "body", string>;
};

export type StoredMessage = Content & {
  id: string;
  threadId: string;
  labelIds: string[];
  /** Epoch milliseconds. */
  internalDate: number;
  /** Sorts by date and then by arrival, and marks a place in a list. */
  position: string;
  historyId: number;
  draftId?: string;
  /** Exactly the bytes that an API client sent, before Gmail's own headers. */
  submitted?: Buffer;
};

export async function parseContent(raw: Buffer, options: PartOptions = {}): Promise<Content> {
  const root = await parseParts(raw, options);
  const parsed = await simpleParser(raw, {
    skipHtmlToText: true,
    skipTextToHtml: true,
    keepCidLinks: true,
    maxChildNodes: MAX_PARTS,
  });
  return toContent(raw, root, parsed);
}

export function toContent(raw: Buffer, root: Part, parsed: ParsedMail): Content {
  const parts = flatten(root);
  const texts = parts.map(visibleText).filter((text) => text !== "");
  const opening = (texts[0] ?? "").slice(0, SNIPPET_LENGTH * 50).replace(/\s+/g, " ");
  const header = (name: string): string => toWords(headerValue(root, name));
  return {
    raw,
    parsed,
    root,
    snippet: opening.slice(0, SNIPPET_LENGTH).toWellFormed().trimEnd(),
    words: {
      from: header("from"),
      to: header("to"),
      cc: header("cc"),
      bcc: header("bcc"),
      subject: header("subject"),
      list: header("list-id"),
      filename: toWords(parts.map((part) => part.filename).join(" ")),
      body: toWords(texts.join(" ")),
    },
  };
}

/** The bare addresses in some parsed headers, groups opened. */
export function addressesIn(...headers: (AddressObject | AddressObject[] | undefined)[]): string[] {
  return headers
    .flat()
    .flatMap((header) => header?.value ?? [])
    .flatMap((entry) => entry.group ?? [entry])
    .map((entry) => entry.address ?? "");
}

export function oldestFirst(a: StoredMessage, b: StoredMessage): number {
  return a.position < b.position ? -1 : 1;
}

function visibleText({ mimeType, text = "" }: Part): string {
  return (mimeType === "text/html" ? decodeHTML(text.replace(MARKUP, " ")) : text).trim();
}
