import { type Failure, invalidInput } from "../../base/failure.ts";

// Short rows are padded to their table's width, and each use of a reference repeats its link, so
// a small source can ask for gigabytes. No body of the allowed length needs this much otherwise.
const MAX_TOKENS = 300_000;
const MAX_LINK_CHARS = 1_000_000;

/** Markdown as HTML with no images and no raw HTML, so that it shows only what its source says. */
export async function markdownToHtml(markdown: string): Promise<string> {
  const { default: markdownIt } = await import("markdown-it");
  // In mail a line break is meant as one, as in a sign-off.
  const parser = markdownIt({ html: false, breaks: true }).disable("image");
  parser.block.ruler.before("table", "limit", ({ tokens }) => {
    if (tokens.length > MAX_TOKENS) throw tooLarge();
    return false;
  });
  const tokens = parser.parse(markdown, {});
  const linkChars = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap(({ attrs }) => attrs ?? [])
    .reduce((sum, [, value]) => sum + String(value).length, 0);
  if (linkChars > MAX_LINK_CHARS) throw tooLarge();
  return parser.renderer.render(tokens, parser.options, {});
}

function tooLarge(): Failure {
  return invalidInput("body has too many table cells or links for Markdown. Use bodyFormat plain.");
}
