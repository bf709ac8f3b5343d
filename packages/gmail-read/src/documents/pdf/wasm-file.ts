import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** Reads a package's WebAssembly. A build copies the file, and reads that copy in this one's place. */
export async function wasmFile(specifier: string): Promise<ArrayBuffer> {
  return new Uint8Array(await readFile(createRequire(import.meta.url).resolve(specifier))).buffer;
}
