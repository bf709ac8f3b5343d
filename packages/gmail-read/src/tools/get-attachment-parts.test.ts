import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { signedData, winmail } from "../documents/fixtures/envelopes.ts";
import { fixture, pptx, zip } from "../documents/fixtures/files.ts";

async function reader() {
  const rig = await testRig();
  const server = await rig.connect("gmail-read");
  const deliver = async (mail) => (await rig.sandbox.mailbox.deliver(mail)).id;
  const attach = (files) =>
    deliver({
      text: "Attached.",
      attachments: Object.entries(files).map(([filename, content]) => ({
        filename,
        content,
        contentType: "application/octet-stream",
      })),
    });
  const read = (messageId, partId, more) =>
    server.call("get_attachment", { messageId, partId, ...more });
  return { server, sandbox: rig.sandbox, deliver, attach, read };
}

const multipart = (type, boundary, ...parts) =>
  `Content-Type: multipart/${type}; boundary=${boundary}\r\n\r\n${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join("")}--${boundary}--\r\n`;

test("files inside files, and the arguments that choose what is read", async () => {
  const { server, attach, read } = await reader();
  const many = Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`${n}.txt`, `No. ${n}`]));
  const slide = (text) =>
    `<p:sld><p:cSld><p:spTree><p:sp><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp></p:spTree></p:cSld></p:sld>`;
  const messageId = await attach({
    "winmail.dat": winmail("Both are in the zip.", {
      "bills.zip": zip({
        "a.xlsx": fixture("invoice.xlsx"),
        "b.csv": Buffer.from("93fa967b", "hex"),
      }),
    }),
    "deck.pptx": pptx(["One", "Two", "Three"].map(slide)),
    "many.zip": zip(many),
  });

  expect((await read(messageId, "1")).attachments).toMatchObject([{ partId: "1/1" }]);
  expect((await read(messageId, "1/1")).attachments).toMatchObject([
    { partId: "1/1/1", filename: "a.xlsx" },
    { partId: "1/1/2", filename: "b.csv", size: 4 },
  ]);
  expect((await read(messageId, "1/1/1")).text).not.toContain("Late fee");
  expect((await read(messageId, "1/1/1", { includeHidden: true })).text).toContain("Late fee");
  expect((await read(messageId, "1/1/2")).warnings).toEqual([expect.stringContaining("charset")]);
  expect(await read(messageId, "1/1/2", { charset: "Shift_JIS" })).toEqual({
    filename: "b.csv",
    size: 4,
    text: "日本",
  });
  expect((await read(messageId, "2", { pages: "2-" })).text).toBe(
    "[Slide 2]\nTwo\n\n[Slide 3]\nThree",
  );

  const pages = await allPages(server, "get_attachment", { messageId, partId: "3" });
  const ids = JSON.stringify(pages).match(/3\/\d+/g);
  expect(ids).toEqual(Array.from({ length: 900 }, (_, n) => `3/${n + 1}`));

  for (const [category, more] of [
    ["not_found", { partId: "1/2" }],
    ["invalid_input", { partId: "1/1/2", charset: "klingon" }],
    ["invalid_input", { partId: "2", pages: "3-2" }],
  ]) {
    expect(await server.fail("get_attachment", { messageId, ...more })).toMatchObject({ category });
  }
});

test("a bounce's report, its returned mail and that mail's file can all be read", async () => {
  const { server, deliver, read } = await reader();
  const report = "Reporting-MTA: dns; mx.example.net\r\n\r\nAction: failed\r\nStatus: 5.1.1";
  const file = "Content-Disposition: attachment; filename=fees.csv\r\n\r\nFee,450";
  const returned = `Subject: Fees\r\n${multipart("mixed", "inner", "\r\nHere they are.", file)}`;
  const parts = [
    "\r\nNot delivered.",
    `Content-Type: message/delivery-status\r\n\r\n${report}`,
    `Content-Type: message/rfc822\r\n\r\n${returned}`,
  ];
  const messageId = await deliver(`Subject: Failure\r\n${multipart("report", "outer", ...parts)}`);

  const { attachments } = await server.call("get_message", { messageId });
  expect(attachments.map(({ partId }) => partId)).toEqual(["1", "2"]);
  expect((await read(messageId, "1")).text).toBe(report.replaceAll("\r", ""));
  expect(await read(messageId, "2")).toMatchObject({
    size: returned.length,
    text: "Subject: Fees\n\nHere they are.",
    attachments: [{ partId: "2/1", filename: "fees.csv" }],
  });
  expect((await read(messageId, "2/1")).text).toBe("Fee,450");
  expect((await read(messageId, "2.0.1")).text).toBe("Fee,450");
});

test("signed mail has its text, and neither size nor nesting fails more than it must", async () => {
  const { server, sandbox, deliver } = await reader();
  const signed = signedData("Content-Type: text/plain\r\n\r\nPay 450.").toString("base64");
  const messageId = await deliver(
    `Content-Type: application/pkcs7-mime; smime-type=signed-data; name=smime.p7m\r\nContent-Transfer-Encoding: base64\r\n\r\n${signed}`,
  );
  const message = await server.call("get_message", { messageId });
  expect([message.plaintextBody, message.warnings]).toEqual(["Pay 450.", undefined]);

  let deep = "\r\nOut of reach.";
  for (let depth = 0; depth < 120; depth++) deep = multipart("mixed", `b${depth}x`, deep);
  let threadId;
  for (const n of [0, 1, 2, 3, 4, 5]) {
    const head = `Message-ID: <m${n}@example.com>\r\nReferences: <m0@example.com>\r\nSubject: Tea\r\n`;
    const id = await deliver(head + (n === 2 ? deep : `\r\nAnswer ${n}`));
    threadId ??= id;
  }
  const { messages } = await server.call("get_thread", { threadId });
  expect(messages.map((each) => each.plaintextBody ?? each.warnings[0])).toEqual([
    "Answer 0",
    "Answer 1",
    expect.stringMatching(/nest/),
    "Answer 3",
    "Answer 4",
    "Answer 5",
  ]);

  const payload = { mimeType: "application/pdf", body: { size: 52e6, attachmentId: "x" } };
  const body = JSON.stringify({ id: "a", threadId: "a", payload });
  sandbox.faults.inject({ on: "messages.get", reply: { status: 200, body } });
  const before = sandbox.requests.length;
  expect(await server.fail("get_attachment", { messageId: "a", partId: "0" })).toMatchObject({
    category: "unsupported",
    message: expect.stringMatching(/52 MB.*50 MB/),
  });
  expect(sandbox.requests).toHaveLength(before + 1);
});
