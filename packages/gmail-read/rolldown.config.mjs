import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { serverBundle } from "../../scripts/bundle.mjs";

const WASM_FILES = ["@embedpdf/pdfium/pdfium.wasm", "@jsquash/webp/codec/dec/webp_dec.wasm"];

// An installed server has no node_modules, so its WebAssembly lies beside the chunks.
const withWasmFiles = {
  name: "with-wasm-files",
  transform: {
    filter: { id: /[\\/]wasm-file\.ts$/ },
    handler: (code) =>
      code.replace(".resolve(specifier)", '.resolve("./" + specifier.split("/").at(-1))'),
  },
  generateBundle() {
    for (const specifier of WASM_FILES) {
      const source = readFileSync(createRequire(import.meta.url).resolve(specifier));
      this.emitFile({ type: "asset", fileName: basename(specifier), source });
    }
  },
};

const bundle = serverBundle("gmail-read", { "document-worker": "src/documents/worker.ts" });

export default { ...bundle, plugins: [withWasmFiles, ...bundle.plugins] };
