import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { pdf } from "../documents/fixtures/files.ts";
import { png } from "../documents/fixtures/images.ts";
import { at, fill } from "../documents/fixtures/pdfs.ts";

test("the built reader gives a range of pages as they show, and a long image in slices", async () => {
  const row = at(400, 700, "18.50") + at(300, 700, "3") + at(72, 700, "Bolts");
  const patched =
    at(72, 700, "Due 900.00") + fill("1 1 1", 70, 695, 99, 18) + at(72, 700, "Due 100.00");
  const files = [pdf([at(72, 700, "Cover"), row, patched]), png(300, 4000)];
  const rig = await testRig();
  const server = await rig.connect("gmail-read");
  const { id: messageId } = await rig.sandbox.mailbox.deliver({
    text: "Attached.",
    attachments: files.map((content) => ({
      filename: "file",
      content,
      contentType: "application/octet-stream",
    })),
  });

  expect(
    await server.call("get_attachment", { messageId, partId: "1", pages: "2-3" }),
  ).toMatchObject({
    text: "[Page 2]\nBolts\t3\t18.50\n\n[Page 3]\nDue 100.00",
    warnings: ["Hidden text was removed."],
  });
  const { content } = await server.answer("get_attachment", { messageId, partId: "2" });
  expect(content.map(({ type }) => type)).toEqual(["text", "image", "image", "image"]);
});
