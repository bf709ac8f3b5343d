export const MB = 1_000_000;

export const LIMITS = {
  /** Gmail receives messages of up to 50 MB. */
  fileBytes: 50 * MB,
  /** Five megabytes once it is base64, the most that clients take. */
  imageBytes: 3.75 * MB,
  /** Pixels. A model's API refuses a longer side once a conversation holds many images. */
  imageSide: 2_000,
  /** In one result. They share `imageBytes`. */
  images: 8,
  /** What can be made smaller within `growthBytes`. */
  megapixels: { jpeg: 110, png: 32, other: 20 },
  unpackedBytes: 100 * MB,
  textChars: 5_000_000,
  pdfPages: 1_000,
  xmlDepth: 200,
  /** Files in one zip or winmail.dat, and how deep they may lie in one another. */
  innerFiles: 10_000,
  fileDepth: 10,
  /** Leaves time to fetch the file and still answer within 20. */
  seconds: 18,
  heapMegabytes: 256,
  /** How far the whole process may grow during one read. */
  growthBytes: 500 * MB,
  waitingFiles: 64,
} as const;
