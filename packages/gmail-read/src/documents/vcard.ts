import { decodeText } from "@triptych-mcp/core/mail";
import { decodeQuotedPrintable } from "@triptych-mcp/core/mail/raw";
import { unfold } from "./calendar/syntax.ts";
import type { DocumentText, Job } from "./content.ts";

/** Version 2.1 need not indent the further lines of a picture. */
const EMBEDDED =
  /^(?:[\w-]+\.)?(PHOTO|LOGO|SOUND|KEY)(?:;[^:\n]*(?:BASE64|ENCODING=B)|(?:;[^:\n]*)?:data:).*(?:\n[\w+/=]+$)*/gim;
const QUOTED_PRINTABLE = /^([^:\n]*);(?:ENCODING=)?QUOTED-PRINTABLE([^:\n]*):((?:.*=\n)*.*)/gim;

/** A contact card as written, without the pictures that make up most of its size. */
export function readVcard(bytes: Uint8Array, job: Job): DocumentText {
  const { text, warnings } = unfold(bytes, job);
  const readable = text
    .replace(EMBEDDED, (_, name: string) => `[${name.toLowerCase()}]`)
    .replace(QUOTED_PRINTABLE, (_, before: string, after: string, value: string) => {
      const charset = /;CHARSET=([\w-]+)/i.exec(before + after);
      const decoded = decodeText(decodeQuotedPrintable(Buffer.from(value)), charset?.[1]);
      return `${(before + after).replace(charset?.[0] ?? "", "")}:${decoded}`;
    });
  return { text: readable, warnings };
}
