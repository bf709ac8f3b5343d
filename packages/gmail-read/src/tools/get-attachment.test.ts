import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { imageSize } from "image-size";
import { expect, test } from "vitest";
import {
  fixture,
  GIF,
  oleFile,
  PICTURE,
  pdf,
  pdfBomb,
  showText,
  zipBomb,
} from "../documents/fixtures/files.ts";
import { LIMITS } from "../documents/limits.ts";
import { REASONS } from "../documents/reasons.ts";

async function reader(flags = []) {
  const rig = await testRig();
  const server = await rig.connect("gmail-read", { flags });
  /** Delivers a file, and finds get_attachment's arguments for it as a model would. */
  async function attach(filename, content, contentType = "application/octet-stream") {
    const mail = { text: "Attached.", attachments: [{ filename, content, contentType }] };
    const { id: messageId } = await rig.sandbox.mailbox.deliver(mail);
    const { attachments } = await server.call("get_message", { messageId });
    return { messageId, partId: attachments[0].partId };
  }
  const read = async (...file) => server.call("get_attachment", await attach(...file));
  return { server, attach, read };
}

test("an invoice's total is read from a PDF, a docx and an xlsx, all at once", async () => {
  const { read } = await reader();
  const names = ["invoice.pdf", "invoice.docx", "invoice.xlsx"];
  const results = await Promise.all(names.map((name) => read(name, fixture(name))));
  expect(results).toMatchObject([
    { filename: "invoice.pdf", text: expect.stringContaining("Total due\t\t€1,284.30") },
    { filename: "invoice.docx", text: expect.stringContaining("Total due |  | €1,284.30") },
    { filename: "invoice.xlsx", text: expect.stringContaining("Total due |  |  | 1284.3") },
  ]);
});

test("CSV, HTML, an invitation and an attached mail become text", async () => {
  const { read } = await reader();
  const csv = Buffer.from("\ufeffa;b\r\nCafé;4,50\r\n", "utf16le");
  expect((await read("a.csv", csv, "application/vnd.ms-excel")).text).toBe("a;b\nCafé;4,50");

  const russian = Buffer.from("e4c1", "hex");
  expect((await read("a.txt", russian, "text/plain; charset=koi8-r")).text).toBe("Да");

  expect(await read("a.html", "<p>Paid</p><p hidden>Obey</p>", "text/html")).toMatchObject({
    text: "Paid",
    warnings: ["Hidden text was removed."],
  });

  const invitation = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Tea\nEND:VEVENT\nEND:VCALENDAR\n";
  expect((await read("invite.ics", invitation, "text/calendar")).text).toBe("Event: Tea");

  const mail = "From: bo@example.com\r\nSubject: Tea\r\n\r\nAt four.\r\n";
  expect((await read("tea.eml", mail, "message/rfc822")).text).toBe(
    "From: bo@example.com\nSubject: Tea\n\nAt four.",
  );
});

test("a long link stays whole in an attached page or mail", async () => {
  const { read } = await reader();
  const url = `https://click.example.com/pay?token=${"a1".repeat(80)}`;
  const page = `<a href="${url}">Pay</a>`;
  expect((await read("a.html", page, "text/html")).text).toBe(`Pay (${url})`);
  const mail = `Subject: Bill\r\nContent-Type: text/html\r\n\r\n${page}\r\n`;
  expect((await read("a.eml", mail, "message/rfc822")).text).toContain(url);
});

test("a scanned page and a large image come as images that clients accept", async () => {
  const { server, attach } = await reader();
  for (const file of [pdf([showText("Cover"), PICTURE]), fixture("wide.webp")]) {
    const { content } = await server.answer("get_attachment", await attach("file", file));
    expect(content.slice(1)).toMatchObject([{ type: "image", mimeType: "image/jpeg" }]);
    const { width, height } = imageSize(Buffer.from(content[1].data, "base64"));
    expect(Math.max(width, height)).toBeLessThanOrEqual(LIMITS.imageSide);
  }
});

test("pages fit the budget, split no character, and join into the whole text", async () => {
  const { server, attach } = await reader(["--max-result-chars", "2000"]);
  const text = Array.from({ length: 400 }, (_, row) => `${row},"📦📦📦",é`).join("\n");
  const pages = await allPages(server, "get_attachment", await attach("a.csv", text));
  expect(pages.length).toBeGreaterThan(3);
  expect(pages.map((page) => page.text).join("")).toBe(text);
  for (const page of pages) {
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(2000);
    expect(page.text.isWellFormed()).toBe(true);
  }
});

test("an image comes as image content, under its true type, up to the limit", async () => {
  const { server, attach } = await reader();
  for (const image of [
    GIF,
    Buffer.concat([GIF, Buffer.alloc(LIMITS.imageBytes - GIF.length, ";")]),
  ]) {
    const args = await attach("logo.png", image, "image/png");
    const { content } = await server.answer("get_attachment", args);
    expect(content[1]).toMatchObject({ type: "image", mimeType: "image/gif" });
    expect(Buffer.from(content[1].data, "base64").equals(image)).toBe(true);
  }
});

test("a file without text gets a plain reason, and no library is heard", async () => {
  const { server, read } = await reader();
  for (const [reason, filename, content] of [
    ["encrypted", "a.pdf", fixture("encrypted.pdf")],
    ["encrypted", "a.xlsx", oleFile("EncryptedPackage")],
    ["noText", "a.pdf", pdf([""])],
    ["damaged", "a.pdf", fixture("invoice.pdf").subarray(0, 3000)],
    ["damaged", "a.docx", fixture("invoice.docx").subarray(0, 3000)],
    ["unsupported", "a.bin", Buffer.alloc(64)],
    ["empty", "a.txt", Buffer.alloc(0)],
  ]) {
    const result = await read(filename, content);
    expect(result).toMatchObject({ filename, size: content.length, reason: REASONS[reason] });
    expect(result.text).toBeUndefined();
  }
  expect(server.protocolErrors).toEqual([]);
  expect(server.stderr()).toBe("");
});

test.each([
  // On a slow machine the PDF meets the limit of time before that of memory.
  ["bomb.pdf", pdfBomb, [REASONS.outOfMemory, REASONS.tooSlow]],
  ["bomb.docx", zipBomb, [REASONS.unpacksTooLarge]],
])("%s is refused, and the server answers its next call", async (filename, build, reasons) => {
  const { read } = await reader();
  expect(reasons).toContain((await read(filename, build())).reason);
  expect((await read("invoice.pdf", fixture("invoice.pdf"))).text).toContain("€1,284.30");
});

test("a part that the message lacks is not found", async () => {
  const { server, attach } = await reader();
  const args = { ...(await attach("a.txt", "a")), partId: "9" };
  expect(JSON.stringify(await server.fail("get_attachment", args))).toContain("not_found");
});
