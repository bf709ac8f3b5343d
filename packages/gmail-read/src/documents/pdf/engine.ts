/// <reference types="emscripten" />
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { wasmFile } from "./wasm-file.ts";

/** An address in PDFium's memory. Zero is none. */
export type Handle = number;

type Calls = Omit<WrappedPdfiumModule, "pdfium">;

/** The library's wrappers cost more than most calls do, and these are made for every letter or object. */
const FREQUENT = /^FPDF(Text_(Get|Is|Has)|PageObj_(Get|SetIs|Has|Count)|TextObj_|Path|ClipPath_)/;
const SCRATCH_BYTES = 64;

// Node's own types leave WebAssembly out.
declare const WebAssembly: {
  compile(bytes: ArrayBuffer): Promise<object>;
  Instance: new (code: object, imports: unknown) => { exports: object };
};

let compiled: Promise<object> | undefined;

/**
 * PDFium, and the means to pass values in and out of it. Each file gets an engine of its own, so
 * nothing of one file is left for the next, and what lives as long as the file need not be freed.
 */
export class Engine {
  readonly call: Calls;
  readonly #module: WrappedPdfiumModule["pdfium"];
  readonly #scratch: Handle;

  static async start(): Promise<Engine> {
    compiled ??= wasmFile("@embedpdf/pdfium/pdfium.wasm").then(WebAssembly.compile);
    const code = await compiled;
    const settings: Partial<EmscriptenModule> = {
      instantiateWasm(imports, done) {
        const instance = new WebAssembly.Instance(code, imports);
        done(instance);
        return instance.exports;
      },
      print() {},
      printErr() {},
    };
    return new Engine(await init(settings));
  }

  private constructor({ pdfium, ...call }: WrappedPdfiumModule) {
    const direct = Object.entries(pdfium.wasmExports).filter(([name]) => FREQUENT.test(name));
    this.call = { ...call, ...Object.fromEntries(direct) };
    this.#module = pdfium;
    this.#scratch = pdfium.wasmExports.malloc(SCRATCH_BYTES);
    call.PDFiumExt_Init();
  }

  /** A window on PDFium's memory, good until the next call. */
  view(at: Handle, length: number): Uint8Array {
    return this.#module.HEAPU8.subarray(at, at + length);
  }

  copyIn(bytes: Uint8Array): Handle {
    const at = this.#allocate(bytes.length);
    this.view(at, bytes.length).set(bytes);
    return at;
  }

  /** The numbers that a call writes at the address it is given, or none if it fails. */
  floats(count: number, write: (at: Handle) => unknown): number[] {
    return write(this.#scratch) ? this.#read(this.#module.HEAPF32, count) : [];
  }

  doubles(count: number, write: (at: Handle) => unknown): number[] {
    return write(this.#scratch) ? this.#read(this.#module.HEAPF64, count) : [];
  }

  integers(count: number, write: (at: Handle) => unknown): number[] {
    return write(this.#scratch) ? this.#read(this.#module.HEAP32, count) : [];
  }

  /** The result of a call that fills a buffer and returns the size it needs. */
  bytes(fill: (at: Handle, size: number) => number): Buffer {
    const size = fill(0, 0);
    const at = this.#allocate(size);
    fill(at, size);
    const bytes = Buffer.from(this.view(at, size));
    this.#module.wasmExports.free(at);
    return bytes;
  }

  text(fill: (at: Handle, size: number) => number): string {
    return this.bytes(fill).toString("utf16le").replaceAll("\0", "");
  }

  #allocate(size: number): Handle {
    const at = this.#module.wasmExports.malloc(size + 1);
    if (!at) throw new RangeError("PDFium is out of memory");
    return at;
  }

  #read(heap: Float32Array | Float64Array | Int32Array, count: number): number[] {
    const start = this.#scratch / heap.BYTES_PER_ELEMENT;
    const numbers: number[] = [];
    for (let index = 0; index < count; index++) numbers.push(heap[start + index] ?? 0);
    return numbers;
  }
}

/** What PDFium offers as a count and a getter. A count of -1 means none. */
export function listOf<Item>(count: number, get: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => get(index));
}
