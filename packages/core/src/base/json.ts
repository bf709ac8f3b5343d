/** The value, or undefined: a syntax error quotes its input, which may be a secret or mail. */
export function parseJson(text: string): unknown {
  try {
    // trim() also takes off the byte order mark that Windows editors add.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
