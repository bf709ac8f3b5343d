// Each format changes one value in the text itself, so that comments and layout stay as they are.
import { applyEdits, modify, type ParseError, parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml, stringify as stringifyToml, TomlError } from "smol-toml";

export interface Format {
  name: string;
  /** The value, or the number of the first line that is wrong. A parser's message could quote a secret. */
  parse(text: string): { value: unknown } | { badLine: number };
  set(text: string, path: string[], value: unknown): string;
}

export const STRICT_JSON = json({ disallowComments: true });
export const JSON_WITH_COMMENTS = json({ allowTrailingComma: true });

function json(options: Parameters<typeof parseJsonc>[2]): Format {
  return {
    name: "JSON",
    parse(text) {
      const errors: ParseError[] = [];
      const value: unknown = parseJsonc(text, errors, { ...options, allowEmptyContent: true });
      const [error] = errors;
      if (error) return { badLine: text.slice(0, error.offset).split("\n").length };
      return { value: value === undefined ? {} : value };
    },
    set(text, path, value) {
      const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
      const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
      return applyEdits(text, modify(text, path, value, { formattingOptions }));
    },
  };
}

export const TOML: Format = {
  name: "TOML",
  parse(text) {
    try {
      return { value: parseToml(text, { integersAsBigInt: "asNeeded" }) };
    } catch (error) {
      if (error instanceof TomlError) return { badLine: error.line };
      throw error;
    }
  },
  /** It replaces a whole table, with the tables under it, and puts the new one at the end. */
  set(text, path, value) {
    const names = path.map((key) => `\\s*["']?${key}["']?\\s*`).join("\\.");
    const header = new RegExp(`^\\s*\\[${names}[.\\]]`);
    const kept = text
      .split(/^(?=[ \t]*\[)/m)
      .flatMap((table) => (header.test(table) ? (table.match(/^[ \t]*#.*\r?\n?/gm) ?? []) : table))
      .join("")
      .trimEnd();
    const table = stringifyToml(path.reduceRight((inner, key) => ({ [key]: inner }), value));
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    return kept + `${kept && "\n\n"}${table.trim()}\n`.replaceAll("\n", lineEnd);
  },
};
