import { type Call, invalidInput } from "@triptych-mcp/core/base";
import {
  type Bodies,
  joinBodies,
  type Layout,
  layOut,
  type OutgoingFile,
  placePictures,
  splitBodies,
  type TwinFormat,
  textOf,
} from "@triptych-mcp/core/mail/compose";
import type { DraftInput } from "../schemas.ts";

/** A body that a caller gave. `html` is there only if they wrote it. */
export interface GivenBody {
  text: string;
  html?: string;
  format: TwinFormat;
}

export async function givenBody(
  { body, htmlBody, bodyFormat }: DraftInput,
  call: Call,
): Promise<GivenBody | undefined> {
  const format = bodyFormat === "markdown" ? "markdown" : "text";
  if (htmlBody === undefined) return body === undefined ? undefined : { text: body, format };
  if (format === "markdown") throw invalidInput("Give a Markdown body or an htmlBody, not both.");
  const { checkedHtml } = await import("./given-html.ts");
  const html = checkedHtml(htmlBody);
  return { text: body ?? (await textOf(html, call)), html, format };
}

/** Ties each `cid:` picture of a caller's HTML to its file. */
export function withPictures(
  body: GivenBody,
  files: OutgoingFile[],
): { body: GivenBody; attachments: OutgoingFile[] } {
  if (body.html === undefined) return { body, attachments: files };
  const { html, attachments } = placePictures(body.html, files);
  return { body: { ...body, html }, attachments };
}

/** A body in its pieces, each in both forms: Gmail's editor hard-wraps a draft of plain text alone. */
export async function piecesOf({ text, html, format }: GivenBody): Promise<Layout<Bodies>> {
  if (html === undefined) return layOut(text, format);
  const split = await splitBodies({ text, html });
  const isMarked = !split.isRebuilt && (split.signature || split.history);
  return isMarked ? split : { words: { text, html } };
}

/** The body with whichever of these pieces it lacks. If it lacks none, it stays exactly as given. */
export async function completed(
  body: GivenBody,
  { signature, history, signsLast }: Omit<Layout<Bodies>, "words">,
): Promise<Bodies> {
  const own = await piecesOf(body);
  if ((signature && !own.signature) || (history && !own.history)) {
    return joinBodies({
      words: own.words,
      signature: own.signature ?? signature,
      history: own.history ?? history,
      signsLast: own.signsLast ?? signsLast,
    });
  }
  return { text: body.text, html: body.html ?? joinBodies(own).html };
}
