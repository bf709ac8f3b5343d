import { imageSize } from "image-size";
import { type DocumentText, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { imageType } from "./image-type.ts";

/** An image that clients accept is passed on as it is. Any other is drawn again, smaller. */
export async function readImage(bytes: Uint8Array): Promise<DocumentText> {
  const type = imageType(bytes);
  if (!type?.isWhole(Buffer.from(bytes))) throw new UnreadableError(REASONS.damaged);
  const { mimeType } = type;
  const size = imageSize(bytes);
  if (!(size.width * size.height > 0)) throw new UnreadableError(REASONS.damaged);
  if (bytes.length <= LIMITS.imageBytes && Math.max(size.width, size.height) <= LIMITS.imageSide) {
    return { text: "", warnings: [], images: [{ bytes, mimeType }] };
  }
  const { jpeg, png, other } = LIMITS.megapixels;
  const megapixels = { "image/jpeg": jpeg, "image/png": png }[mimeType] ?? other;
  if (size.width * size.height > megapixels * 1e6) throw new UnreadableError(REASONS.imageTooLarge);

  const { redraw } = await import("./redraw.ts");
  const images = await redraw({ bytes, mimeType }, size);
  const text = images[1]
    ? `[One long image, in ${images.length} slices that overlap a little]`
    : "";
  return { text, warnings: [], images };
}
