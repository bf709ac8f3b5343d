import {
  isFile,
  isMarkedAttachment,
  isMultipart,
  isPlainOrHtml,
  type MailPart,
  mediaType,
  resourcesOf,
} from "./parts.ts";

/** The text parts that a mail client shows, in order. Of alternatives, the last of `preferred`. */
function shownParts(part: MailPart, preferred: string, withNamed: boolean): MailPart[] {
  if (!isMultipart(part)) {
    const isInline = withNamed ? !isMarkedAttachment(part) : !isFile(part);
    return isPlainOrHtml(part) && isInline ? [part] : [];
  }
  const resources = resourcesOf(part);
  const children = part.parts
    .filter((child) => !resources.has(child))
    .map((child) => shownParts(child, preferred, withNamed));
  if (mediaType(part) !== "multipart/alternative") return children.flat();
  return (
    children.findLast((parts) => parts.some((each) => mediaType(each) === preferred)) ??
    children.findLast((parts) => parts.length > 0) ??
    []
  );
}

export function bodyParts(root: MailPart, preferred: string): MailPart[] {
  const unnamed = shownParts(root, preferred, false);
  // Some mailers give the body itself a file name.
  return unnamed.length > 0 ? unnamed : shownParts(root, preferred, true).slice(0, 1);
}
