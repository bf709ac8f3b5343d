import { charsetInHtml } from "@triptych-mcp/core/mail";
import { bodyFromText } from "@triptych-mcp/core/mail/body";
import type { DocumentText, Job } from "./content.ts";
import { charsetInXml, decodeFile } from "./plain.ts";

export async function readHtml(bytes: Uint8Array, job: Job): Promise<DocumentText> {
  const source = decodeFile(bytes, job, charsetInHtml(bytes) ?? charsetInXml(bytes));
  const { text, warnings } = await bodyFromText({ html: source.text }, { fullLinks: true });
  return { text, warnings: [...source.warnings, ...warnings] };
}
