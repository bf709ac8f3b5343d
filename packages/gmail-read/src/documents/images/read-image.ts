import { type DocumentText, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { imageType } from "./image-type.ts";

export function readImage(bytes: Uint8Array): DocumentText {
  if (bytes.length > LIMITS.imageBytes) throw new UnreadableError(REASONS.imageTooLarge);
  const type = imageType(bytes);
  if (!type?.isWhole(Buffer.from(bytes))) throw new UnreadableError(REASONS.damaged);
  return { text: "", warnings: [], images: [{ bytes, mimeType: type.mimeType }] };
}
