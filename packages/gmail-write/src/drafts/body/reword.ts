import { type Call, invalidInput } from "@triptych-mcp/core/base";
import {
  type Bodies,
  hasFormatting,
  joinBodies,
  joinText,
  splitBodies,
  splitText,
} from "@triptych-mcp/core/mail/compose";
import { completed, type GivenBody, piecesOf } from "./given.ts";

/** Enough of a quote's attribution, or a forward's header block, to know it again. */
const OPENING_CHARS = 30;

const FORMATTED =
  "The draft's words have formatting, such as links or tables, that a plain body would erase. Change a passage with find and replaceWith, or give dropFormatting.";
const ANSWERED_INLINE =
  "The draft has answers inside or below its quote, which a new body would leave behind. Change a passage with find and replaceWith, or give dropQuote to replace everything.";
const ALTERED_HISTORY =
  "body holds a quote or a forward that differs from the draft's. Leave it out of body to keep the draft's, change it with find and replaceWith, or give dropQuote to replace everything.";
const UNMARKED_QUOTE =
  "The reply ends in a quote that cannot be told from its own words. Put the quote in body to keep it, change a passage with find and replaceWith, or give dropQuote to replace everything.";

interface Choices {
  dropQuote?: boolean;
  dropFormatting?: boolean;
  isReply: boolean;
}

/** The draft with new words. Its signature and its quoted or forwarded text stay as they are. */
export async function reworded(
  saved: Bodies,
  body: GivenBody,
  { dropQuote, dropFormatting, isReply }: Choices,
  call: Call,
): Promise<Bodies> {
  const old = await splitBodies(saved);
  const isPlain = body.html === undefined && body.format === "text";
  if (isPlain && !dropFormatting && (await hasFormatting(old.isRebuilt ? saved : old.words))) {
    throw invalidInput(FORMATTED);
  }
  if (dropQuote) return completed(body, {});
  const endsInQuote = !old.history && old.words.text.trimEnd().split("\n").at(-1)?.startsWith(">");
  if (isReply && endsInQuote && !/^>/m.test(body.text)) throw invalidInput(UNMARKED_QUOTE);

  const signatures = old.signature
    ? [old.signature.text, await shownText(old.signature.html, call)].map(essence)
    : [];
  let { text } = body;
  if (old.history) {
    text = await withoutHistory(text, old.history, old.signsLast ? signatures : [], saved, call);
  }
  const heldHistory = text !== body.text;
  if (old.hasAnswersInHistory && !heldHistory) throw invalidInput(ANSWERED_INLINE);
  text = withoutEnding(text, signatures) ?? text;
  if (body.html === undefined) return completed({ ...body, text }, old);

  // HTML can be cut only where its markup sets the pieces apart.
  const own = await piecesOf(body);
  if (heldHistory !== Boolean(old.history && own.history)) throw invalidInput(ALTERED_HISTORY);
  if (!old.history) return completed(body, old);
  return joinBodies({ ...old, words: own.words, signature: own.signature ?? old.signature });
}

/** The draft's words and signature alone. */
export async function withoutQuote(saved: Bodies): Promise<Bodies> {
  const { words, signature, history, isRebuilt, hasAnswersInHistory } = await splitBodies(saved);
  if (!history && !/^>/m.test(saved.text)) return saved;
  if (!history || hasAnswersInHistory || (isRebuilt && (await hasFormatting(saved)))) {
    throw invalidInput(
      "That edit must take out the draft's quote, and cannot without harming its own words. Give body with dropQuote.",
    );
  }
  return joinBodies({ words, signature });
}

/** A caller who read the draft may hand its history back, in any of the forms that are shown. */
async function withoutHistory(
  text: string,
  history: Bodies,
  signaturesBelow: string[],
  saved: Bodies,
  call: Call,
): Promise<string> {
  const shown = essence(await shownText(history.html, call));
  const opening = shown.slice(0, OPENING_CHARS);
  // Which links are shortened depends on the whole draft.
  const brief = essence(await shownText(saved.html, call, false));
  const forms = [essence(history.text), shown].flatMap((form) =>
    ["", ...signaturesBelow].map((signature) => form + signature),
  );
  const rest = withoutEnding(text, [...forms, brief.slice(Math.max(0, brief.indexOf(opening)))]);
  if (rest !== undefined) return rest;

  const { history: typed, ...own } = splitText(text);
  if (!typed && !(opening && essence(text).includes(opening))) return text;
  // The same quote under an attribution in other words.
  const quoted = (each: string): string => essence(each.slice(Math.max(0, each.search(/^>/m))));
  if (typed && quoted(typed) === quoted(history.text)) return joinText(own);
  throw invalidInput(ALTERED_HISTORY);
}

/** HTML as get_draft shows it. */
async function shownText(html: string, call: Call, fullLinks = true): Promise<string> {
  const { bodyFromText } = await import("@triptych-mcp/core/mail/body");
  return (await bodyFromText({ html }, { fullLinks, call })).text;
}

/** What is the same in every form of a text, however it is wrapped, quoted or ruled off. */
function essence(text: string): string {
  return text.replace(/[\s>_-]/g, "");
}

/** The text without its last lines, if those say one of `endings`. */
function withoutEnding(text: string, endings: string[]): string | undefined {
  const whole = essence(text);
  // One form can be the end of another, as a heading's words are of the same with its marks.
  const [ending] = endings
    .filter((each) => each !== "" && whole.endsWith(each))
    .sort((a, b) => b.length - a.length);
  if (ending === undefined) return undefined;
  const lines = text.split("\n");
  let left = ending.length;
  while (left > 0) left -= essence(lines.pop() ?? "").length;
  if (left < 0) return undefined;
  while (lines.length > 0 && essence(lines.at(-1) ?? "") === "") lines.pop();
  return lines.join("\n");
}
