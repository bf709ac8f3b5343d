import { type Bodies, textOf } from "./bodies.ts";
import { signatureMarkup } from "./markup.ts";
import { signatureText } from "./text.ts";

/** The signature that Gmail keeps as HTML for an address, unless it is empty. */
export async function signatureBodies(html: string | undefined): Promise<Bodies | undefined> {
  if (!html) return undefined;
  const text = (await typedSignature(html)) ?? signatureText(await textOf(html));
  return text ? { text, html: signatureMarkup(html, text) } : undefined;
}

/**
 * A signature as its owner would type it, without what the reader adds to describe pictures and
 * cells. One that is only a picture is none.
 */
export async function typedSignature(html: string | undefined): Promise<string | undefined> {
  if (!html) return undefined;
  const text = (await textOf(html.replace(/(?<=<\/?)(table|tr|td|th)\b/gi, "div")))
    .replace(/\[image: ([^\]\n]*)\](?= \(\S+\))/g, "$1")
    .replace(/\[image\] \(\S+\) ?|\[image(: [^\]\n]*)?\] ?|(?<=\d) \(tel:\S+\)/g, "")
    // A label such as "Tel:" had a cell of its own.
    .replace(/^(\p{L}{1,10}:)\n(?=.)/gmu, "$1 ")
    .replace(/\n{3,}/g, "\n\n");
  return signatureText(text);
}
