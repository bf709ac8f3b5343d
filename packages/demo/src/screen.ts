import { styleText } from "node:util";
import type { Answer, Json } from "@triptych-mcp/harness/connection";

const WIDTH = Math.min(process.stdout.columns ?? 100, 120);
const LIST_ITEMS = 3;
const TEXT_LINES = 12;

function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

function print(indent: number, text: string): void {
  console.log(`${" ".repeat(indent)}${text}`.trimEnd());
}

function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "g");
  return text.match(line) ?? [];
}

export function heading(title: string): void {
  print(0, `\n${paint("bold", `── ${title} `.padEnd(WIDTH, "─"))}`);
}

export function remark(text: string): void {
  print(0, "");
  for (const line of wrap(text, WIDTH - 2)) print(2, paint("dim", line));
}

export function showCall(server: string, tool: string, args: Json): void {
  print(0, `\n  ${paint("cyan", `→ ${server}`)} ${paint("bold", tool)}`);
  showFields(args, 6);
}

export function showAnswer({ isError, json, text }: Answer): void {
  const size = paint("dim", `${text.length.toLocaleString("en")} characters`);
  print(2, `${isError ? paint("red", "← failure") : paint("green", "← result")}  ${size}`);
  showFields(json, 6);
}

export function showPrompt(message: string): void {
  print(2, paint("yellow", "? Google asks the person, who allows it once"));
  for (const line of wrap(message, WIDTH - 6).slice(0, 2)) print(6, line);
}

function showFields(fields: object, indent: number): void {
  const keyWidth = Math.max(...Object.keys(fields).map((key) => key.length)) + 2;
  for (const [key, value] of Object.entries(fields)) {
    if (Array.isArray(value) && typeof value[0] === "object") {
      print(indent, paint("dim", key));
      showItems(value, indent + 2);
      continue;
    }
    if (typeof value === "object" && !Array.isArray(value)) {
      print(indent, paint("dim", key));
      showFields(value, indent + 2);
      continue;
    }
    const lines = wrap(plain(value), WIDTH - indent - keyWidth);
    const shown = lines.length > TEXT_LINES ? [...lines.slice(0, TEXT_LINES - 1), "…"] : lines;
    for (const [index, line] of shown.entries()) {
      print(indent, paint("dim", (index === 0 ? key : "").padEnd(keyWidth)) + line);
    }
  }
}

/** A long list is shown by its ends. */
function showItems(items: object[], indent: number): void {
  const isLong = items.length > LIST_ITEMS;
  for (const [index, item] of items.entries()) {
    if (isLong && index === 1)
      print(0, paint("dim", `\n${" ".repeat(indent)}… ${items.length - 2} more …`));
    if (isLong && index > 0 && index < items.length - 1) continue;
    if (index > 0) print(0, "");
    showFields(item, indent);
  }
}

function plain(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  const rest = value.length > 5 ? `, and ${value.length - 2} more` : "";
  return value.slice(0, rest ? 2 : 5).join(", ") + rest || "(none)";
}
