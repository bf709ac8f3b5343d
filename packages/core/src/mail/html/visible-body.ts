import { bodyFromText } from "../body.ts";
import type { BodyOptions } from "../body-reader.ts";
import { escapeHtml } from "../compose/escape-html.ts";
import { MAX_FETCHED_PARTS, MAX_SOURCE_CHARACTERS } from "../limits.ts";
import { bodyParts } from "../parse/body-parts.ts";
import { type LoadPart, type MailPart, mediaType, partText } from "../parse/parts.ts";
import { type VisibleHtml, visibleHtml } from "./visible-html.ts";

type Options = Pick<BodyOptions, "call"> & { load: LoadPart };

async function plainAsHtml(plain: string, { call }: Options): Promise<VisibleHtml> {
  const { text, isCut } = await bodyFromText({ plain }, { fullLinks: true, call });
  const html = `<div style="white-space:pre-wrap">${escapeHtml(text)}</div>`;
  return { html, isWhole: !isCut };
}

/**
 * `visibleHtml` for a whole message, or undefined if it shows no HTML. Each part is read by itself,
 * as for the text, so that one part's styles and open tags do not reach the next.
 */
export async function visibleBodyHtml(
  root: MailPart,
  options: Options,
): Promise<VisibleHtml | undefined> {
  const parts = bodyParts(root, "text/html").filter((part) => part.data || part.attachmentId);
  if (!parts.some((part) => mediaType(part) === "text/html")) return undefined;
  const body: VisibleHtml = { html: "", isWhole: true };
  let characters = 0;
  let fetched = 0;
  for (const part of parts) {
    if (!part.data && ++fetched > MAX_FETCHED_PARTS) return { ...body, isWhole: false };
    const source = await partText(part, options.load);
    characters += source.length;
    if (characters > MAX_SOURCE_CHARACTERS) return { ...body, isWhole: false };
    const convert = mediaType(part) === "text/html" ? visibleHtml : plainAsHtml;
    const { html, isWhole } = await convert(source, options);
    body.html += html;

    if (!isWhole || body.html.length > MAX_SOURCE_CHARACTERS) return { ...body, isWhole: false };
    await options.call?.yieldToOthers();
  }
  return body;
}
