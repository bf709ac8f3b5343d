import {
  type Bodies,
  historyBodies,
  splitBodies,
  type TwinFormat,
  textOf,
  wordsHtml,
} from "./layout/bodies.ts";
import { signatureHtml } from "./layout/markup.ts";
import { opensMail } from "./layout/phrases.ts";
import { typedSignature } from "./layout/signature.ts";
import { joinText, signatureText, splitText } from "./layout/text.ts";
import { linesOf } from "./literal.ts";

/** A draft's text as a body that can be passed by value. */
export interface TypedBody {
  text: string;
  format: TwinFormat;
  /** The kinds of formatting that `text` does not carry, in words fit for a message. */
  lost: string[];
}

const UNPLACED = "marks that Markdown cannot place";

/** Whether plain text in place of these words would lose anything but the words. */
export async function hasFormatting({ text, html }: Bodies): Promise<boolean> {
  if (html === (await wordsHtml(text, "text"))) return false;
  const { readFormatting } = await import("./markdown/from-html.ts");
  const { hasMarks, other } = readFormatting(html);
  return hasMarks || other.size > 0;
}

/** A draft's words as text, or as Markdown if that is needed and its twin says the same again. */
async function typedWords({ text, html }: Bodies): Promise<TypedBody> {
  if (html === (await wordsHtml(text, "text"))) return { text, format: "text", lost: [] };
  if (html === (await wordsHtml(text, "markdown"))) return { text, format: "markdown", lost: [] };

  const { readFormatting } = await import("./markdown/from-html.ts");
  const { hasMarks, other, markdown } = readFormatting(html);
  const shown = await textOf(html);
  const lost: string[] = [...other];
  if (!hasMarks) return { text: shown, format: "text", lost };
  for (const candidate of [markdown, readFormatting(html, true).markdown]) {
    const again = await textOf(await wordsHtml(candidate, "markdown"));
    if (unspaced(again) === unspaced(shown)) return { text: candidate, format: "markdown", lost };
  }
  return { text: shown, format: "text", lost: [...lost, UNPLACED] };
}

/** A saved draft as people see it. Its signature and its quote become text, as in any send. */
export async function typedBody(saved: Partial<Bodies>): Promise<TypedBody> {
  if (!saved.html)
    return {
      text: linesOf(saved.text ?? "")
        .join("\n")
        .trimEnd(),
      format: "text",
      lost: [],
    };
  const split = await splitBodies(saved);
  if (split.isRebuilt) return typedWords({ text: saved.text ?? "", html: saved.html });

  // The plain part can hold what the HTML hides, so it counts only where it is the HTML's twin.
  const shown = async (
    piece: Bodies | undefined,
    twin: (text: string) => string,
    read: (html: string) => Promise<string | undefined>,
  ): Promise<string> =>
    (piece && (piece.html === twin(piece.text) ? piece.text : await read(piece.html))) ?? "";
  const signature = signatureText(await shown(split.signature, signatureHtml, typedSignature));
  const history = await shown(split.history, (text) => historyBodies(text).html, textOf);
  const below = { signature, history, signsLast: split.signsLast };
  const words = await typedWords(split.words);
  const isContent = split.hasAnswersInHistory || opensMail(linesOf(history), 0);
  const lost = [...words.lost, ...(isContent ? await lostAsText(split.history?.html ?? "") : [])];
  const text = joinText({ words: words.text, ...below });
  // The sender must find the history again, or it would read someone else's words as Markdown.
  if (words.format === "text" || splitText(text).words.length <= words.text.length) {
    return { text, format: words.format, lost: [...new Set(lost)] };
  }
  const plain = joinText({ words: await textOf(split.words.html), ...below });
  return { text: plain, format: "text", lost: [...new Set(lost), UNPLACED] };
}

async function lostAsText(html: string): Promise<string[]> {
  const { readFormatting } = await import("./markdown/from-html.ts");
  return [...readFormatting(html).other].filter((kind) => kind === "tables" || kind === "pictures");
}

function unspaced(text: string): string {
  return text.replace(/\s/g, "");
}
