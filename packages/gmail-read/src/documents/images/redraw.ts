import { type Image, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { Engine, type Handle } from "../pdf/engine.ts";
import { type Pixels, pageOf } from "../pdf/page.ts";
import { wasmFile } from "../pdf/wasm-file.ts";
import { REASONS } from "../reasons.ts";
import { picturesOf } from "./pictures.ts";

type Size = { width: number; height: number; orientation?: number };
/** Where an image's corner and sides go, as shares of the page. */
type Placing = [a: number, b: number, c: number, d: number, e: number, f: number];

const UPRIGHT: Placing = [1, 0, 0, 1, 0, 0];
/** By Exif orientation, with which a camera says how it was held. */
const PLACINGS: Record<number, Placing> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, -1, -1, 0, 1, 1],
  6: [0, -1, 1, 0, 0, 1],
  7: [0, 1, 1, 0, 0, 0],
  8: [0, 1, -1, 0, 1, 0],
};
const BLUE_FIRST_WITH_ALPHA = 4;
const BITS_PER_PIXEL = 4;

/** Puts the image on a page of its own, since PDFium already decodes, turns and scales pictures. */
export async function redraw(image: Image, size: Size): Promise<Image[]> {
  const engine = await Engine.start();
  const { call } = engine;
  const [a, b, c, d, e, f] = PLACINGS[size.orientation ?? 1] ?? UPRIGHT;
  const [across, down] = a === 0 ? [size.height, size.width] : [size.width, size.height];
  const document = call.FPDF_CreateNewDocument();
  const page = call.FPDFPage_New(document, 0, across, down);
  const object = call.FPDFPageObj_NewImageObj(document);
  await load(engine, object, image);
  // PDFium would draw a blank page for an image that it cannot decode, but then it finds no depth.
  const metadata = engine.integers(5, (at) => call.FPDFImageObj_GetImageMetadata(object, page, at));
  if (!metadata[BITS_PER_PIXEL]) throw new UnreadableError(REASONS.damaged);
  call.FPDFImageObj_SetMatrix(
    object,
    a * across,
    b * down,
    c * across,
    d * down,
    e * across,
    f * down,
  );
  call.FPDFPage_InsertObject(page, object);
  return picturesOf(pageOf(engine, page), 1, LIMITS.imageBytes);
}

/** Of an animation, the first frame. */
async function load(engine: Engine, object: Handle, { bytes, mimeType }: Image): Promise<void> {
  const { call } = engine;
  if (mimeType === "image/jpeg" || mimeType === "image/png") {
    const set = mimeType === "image/png" ? call.EPDFImageObj_SetPng : call.EPDFImageObj_SetJpeg;
    set(0, 0, object, engine.copyIn(bytes), bytes.length);
    return;
  }
  const { data, width, height } = await (mimeType === "image/gif" ? fromGif : fromWebp)(bytes);
  for (let at = 0; at < data.length; at += 4) {
    const red = data[at] ?? 0;
    data[at] = data[at + 2] ?? 0;
    data[at + 2] = red;
  }
  const pixels = engine.copyIn(data);
  const bitmap = call.FPDFBitmap_CreateEx(width, height, BLUE_FIRST_WITH_ALPHA, pixels, width * 4);
  call.FPDFImageObj_SetBitmap(0, 0, object, bitmap);
}

async function fromGif(bytes: Uint8Array): Promise<Pixels> {
  const { GifReader } = await import("omggif");
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const data = new Uint8Array(width * height * 4);
  reader.decodeAndBlitFrameRGBA(0, data);
  return { data, width, height };
}

async function fromWebp(bytes: Uint8Array): Promise<Pixels> {
  const { default: decode, init } = await import("@jsquash/webp/decode.js");
  await init({ wasmBinary: await wasmFile("@jsquash/webp/codec/dec/webp_dec.wasm") });
  // The decoder takes no animation, but it takes one frame: what follows the frame's 24-byte header.
  const file = Buffer.from(bytes);
  const isAnimated = file.toString("latin1", 12, 16) === "VP8X" && (file.readUInt8(20) & 0x02) > 0;
  return decode(
    new Uint8Array(isAnimated ? file.subarray(file.indexOf("ANMF") + 24) : file).buffer,
  );
}
