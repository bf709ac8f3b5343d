export type ImageType = { mimeType: string; signature: RegExp; isWhole(bytes: Buffer): boolean };

// A model's API rejects the whole request over one broken image, so the end is checked too.
const IMAGES: ImageType[] = [
  { mimeType: "image/png", signature: /^\x89PNG\r\n/, isWhole: (bytes) => bytes.includes("IEND") },
  {
    mimeType: "image/jpeg",
    signature: /^\xff\xd8\xff/,
    isWhole: (bytes) => bytes.includes("ffd9", 0, "hex"),
  },
  { mimeType: "image/gif", signature: /^GIF8[79]a/, isWhole: (bytes) => bytes.includes(";", -16) },
  {
    mimeType: "image/webp",
    signature: /^RIFF.{4}WEBP/s,
    isWhole: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
];

/** The kind of image that these bytes begin as, if it is one that can be read. */
export function imageType(bytes: Uint8Array): ImageType | undefined {
  const head = Buffer.from(bytes.subarray(0, 16)).toString("latin1");
  return IMAGES.find(({ signature }) => signature.test(head));
}
