import { oneLine } from "./one-line.ts";

/** "Label: value" for each value that says something. A value cannot start a line of its own. */
export function labelledLines(fields: [label: string, value: string | undefined][]): string[] {
  return fields.flatMap(([label, value = ""]) => {
    const line = oneLine(value);
    return line ? `${label}: ${line}` : [];
  });
}
