import { escapeHtml } from "@triptych-mcp/core/mail/compose";

/** Plain text as HTML that looks the same: one line for each line, and tabs and spaces kept. */
export function plainToHtml(text: string): string {
  // Outlook ignores white-space, so runs of spaces are also made unbreakable.
  const lines = escapeHtml(text)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/(?<=^| ) /g, "&nbsp;"));
  return `<div dir="auto" style="white-space:pre-wrap">${lines.join("<br>")}</div>`;
}
