import type { Engine, Handle } from "./engine.ts";
import { type Box, boxOf, height, width } from "./geometry.ts";

/** Four bytes to a pixel, red first, from the top left. */
export type Pixels = { data: Uint8Array; width: number; height: number };

export type Page = {
  engine: Engine;
  handle: Handle;
  /** The document's form, through which its fields are read and drawn. 0 where there is none. */
  form: Handle;
  /** The part that a viewer shows. */
  box: Box;
};

const WITH_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
const WHITE = 0xffffffff;

export function pageOf(engine: Engine, handle: Handle, form: Handle = 0): Page {
  const box = boxOf(engine.floats(4, (at) => engine.call.FPDF_GetPageBoundingBox(handle, at)));
  return { engine, handle, form, box };
}

/** The page's size as a viewer turns it. */
export function shownSize({ engine: { call }, handle }: Page): { width: number; height: number } {
  return { width: call.FPDF_GetPageWidthF(handle), height: call.FPDF_GetPageHeightF(handle) };
}

/** A window on the page as it shows at `scale` pixels to a point. The window is in pixels. */
export function render(
  page: Page,
  scale: number,
  window: { x: number; y: number; width: number; height: number },
): Pixels {
  const { engine, handle, form } = page;
  const { call } = engine;
  const { x, y, width, height } = window;
  const shown = shownSize(page);
  const [across, down] = [Math.ceil(shown.width * scale), Math.ceil(shown.height * scale)];
  const bitmap = call.FPDFBitmap_Create(width, height, 0);
  if (!bitmap) throw new RangeError("PDFium has no room for the picture");
  call.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  const view = [-x, -y, across, down, 0, WITH_ANNOTATIONS | RED_FIRST] as const;
  call.FPDF_RenderPageBitmap(bitmap, handle, ...view);
  if (form) call.FPDF_FFLDraw(form, bitmap, handle, ...view);
  const data = engine.view(call.FPDFBitmap_GetBuffer(bitmap), width * height * 4).slice();
  call.FPDFBitmap_Destroy(bitmap);
  return { data, width, height };
}

const SNAPSHOT_SCALE = 2;
const SNAPSHOT_PIXELS = 4_000_000;

/** How a region of the page looks at this moment, to be asked about in the page's own coordinates. */
export class Snapshot {
  readonly #pixels: Pixels;
  readonly #scale: { x: number; y: number };
  readonly #corner: { x: number; y: number };
  readonly #page: Box;

  constructor(page: Page, region: Box) {
    const { call } = page.engine;
    const [across, down] = [width(region) + 1, height(region) + 1];
    const fitting = Math.sqrt(SNAPSHOT_PIXELS / (across * down));
    const scale = Math.min(SNAPSHOT_SCALE, fitting);
    const exact = (length: number): number => Math.ceil(length * scale) / length;
    this.#page = page.box;
    this.#scale = { x: exact(width(page.box)), y: exact(height(page.box)) };
    this.#corner = {
      x: Math.floor((region.left - page.box.left) * this.#scale.x),
      y: Math.floor((page.box.top - region.top) * this.#scale.y),
    };
    const size = { width: Math.ceil(across * scale), height: Math.ceil(down * scale) };
    const rotation = call.FPDFPage_GetRotation(page.handle);
    call.FPDFPage_SetRotation(page.handle, 0);
    this.#pixels = render(page, scale, { ...this.#corner, ...size });
    call.FPDFPage_SetRotation(page.handle, rotation);
  }

  /** The largest difference, from 0 to 255, from another snapshot of the same region. */
  differenceFrom(other: Snapshot, box: Box): number {
    const theirs = other.#pixels.data;
    return this.#largest(box, (value, at) => Math.abs(value - (theirs[at] ?? 0)));
  }

  differenceFromColour(colour: number[], box: Box): number {
    return this.#largest(box, (value, at) => Math.abs(value - (colour[at % 4] ?? 0)));
  }

  /** How far the box is from being one colour. */
  contrast(box: Box): number {
    const first: number[] = [];
    return this.#largest(box, (value, at) => {
      first[at % 4] ??= value;
      return Math.abs(value - (first[at % 4] ?? 0));
    });
  }

  #largest(box: Box, measure: (value: number, at: number) => number): number {
    const { data, width, height } = this.#pixels;
    const column = (x: number): number => (x - this.#page.left) * this.#scale.x - this.#corner.x;
    const row = (y: number): number => (this.#page.top - y) * this.#scale.y - this.#corner.y;
    const [left, right] = [Math.max(0, Math.floor(column(box.left))), column(box.right)];
    const [top, bottom] = [Math.max(0, Math.floor(row(box.top))), row(box.bottom)];
    let largest = 0;
    for (let y = top; y < bottom && y < height; y++) {
      for (let x = left; x < right && x < width; x++) {
        const pixel = (y * width + x) * 4;
        for (let at = pixel; at < pixel + 3; at++) {
          largest = Math.max(largest, measure(data[at] ?? 0, at));
        }
      }
    }
    return largest;
  }
}
