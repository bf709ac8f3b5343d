import {
  isFile,
  isMultipart,
  type LoadPart,
  type MailPart,
  mediaType,
  partText,
} from "../parse/parts.ts";
import type { Bodies } from "./layout/bodies.ts";

/** A draft's own text and HTML, exactly as they are. Either may be absent. */
export async function savedBodies(payload: MailPart, load: LoadPart): Promise<Partial<Bodies>> {
  const leaves = (part: MailPart): MailPart[] =>
    isMultipart(part) ? part.parts.flatMap(leaves) : [part];
  async function joined(type: string, separator: string): Promise<string | undefined> {
    const parts = leaves(payload).filter((part) => mediaType(part) === type && !isFile(part));
    const texts = await Promise.all(parts.map((part) => partText(part, load)));
    return texts.length > 0 ? texts.join(separator) : undefined;
  }
  const [text, html] = await Promise.all([joined("text/plain", "\n"), joined("text/html", "")]);
  return { text, html };
}
