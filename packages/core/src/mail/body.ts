import { type Body, type BodyOptions, BodyReader } from "./body-reader.ts";
import { MAX_FETCHED_PARTS } from "./limits.ts";
import { parseAddresses } from "./parse/addresses.ts";
import { failedDmarc } from "./parse/authentication.ts";
import { bodyParts } from "./parse/body-parts.ts";
import { headerValue } from "./parse/headers.ts";
import { isMultipart, type LoadPart, type MailPart, mediaType, partText } from "./parse/parts.ts";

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

function isSealed(part: MailPart): boolean {
  const type = mediaType(part);
  if (type === "multipart/encrypted" || /^application\/(?:x-)?pkcs7-mime$/.test(type)) return true;
  return isMultipart(part) && part.parts.some(isSealed);
}

/** The whole body of a message, as a person would see it. */
export async function readBody(
  root: MailPart,
  options: BodyOptions & { load: LoadPart },
): Promise<Body> {
  const reader = new BodyReader(options);
  if (failedDmarc(root.headers)) reader.problems.add("dmarc");
  const shown = bodyParts(root, "text/html");
  const text = await reader.orPlain(await readParts(shown, reader, options.load), () => {
    const read = new Set(shown);
    const others = bodyParts(root, "text/plain").filter((part) => !read.has(part));
    return readParts(others, reader, options.load);
  });
  if (text === "" && isSealed(root)) reader.problems.add("sealed");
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
