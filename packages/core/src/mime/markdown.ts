/** Markdown as HTML with no images and no raw HTML, so that it shows only what its source says. */
export async function markdownToHtml(markdown: string): Promise<string> {
  const { default: markdownIt } = await import("markdown-it");
  // In mail a line break is meant as one, as in a sign-off.
  return markdownIt({ html: false, breaks: true }).disable("image").render(markdown);
}
