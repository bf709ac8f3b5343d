import type { Call } from "../../../base/call.ts";
import { withLinks } from "../bare-links.ts";
import { linesOf, plainToHtml } from "../literal.ts";
import { historyHtml, isComparison, joinHtml, quoteHtml, signatureHtml } from "./markup.ts";
import {
  holdsAnswers,
  isAttributed,
  isClosing,
  joinText,
  type Layout,
  quoteRuns,
  splitText,
} from "./text.ts";

/** One piece of a message in both of its forms. */
export interface Bodies {
  text: string;
  html: string;
}

export type TwinFormat = "text" | "markdown";

export interface SplitBodies extends Layout<Bodies> {
  /** The author also wrote inside or below the quote, so `words` is not all that they said. */
  hasAnswersInHistory: boolean;
  /** Only the text marked the pieces, so their HTML is made from it and has lost any formatting. */
  isRebuilt: boolean;
}

/** The HTML that goes beside a body. Only the author's words are ever read as Markdown. */
export async function htmlTwin(body: string, format: TwinFormat): Promise<string> {
  return joinBodies(await layOut(body, format)).html;
}

/** A body that a caller typed, in its pieces, each with its twin. */
export async function layOut(body: string, format: TwinFormat): Promise<Layout<Bodies>> {
  const { words, signature, history, signsLast } = splitText(body);
  return {
    words: { text: signature || history ? words : body, html: await wordsHtml(words, format) },
    signature: signature ? { text: signature, html: signatureHtml(signature) } : undefined,
    history: history ? historyBodies(history) : undefined,
    signsLast,
  };
}

export function joinBodies({ words, signature, history, signsLast }: Layout<Bodies>): Bodies {
  const as = (form: keyof Bodies): Layout<string> => ({
    words: words[form],
    signature: signature?.[form],
    history: history?.[form],
    signsLast,
  });
  return { text: joinText(as("text")), html: joinHtml(as("html")) };
}

/** A quote's or a forward's text with its twin. `forwardedHtml` must already be safe to embed. */
export function historyBodies(text: string, forwardedHtml?: string): Bodies {
  return { text, html: historyHtml(text, forwardedHtml) };
}

/** A saved message in its pieces. People see the HTML, so that decides where there is any. */
export async function splitBodies({ text = "", html }: Partial<Bodies>): Promise<SplitBodies> {
  const { splitHtml } = await import("./split-html.ts");
  const shown = splitHtml(html ?? "");
  const typed = splitText(text);
  if (!html || (!shown.signature && !shown.history && (typed.signature || typed.history))) {
    return {
      ...(await layOut(text, "text")),
      hasAnswersInHistory: false,
      isRebuilt: Boolean(html),
    };
  }
  const agrees =
    text !== "" &&
    (["signature", "history", "signsLast"] as const).every((each) => !typed[each] === !shown[each]);
  const piece = async (pieceHtml: string, pieceText = ""): Promise<Bodies> => ({
    text: agrees ? pieceText : await textOf(pieceHtml),
    html: pieceHtml,
  });
  const history = shown.history ? await piece(shown.history, typed.history) : undefined;
  return {
    words: await piece(shown.words, typed.words),
    signature: shown.signature ? await piece(shown.signature, typed.signature) : undefined,
    history,
    signsLast: shown.signsLast,
    hasAnswersInHistory: holdsAnswers(history?.text ?? ""),
    isRebuilt: false,
  };
}

/** The plain text that goes beside some HTML. */
export async function textOf(html: string, call?: Call): Promise<string> {
  const { bodyFromText } = await import("../../body.ts");
  return (await bodyFromText({ html }, { fullLinks: true, forMail: true, call })).text;
}

/** A quote that is attributed or that closes the words is someone else's, and so is literal. */
export async function wordsHtml(words: string, format: TwinFormat): Promise<string> {
  if (words === "") return "";
  const render =
    format === "markdown"
      ? (await import("../markdown/render.ts")).markdownRenderer()
      : (text: string): string => plainToHtml(text, withLinks);
  const lines = linesOf(words);
  const quotes = quoteRuns(lines).filter(
    (run) => isAttributed(lines, run) || (isClosing(lines, run) && !isComparison(lines, run)),
  );
  const pieces: string[] = [];
  let at = 0;
  for (const run of quotes) {
    if (run.start > at) pieces.push(render(lines.slice(at, run.start).join("\n")));
    pieces.push(quoteHtml(lines, run));
    at = run.end;
  }
  if (at < lines.length) pieces.push(render(lines.slice(at).join("\n")));
  return pieces.join("");
}
