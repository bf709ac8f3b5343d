import { encode } from "jpeg-js";
import { type Image, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { type Page, type Pixels, render, shownSize } from "../pdf/page.ts";
import { REASONS } from "../reasons.ts";

/** Pixels that each slice repeats of the one before, so that no line of text is only seen cut. */
const OVERLAP = 80;
/** A picture longer than this many times its breadth is a strip, which shrinking would make illegible. */
const STRIP_RATIO = 2.5;
const STRIP_BREADTH = 1200;
const JPEG_QUALITIES = [85, 60, 35, 15];

/**
 * A page as JPEG images that clients accept, within `room` bytes in all: one image, or the slices
 * of a long strip in order. It is drawn at no more than `largestScale` pixels to a point.
 */
export function picturesOf(page: Page, largestScale: number, room: number): Image[] {
  const shown = shownSize(page);
  const isTall = shown.height >= shown.width;
  const [long, short] = isTall ? [shown.height, shown.width] : [shown.width, shown.height];
  const step = LIMITS.imageSide - OVERLAP;
  const fittingScale =
    long > STRIP_RATIO * short
      ? Math.min(
          Math.max(STRIP_BREADTH / short, LIMITS.imageSide / long),
          (LIMITS.images * step + OVERLAP) / long,
        )
      : LIMITS.imageSide / long;
  const scale = Math.min(largestScale, fittingScale);
  const pixels = (points: number): number => Math.max(1, Math.round(points * scale));
  const [length, breadth] = [pixels(long), pixels(short)];
  const count = Math.max(1, Math.ceil((length - OVERLAP) / step));
  const slice = Math.ceil((length - OVERLAP) / count) + OVERLAP;
  return Array.from({ length: count }, (_, index) => {
    const start = Math.min(index * (slice - OVERLAP), length - slice);
    const window = isTall
      ? { x: 0, y: start, width: breadth, height: slice }
      : { x: start, y: 0, width: slice, height: breadth };
    return toJpeg(render(page, scale, window), room / count);
  });
}

function toJpeg(pixels: Pixels, room: number): Image {
  for (const quality of JPEG_QUALITIES) {
    const { data } = encode(pixels, quality);
    if (data.length <= room) return { bytes: data, mimeType: "image/jpeg" };
  }
  throw new UnreadableError(REASONS.imageTooLarge);
}
