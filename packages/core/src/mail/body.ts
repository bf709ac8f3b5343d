import { type Body, type BodyOptions, BodyReader } from "./body-reader.ts";
import { MAX_FETCHED_PARTS, MAX_SOURCE_CHARACTERS } from "./limits.ts";
import { parseAddresses } from "./parse/addresses.ts";
import { failedDmarc } from "./parse/authentication.ts";
import { bodyParts } from "./parse/body-parts.ts";
import { headerValue } from "./parse/headers.ts";
import {
  hasCutPart,
  isMultipart,
  type LoadPart,
  type MailPart,
  mediaType,
  partText,
  typeParameter,
} from "./parse/parts.ts";

export type { Body };

async function readParts(parts: MailPart[], reader: BodyReader, load: LoadPart): Promise<string> {
  const texts: string[] = [];
  let fetched = 0;
  for (const part of parts) {
    if (reader.isFull) break;
    if (!part.data && !part.attachmentId) continue;
    if (!part.data && ++fetched > MAX_FETCHED_PARTS) {
      reader.problems.add("parts");
      continue;
    }
    const source = await partText(part, load);
    const text =
      mediaType(part) === "text/html"
        ? await reader.html(source)
        : await reader.plain(source, headerValue(part.headers, "Content-Type"));
    if (text !== "") texts.push(text);
  }
  return texts.join("\n\n");
}

function sealedPart(part: MailPart): MailPart | undefined {
  const type = mediaType(part);
  if (type === "multipart/encrypted" || /^application\/(?:x-)?pkcs7-mime$/.test(type)) return part;
  return isMultipart(part) ? part.parts.map(sealedPart).find(Boolean) : undefined;
}

/** The content of S/MIME that is signed and not encrypted, and otherwise the message itself. */
async function unsealed(root: MailPart, load: LoadPart): Promise<MailPart> {
  const envelope = bodyParts(root, "text/html").length === 0 && sealedPart(root);
  if (!envelope || isMultipart(envelope) || envelope.size > MAX_SOURCE_CHARACTERS) return root;
  if (/enveloped/i.test(typeParameter(envelope, "smime-type") ?? "")) return root;
  const { signedMail } = await import("./raw/signed-mail.ts");
  return signedMail(await load(envelope)) ?? root;
}

/** The whole body of a message, as a person would see it. */
export async function readBody(
  root: MailPart,
  options: BodyOptions & { load: LoadPart },
): Promise<Body> {
  const reader = new BodyReader(options);
  if (failedDmarc(root.headers)) reader.problems.add("dmarc");
  const content = await unsealed(root, options.load);
  if (hasCutPart(content)) reader.problems.add("nesting");
  const shown = bodyParts(content, "text/html");
  const text = await reader.orPlain(await readParts(shown, reader, options.load), () => {
    const read = new Set(shown);
    const others = bodyParts(content, "text/plain").filter((part) => !read.has(part));
    return readParts(others, reader, options.load);
  });
  if (text === "" && sealedPart(content)) reader.problems.add("sealed");
  return reader.finish(text, parseAddresses(headerValue(root.headers, "From"))[0]?.address);
}

/** The same for a body that is already text. `sender` is the address that it came from. */
export async function bodyFromText(
  source: { plain?: string; html?: string },
  options: BodyOptions & { sender?: string },
): Promise<Body> {
  const reader = new BodyReader(options);
  const readPlain = (): Promise<string> => reader.plain(source.plain ?? "");
  return reader.finish(
    source.html
      ? await reader.orPlain(await reader.html(source.html), readPlain)
      : await readPlain(),
    options.sender,
  );
}
