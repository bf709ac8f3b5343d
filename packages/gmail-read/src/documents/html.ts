import { bodyFromText } from "@triptych-mcp/core/mime/body";
import { decodeText } from "@triptych-mcp/core/mime/charset";
import type { DocumentText } from "./content.ts";

export function readHtml(bytes: Uint8Array, charset: string | undefined): Promise<DocumentText> {
  // A saved page names its charset inside, where a mail body has it in a header.
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  const declared = /charset=["']?([\w-]+)/i.exec(head)?.[1];
  return bodyFromText({ html: decodeText(bytes, declared ?? charset) }, {});
}
