import { unfold } from "./calendar/syntax.ts";
import type { DocumentText, Job } from "./content.ts";

/** Version 2.1 need not indent the further lines of a picture. */
const EMBEDDED =
  /^(?:[\w-]+\.)?(?:(PHOTO|LOGO|SOUND|KEY)|X-MS-CARDPICTURE)(?:;[^:\n]*(?:BASE64|ENCODING=B)|(?:;[^:\n]*)?:data:).*(?:\n[\w+/=]+$)*/gim;

/** A contact card as written, without the pictures that make up most of its size. */
export function readVcard(bytes: Uint8Array, job: Job): DocumentText {
  const { text, warnings } = unfold(bytes, job);
  const readable = text.replace(EMBEDDED, (_, name = "photo") => `[${name.toLowerCase()}]`);
  return { text: readable, warnings };
}
