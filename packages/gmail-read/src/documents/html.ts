import { charsetInHtml, decodeInFull } from "@triptych-mcp/core/mail";
import { bodyFromText } from "@triptych-mcp/core/mail/body";
import type { DocumentText, ReadOptions } from "./content.ts";

export async function readHtml(bytes: Uint8Array, { charset }: ReadOptions): Promise<DocumentText> {
  // A saved page knows its charset better than the program that attached it.
  const html = await decodeInFull(bytes, charsetInHtml(bytes) ?? charset);
  return bodyFromText({ html }, { fullLinks: true });
}
