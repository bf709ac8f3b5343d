import { splitText } from "@triptych-mcp/core/mail/compose";
import { findQuotes } from "../folding/find-quotes.ts";
import { nextWithText, splitLines } from "../folding/lines.ts";

/** Far more than is ever quoted, and little enough to take no time. */
const MAX_SEARCHED_CHARS = 200_000;

/** A message's text without the history that it quotes or forwards. Excerpts that it answers stay. */
export function ownWords(text: string): string {
  const { words, signature = "", signsLast } = splitText(text.slice(0, MAX_SEARCHED_CHARS));
  // Below the history, a list's footer is as likely as the author's signature.
  const lines = splitLines(`${words}\n\n${signsLast ? "" : signature}`);
  const quotes = findQuotes(lines, () => false);
  const isAnswered = ({ end }: { end: number }): boolean => nextWithText(lines, end) < lines.length;
  const isInterleaved = quotes.length > 1;
  const history = quotes.filter((quote) =>
    quote.isIntroduced
      ? !(isInterleaved && isAnswered(quote))
      : isInterleaved && !isAnswered(quote),
  );
  const kept: (string | undefined)[] = lines.map(({ raw }) => raw);
  for (const { start, end } of history) kept.fill(undefined, start, end);
  return kept
    .filter((line) => line !== undefined)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
