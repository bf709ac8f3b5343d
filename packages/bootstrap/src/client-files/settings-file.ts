import {
  chmodSync,
  existsSync,
  linkSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import { isDeepStrictEqual } from "node:util";
import {
  errorCode,
  type Failure,
  invalidInput,
  isRecord,
  writeDurably,
} from "@triptych-mcp/core/base";
import type { Format } from "./formats.ts";

const BOM = "\ufeff";

/** A file of another program's, changed in memory until it is saved. A missing one is empty. */
export class SettingsFile {
  readonly path: string;
  readonly #format: Format;
  readonly #original: string | undefined;
  #text: string;
  #value: unknown;

  constructor(path: string, format: Format) {
    this.path = path;
    this.#format = format;
    this.#original = this.#read();
    this.#text = this.#original?.replace(/^\ufeff/, "") ?? "";
    const parsed = format.parse(this.#text);
    if ("badLine" in parsed) {
      throw this.refusal(`is not valid ${format.name} at line ${parsed.badLine}`);
    }
    this.#value = structuredClone(parsed.value);
  }

  get(path: string[]): unknown {
    return path.reduce((parent, key, depth) => {
      if (parent === undefined || isRecord(parent)) return parent?.[key];
      throw this.refusal(`has no object at ${path.slice(0, depth).join(".") || "its top"}`);
    }, this.#value);
  }

  set(path: string[], value: unknown): void {
    if (isDeepStrictEqual(this.get(path), value)) return;
    const text = this.#format.set(this.#text, path, value);
    const wanted = withValue(this.#value, path, value);
    // Read back, since a key that stands twice or an inline table defeats an edit of the text.
    if (!isDeepStrictEqual(structuredClone(this.#format.parse(text)), { value: wanted })) {
      throw this.refusal(`holds ${path[0]} twice, or in a form that cannot be changed safely`);
    }
    this.#text = text;
    this.#value = wanted;
  }

  addToList(path: string[], item: string): void {
    const list = this.get(path) ?? [];
    if (!Array.isArray(list)) throw this.refusal(`has no list at ${path.join(".")}`);
    if (!list.includes(item)) this.set(path, [...list, item]);
  }

  /** Writes it if it has changed, and gives what to tell the person. */
  save(): string | undefined {
    const original = this.#original;
    const text = (original?.startsWith(BOM) ? BOM : "") + this.#text;
    if (text === (original ?? "")) return undefined;
    try {
      if (original === undefined) {
        writeDurably(this.path, text, linkSync);
        return `Wrote ${this.path}`;
      }
      const copy = `${this.path}.${new Date().toISOString().replace(/\D/g, "")}.bak`;
      writeDurably(copy, original, linkSync);
      // Renaming over a symbolic link would replace the link and leave its target stale.
      const target = realpathSync(this.path);
      const { mode } = statSync(target);
      writeDurably(target, text, renameSync);
      chmodSync(target, mode);
      return `Wrote ${this.path}, and kept the old one as ${copy}`;
    } catch (error) {
      throw this.refusal(`cannot be written (${errorCode(error)})`);
    }
  }

  refusal(fault: string): Failure {
    return invalidInput(
      `${this.path} ${fault}, so it was left alone. Correct that, or leave out --write to have the entries printed.`,
    );
  }

  #read(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    try {
      // Any other encoding would be damaged on its way back.
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(
        readFileSync(this.path),
      );
    } catch (error) {
      const code = errorCode(error);
      throw this.refusal(code.includes("ENCODING") ? "is not UTF-8" : `cannot be read (${code})`);
    }
  }
}

function withValue(parent: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const siblings = isRecord(parent) ? parent : {};
  return { ...siblings, [key]: withValue(siblings[key], rest, value) };
}
