import { inlineBytes, type MailPart, mediaType, partText } from "../../mail/parse/parts.ts";

export function allParts(part: MailPart): MailPart[] {
  return [part, ...part.parts.flatMap(allParts)];
}

/** The text of the first part of this type that holds its own bytes. */
export async function textOf(root: MailPart, type: string): Promise<string | undefined> {
  const part = allParts(root).find((each) => mediaType(each) === type && each.data);
  return part && partText(part, async () => inlineBytes(part));
}
