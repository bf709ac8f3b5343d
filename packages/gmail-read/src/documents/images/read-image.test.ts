import { imageSize } from "image-size";
import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import { fixture } from "../fixtures/files.ts";
import { gif, jpeg, png } from "../fixtures/images.ts";
import { read } from "../fixtures/read.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";

/** The size of a JPEG, and the colour of each corner in reading order. */
function look({ bytes }) {
  const { width, height, data } = decode(bytes);
  const corners = [5, height - 5].flatMap((y) => [5, width - 5].map((x) => (y * width + x) * 4));
  const colour = (at) => (data[at + 1] > 128 ? "white" : data[at] > 128 ? "red" : "blue");
  return `${width}x${height} ${corners.map(colour).join(" ")}`;
}

test("an image that clients accept is passed on unchanged", async () => {
  const bytes = png(2000, 10);
  expect((await read(bytes)).images).toEqual([{ bytes, mimeType: "image/png" }]);
});

test.each([
  ["a JPEG", () => jpeg(2100, 840), "2000x800 red blue blue blue"],
  ["a photo taken upright", () => jpeg(2100, 840, 6), "800x2000 blue red blue blue"],
  ["a photo taken the other way up", () => jpeg(2100, 840, 8), "800x2000 blue blue red blue"],
  ["a PNG of 5 MB", () => png(1250, 1000, 0), "1250x1000 red white white white"],
  ["a GIF", () => gif(2100, 840), "2000x800 red blue blue blue"],
  ["a WebP", () => fixture("wide.webp"), "2000x800 red blue blue blue"],
])("%s is made smaller", async (_, make, expected) => {
  const { images } = await read(make());
  expect(images.map(look)).toEqual([expected]);
  expect(images[0].bytes.length).toBeLessThan(LIMITS.imageBytes);
});

test("a long strip is sliced, so that its text stays legible", async () => {
  const { text, images } = await read(png(1080, 9000));
  expect(text).toContain("5 slices");
  const slice = { width: 1080, height: 1864 };
  expect(images.map(({ bytes }) => imageSize(bytes))).toMatchObject(Array(5).fill(slice));
  expect(look(images[2])).toBe("1080x1864 red white white white");
});

test("a strip of any length fits one result", async () => {
  const { images } = await read(png(60_000, 40));
  expect(images).toHaveLength(LIMITS.images);
  for (const { bytes } of images) expect(imageSize(bytes).width).toBeLessThanOrEqual(2000);
});

const claiming = (width, height) => {
  const bytes = png(8, 8);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
};

test.each([
  ["more pixels than memory holds", claiming(50_000, 50_000), "imageTooLarge"],
  ["a size that its data does not have", claiming(3000, 3000), "damaged"],
  [
    "no picture after its header",
    Buffer.concat([jpeg(2100, 8).subarray(0, 220), Buffer.from("ffd9", "hex")]),
    "damaged",
  ],
  ["no size", claiming(0, 0), "damaged"],
  ["no end", png(3000, 10).subarray(0, -20), "damaged"],
])("an image with %s gets a reason", async (_, bytes, reason) => {
  expect((await read(bytes)).reason).toBe(REASONS[reason]);
});
