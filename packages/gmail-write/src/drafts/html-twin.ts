import { escapeHtml } from "@triptych-mcp/core/mime/escape-html";

/** Plain text as HTML that looks the same: one line for each line, and runs of spaces kept. */
export function plainToHtml(text: string): string {
  const lines = escapeHtml(text)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/(?<=^| ) /g, "&nbsp;"));
  return `<div dir="auto">${lines.join("<br>")}</div>`;
}
