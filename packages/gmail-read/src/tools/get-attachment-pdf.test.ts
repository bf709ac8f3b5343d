import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { pdf } from "../documents/fixtures/files.ts";
import { png } from "../documents/fixtures/images.ts";
import { at, fill } from "../documents/fixtures/pdfs.ts";
import { Pager } from "../paging/pager.ts";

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

test("a token from a read that the clock cut short gives the same pages in a quicker process", async () => {
  const lines = Array.from({ length: 40 }, (_, line) =>
    at(72, 760 - 14 * line, "word ".repeat(15)),
  );
  const rig = await testRig();
  const server = await rig.connect("gmail-read", { flags: ["--max-result-chars", "10000"] });
  const { id: messageId } = await rig.sandbox.mailbox.deliver({
    text: "Attached.",
    attachments: [
      { filename: "a.pdf", content: pdf(Array(12).fill(lines.join(""))) },
      { filename: "a.csv", content: "a,1" },
    ],
  });
  const scope = ["attachment", messageId, "1", undefined, undefined, undefined, undefined];
  const cut = new Pager(500).open(scope, undefined).text("x".repeat(999), {}, 5);

  const args = { messageId, partId: "1", pageToken: cut.nextPageToken };
  // This leaves the whole file waiting in memory.
  await server.call("get_attachment", { messageId, partId: "1" });
  const pages = await allPages(server, "get_attachment", args);
  const text = pages.map((page) => page.text).join("");
  expect(text.match(/\[Page \d+/g).at(-1)).toBe("[Page 5");
  expect(pages.at(-1).warnings).toEqual([expect.stringContaining('pages "6-12"')]);

  expect(await server.call("get_attachment", { messageId, partId: "2", pages: "2" })).toMatchObject(
    {
      text: "a,1",
      warnings: [expect.stringContaining("whole file")],
    },
  );
});
