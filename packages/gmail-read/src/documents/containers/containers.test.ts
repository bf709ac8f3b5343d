import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { signedData, winmail } from "../fixtures/envelopes.ts";
import { fixture, zip } from "../fixtures/files.ts";
import { read, textOf } from "../fixtures/read.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";

test("a zip lists its files, without folders or macOS's own, and each can be read", async () => {
  const file = zip({
    "bills/": "",
    "bills/März.docx": fixture("invoice.docx"),
    "__MACOSX/._a": "x",
    "../more.zip": zip({ "a.csv": "a,1", "b.csv": "b,2" }),
  });
  expect((await read(file)).files.map(({ filename }) => filename)).toEqual([
    "bills/März.docx",
    "../more.zip",
  ]);
  expect(await textOf(file, { path: [1] })).toContain("€1,284.30");
  expect(await read(file, { path: [2, 2] })).toMatchObject({
    text: "b,2",
    inner: { filename: "b.csv", size: 3 },
  });
  expect(await read(file, { path: [3] })).toEqual({ kind: "absent" });
  expect(await read(file, { path: [1, 1] })).toEqual({ kind: "absent" });
});

test.each([
  ["a.zip", zip({ "a.csv": "a,1" })],
  ["a.csv.gz", gzipSync("a,1")],
])("the only file in %s is read at once", async (filename, file) => {
  expect(await read(file, { filename })).toMatchObject({
    text: "a,1",
    files: [{ filename: "a.csv" }],
  });
});

test("zips nested 60 deep end at the limit", async () => {
  let file = Buffer.from("core");
  for (let depth = 0; depth < 60; depth++) file = zip({ "a.zip": file });
  expect((await read(file)).files).toHaveLength(1);
  expect((await read(file, { path: Array(60).fill(1) })).reason).toBe(REASONS.packedTooDeep);
});

test("a file that unpacks past the limit is refused", async () => {
  const file = zip({ "a.txt": "a", "b.txt": "b" });
  file.writeUInt32LE(150e6, file.lastIndexOf("b.txt") - 46 + 24);
  expect((await read(file, { path: [2] })).reason).toBe(REASONS.unpacksTooLarge);
  const stream = Buffer.concat(Array(LIMITS.fileBytes / 1e6 + 1).fill(gzipSync(Buffer.alloc(1e6))));
  expect((await read(stream)).reason).toBe(REASONS.fileTooLarge);
});

test("a winmail.dat gives its text, and its files under their long names", async () => {
  const file = winmail("See the bill.", { "Bill for März.csv": "Fee,450" });
  expect(await read(file)).toMatchObject({
    text: "See the bill.",
    files: [{ filename: "Bill for März.csv" }],
  });
  expect(await textOf(file, { path: [1] })).toBe("Fee,450");
  file.write("9", file.indexOf("450"));
  expect((await read(file)).reason).toBe(REASONS.damaged);
});

test("a signed envelope gives its mail or its file, and an encrypted one is named", async () => {
  expect(await textOf(signedData("Content-Type: text/html\r\n\r\n<p>Pay 450.</p>"))).toBe(
    "Pay 450.",
  );
  const file = signedData("<total>450</total>");
  expect(await textOf(file, { filename: "a.xml.p7m" })).toBe("<total>450</total>");
  file[12] = 3;
  expect((await read(file)).reason).toBe(REASONS.encrypted);
});

test("a wrapper that is cut short never gives a part of its file as the whole", async () => {
  const content = "Fee,450\nTax,90";
  const files = [
    zip({ "a.csv": content }),
    gzipSync(content),
    winmail("", { a: content }),
    signedData(content),
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), async (file, at) => {
      const result = await read(file.subarray(0, 16 + (at % (file.length - 16))));
      if (result.kind === "text") expect(result.text).toBe(content);
      else expect(Object.values(REASONS)).toContain(result.reason);
    }),
  );
});
