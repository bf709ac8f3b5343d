import { markdownTable } from "./markdown-table.ts";

const GENERATED = "<!-- Generated from the built servers by `npm run docs`. -->";

export const code = (text: string): string => `\`${text}\``;

export const proseTable = (head: string[], rows: string[][]): string =>
  markdownTable(head, rows, 0);

export function page(title: string, blocks: string[]): string {
  return `${[`# ${title}`, GENERATED, ...blocks].join("\n\n")}\n`;
}
